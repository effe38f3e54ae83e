// A sheet that is shown before it is made modal.

import { expect, test } from './support/hall.js';
import { button, press, saved } from './support/hands.js';

test('a player’s sheet ends up modal, and gives the focus back however it is closed', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const red = await hall.join('red');
  const closings = { Ava: () => red.keyboard.press('Escape'), Ben: () => press(red, /^Scout,/) };
  for (const [player, close] of Object.entries(closings)) {
    await press(red, player);
    await expect(red.locator('dialog:modal :focus')).toBeVisible();
    await close();
    await expect(red.locator('dialog[open]')).toHaveCount(0);
    await expect(button(red, player)).toBeFocused();
  }
  await saved(red);
});
