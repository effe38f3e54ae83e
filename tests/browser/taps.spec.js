// A tap on any page makes exactly one report.

import { expect, test } from './support/hall.js';
import { button, hurry, press, saved, sheet, strip, tag } from './support/hands.js';

test('an update that arrives mid-tap neither loses nor misdirects the tap', async ({ hall }) => {
  await hall.newGame();
  await hall.deal({ Ava: 'scout', Ben: 'major', Cleo: 'spy' });
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { wifi: true });
  const pressAcross = async (target, change) => {
    const { x, y, width, height } = await target.boundingBox();
    await red.mouse.move(x + width / 2, y + height / 2);
    await red.mouse.down();
    const { seq } = await change();
    await red.waitForFunction(
      (seq) => Object.values(localStorage).some((text) => text.includes(`"seq":${seq},"name"`)),
      seq,
    );
    await red.mouse.up();
  };

  // Ava leaves the grid, so Cleo would slide in under the finger.
  await pressAcross(button(red, 'Ben'), () => hall.send('update_players', { players: [{ id: 'Ava', team: 'blue' }] }));
  await expect(sheet(red).getByRole('heading')).toHaveText('Ben');
  await pressAcross(button(red, 'Colonel'), () => hall.send('pause'));
  await saved(red);
  expect((await hall.get('view')).teams.red.players.slice(0, 2).map((player) => player.card)).toEqual([
    'colonel',
    'spy',
  ]);

  await press(red, 'More', 'Add a latecomer');
  await red.keyboard.type('Mi');
  await hall.send('resume');
  await expect(strip(red)).toContainText('Playing');
  await red.keyboard.type('a\n');
  await expect(button(red, 'Mia')).toBeVisible();
});

test('a double tap makes one report', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const referee = await hall.join('referee');
  await tag(referee, 'Red Major');
  await hurry(referee);
  await button(referee.getByRole('region', { name: 'Blue cards' }), 'Scout').dblclick();
  await saved(referee);
  await expect(referee.locator('.tags .verdict')).toContainText('Red Major takes Blue Scout');
  expect((await hall.get('view')).reports).toHaveLength(1);
});
