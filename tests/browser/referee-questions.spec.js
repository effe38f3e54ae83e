// What the referee's and the jailers' pages ask before they send a report that could be wrong.

import { expect, test } from './support/hall.js';
import { button, deal, press, saved, sheet } from './support/hands.js';
import { look } from './support/look.js';

const QUICK = { schemes: ['dark'] };

for (const role of ['referee', 'scorekeeper'])
  test(`the ${role} is asked which card a child had, if they were dealt one lately`, async ({ hall }) => {
    await hall.newGame();
    await hall.deal({ Ava: 'colonel', Gus: 'scout' });
    await hall.send('start_round', { force: true });
    const [blue, page] = [await hall.join('blue'), await hall.join(role)];
    if (role === 'scorekeeper') await press(page, 'Do a helper’s job', 'Referee');
    await deal(blue, 'Gus', 'Captain');
    await saved(blue);
    await hall.shownOn(page);
    await press(page, 'Names', 'Ava', 'Gus');
    await expect(sheet(page)).toContainText('Gus has just been given a new card');
    await look(page, `just-dealt-${role}`, QUICK);
    await press(page, 'Scout');
    await saved(page);
    const { teams, review } = await hall.get('view');
    expect([await hall.scores(), teams.blue.players[0].card, review]).toEqual([{ red: 50, blue: 0 }, 'captain', []]);
  });

test('after the whistle, the flag asks before it gives its points', async ({ hall }) => {
  await hall.newGame();
  for (const step of ['start_round', 'end_round']) await hall.send(step, { force: true });
  const referee = await hall.join('referee');
  await press(referee, 'Red took the flag');
  await expect(sheet(referee)).toContainText('The round is already over. This gives Red 750 points.');
  expect(await hall.scores()).toEqual({ red: 0, blue: 0 });
  await press(referee, 'Yes, before the whistle');
  await expect.poll(() => hall.scores()).toEqual({ red: 750, blue: 0 });
});

test('freeing one prisoner asks which, asks about a second report, and refuses a rank that nobody holds', async ({
  hall,
}) => {
  await hall.newGame({ rulebook: 'prisoners' });
  await hall.deal({ Gus: 'lieutenant', Hana: 'lieutenant' });
  await hall.send('start_round', { force: true });
  for (const player of ['Gus', 'Hana'])
    await hall.send('tag', {
      tagger: { team: 'red', card: 'major' },
      tagged: { team: 'blue', card: 'lieutenant', player },
    });
  const [red, referee] = [await hall.join('red'), await hall.join('referee')];
  const cardsOfBlue = async () => (await hall.get('view')).teams.blue.players.slice(0, 2).map(({ card }) => card);

  await press(red, 'One was freed', 'Miner');
  await expect(sheet(red)).toContainText('No Miner is in the jail');
  await press(red, 'OK', 'One was freed', 'Lieutenant');
  await expect(sheet(red)).toContainText('Which Lieutenant was freed?');
  await look(red, 'jail-which', QUICK);
  await press(red, 'Hana');
  await expect.poll(cardsOfBlue).toEqual([null, 'lieutenant']);

  await hall.shownOn(referee);
  await press(referee, 'Set free prisoners from Blue');
  await button(referee, 'Lieutenant').click();
  await expect(sheet(referee)).toContainText('Someone else has just reported one freed prisoner');
  await press(referee, 'It is the same one');
  expect([await hall.scores(), await cardsOfBlue()]).toEqual([{ red: 1, blue: 0 }, [null, 'lieutenant']]);
});
