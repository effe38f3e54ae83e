// Taking a base over from another phone, which only the server can grant.

import { expect, PHONE, test } from './support/hall.js';
import { button, press, saved } from './support/hands.js';
import { look } from './support/look.js';

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };

test('a base cannot be taken over or taken back out of range, and the page says why', async ({ hall }) => {
  await hall.newGame();
  await hall.send('start_round', { force: true });
  const red = await hall.join('red', { wifi: true, on: SMALL });
  await press(red, 'More', 'Take over from another phone');
  red.wifi.drop();
  await expect(button(red, 'You need a connection to take over')).toBeDisabled();
  await press(red, 'Cancel', 'More');
  await expect(button(red, 'You need a connection to take over')).toBeDisabled();
  await look(red, 'take-over-away', { schemes: ['dark'] });
  await press(red, 'Close');

  await hall.send('take_base', { team: 'red', device: 'another-phone' }, 'red');
  red.wifi.restore();
  await expect(button(red, 'Take the base back')).toBeEnabled();
  red.wifi.drop();
  await expect(red.locator('.hint')).toHaveText('You need a connection to take this base back.');
  await expect(button(red, 'Take the base back')).toBeDisabled();
  await look(red, 'take-back-away', { schemes: ['dark'] });

  red.wifi.restore();
  await press(red, 'Take the base back', 'Take over');
  await saved(red);
  await expect(red.locator('.hint')).not.toContainText('Another phone');
});
