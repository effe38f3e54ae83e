// Every page in every phase: no axe-core violations in either colour scheme, nothing cut off, and targets of 48 px.

import { expect, LAPTOP, PHONE, PROJECTOR, test } from './support/hall.js';
import { goTo, press, strip, tag } from './support/hands.js';
import { look } from './support/look.js';

const duel = (tagger, tagged) => ({ tagger: { team: 'red', ...tagger }, tagged: { team: 'blue', ...tagged } });

/** Takes a game through its phases, and stops in each. */
async function evening(hall, visit) {
  await hall.deal({
    Ava: 'general',
    Ben: 'marshall',
    Cleo: 'scout',
    Dev: 'bomb',
    Gus: 'general',
    Hana: 'major',
    Ivo: 'spy',
  });
  await hall.send('ready', { team: 'blue' });
  await visit('setup');
  await hall.send('plan_round', { late_cards: ['atom-bomb'] });
  await hall.send('start_round', { force: true });
  await hall.send('tag', duel({ card: 'marshall', player: 'Ben' }, { card: 'major', player: 'Hana' }), 'referee');
  await hall.send('tag', { ...duel({ card: 'marshall' }, { card: 'major' }), device: 'second-phone' }, 'referee');
  await hall.send('deal', { player: 'Cleo', card: 'colonel' }, 'red');
  await visit('running');
  await hall.send('call_in');
  await hall.send('mark_present', { player: 'Ava', present: true });
  await visit('roll-call');
  await hall.send('end_call');
  await visit('paused');
  await hall.send('flag', { team: 'red' });
  await hall.send('count', { team: 'blue', cards: { scout: 2, captain: 1 } }, 'blue');
  await visit('counting');
  await hall.send('finish');
  await visit('finished');
}

for (const [size, on] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  for (const role of ['leader', 'red', 'referee', 'scorekeeper', 'scoreboard']) {
    test(`${role} in every phase, on a ${size}`, async ({ hall }) => {
      await hall.newGame();
      const page = await hall.join(role, { on });
      await evening(hall, async (phase) => {
        await hall.shownOn(page);
        await expect(page.locator('.flash')).toBeHidden();
        await look(page, `${role}-${phase}`);
      });
    });
  }
}

test('the host and join pages', async ({ hall }) => {
  await hall.newGame();
  for (const on of [PHONE, PROJECTOR]) {
    const page = await hall.device(on);
    await page.goto(hall.address());
    await look(page, 'join');
    await page.goto(hall.address('host'));
    await expect(page.getByText('This page is for whoever runs the server')).toBeVisible();
    await look(page, 'host-locked');
    await page.goto(hall.address(`host#key=${hall.server.hostKey}`));
    await expect(page.getByRole('link', { name: 'Friday night' })).toBeVisible();
    await look(page, 'host');
  }
});

test('the sheets of the captain and the referee', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'spy', Cleo: 'spy', Hana: 'major' });
  await hall.send('start_round', { force: true });
  const [red, referee] = [await hall.join('red'), await hall.join('referee')];
  await press(red, 'Ben');
  await look(red, 'captain-hand');
  await press(red, 'Scout', 'Connected');
  await look(red, 'captain-outbox');
  await tag(referee, 'Red Spy', 'Blue Bomb Squad');
  await look(referee, 'referee-verdict');
  await press(referee, 'Names', 'Cleo');
  await look(referee, 'referee-names');
  await press(referee, 'Blue took the flag');
  await look(referee, 'referee-flag');
  await press(referee, 'Yes');
  await press(red, 'Close', 'Count the cards');
  await look(red, 'captain-count');
});

for (const [size, on] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`the leader's tabs and sheets, on a ${size}`, async ({ hall }) => {
    await hall.newGame();
    await hall.deal({ Ava: 'general' });
    const leader = await hall.join('leader', { on });
    const visit = async (name, ...presses) => {
      await press(leader, ...presses);
      await look(leader, `leader-${name}`);
      if (await leader.locator('dialog[open]').count()) await leader.keyboard.press('Escape');
    };
    await visit('plan', 'Change this round');
    await visit('not-ready', 'Start round 1');
    await visit('teams', 'Teams');
    await visit('player', 'Ava');
    await visit('team', 'Name and colour of Red');
    await visit('rules', 'Rules');
    await visit('rules-form', 'Change the rules');
    await visit('card', 'More about Atom Bomb');
    await visit('exception', 'Spy beats');
    await visit('screen', 'Round', 'Control the scoreboard', 'Briefing');
    await visit('helpers', 'Helpers');
    await visit('invite', 'Scoreboard');
    await hall.send('start_round', { force: true });
    await hall.send('tag', duel({ card: 'spy' }, { card: 'scout' }));
    await expect(strip(leader)).not.toContainText('Getting ready');
    await goTo(leader, 'Reports');
    await visit('covered');
    await visit('score', 'Show the score');
    await visit('trace', 'See all');
    await visit('adjust', 'Adjust');
    await visit('base', 'Helpers', 'Do a helper’s job', 'Red base');
    await goTo(leader, 'Round');
    await visit('clock', 'Change the clock');
  });
}
