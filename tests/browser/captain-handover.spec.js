// A captain who hands the base to another phone, or stops following the hands.

import { expect, test } from './support/hall.js';
import { deal, press, saved } from './support/hands.js';

test.beforeEach(async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'general', Ben: 'marshall', Cleo: 'spy', Dev: 'spy', Gus: 'general', Hana: 'major' });
});

const start = (hall) => hall.send('start_round', { force: true });

test('another phone takes a base over, and what the old one sends later waits for review', async ({ hall }) => {
  await start(hall);
  const [old, fresh, keeper] = [
    await hall.join('red', { wifi: true }),
    await hall.join('red'),
    await hall.join('scorekeeper'),
  ];
  old.wifi.drop();
  await deal(old, 'Ben', 'Scout');
  await press(fresh, 'More', 'Take over from another phone', 'Take over');
  await deal(fresh, 'Cleo', 'Scout');
  await saved(fresh);
  old.wifi.restore();
  await expect(old.locator('.hint')).toHaveText('Another phone has taken this base over.');
  await expect(keeper.locator('.doubt')).toContainText('Ben gets the Scout');
  expect(await hall.scores()).toEqual({ red: 0, blue: 250 });
  await press(keeper, 'Count it anyway');
  await expect.poll(() => hall.scores()).toEqual({ red: 0, blue: 550 });
});

test('a captain who falls behind stops tracking, and the count settles it', async ({ hall }) => {
  await start(hall);
  const [red, blue, keeper] = [await hall.join('red'), await hall.join('blue'), await hall.join('scorekeeper')];
  await press(red, 'Just count cards');
  await saved(red);
  await hall.send('end_round');
  await expect(keeper.locator('.doubt')).toContainText('the cards that Blue took need counting');
  await press(blue, 'Count the cards', 'One more Major', 'One more Major', 'Send the count');
  await press(keeper, 'Accept their count');
  await expect(keeper.getByText('Nothing looks wrong')).toBeVisible();
  expect(await hall.scores()).toEqual({ red: 0, blue: 400 });
});
