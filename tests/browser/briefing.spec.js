// The leader's own lines in the briefing.

import { expect, PHONE, test } from './support/hall.js';
import { fill, goTo, press, sheet } from './support/hands.js';
import { look } from './support/look.js';

test('own lines typed out of range reach the slides and the kit as text, and can be erased', async ({ hall }) => {
  await hall.newGame({ rulebook: 'levend-stratego' });
  const [leader, board] = [await hall.join('leader', { on: PHONE, wifi: true }), await hall.join('scoreboard')];
  await goTo(leader, 'Rules');
  leader.wifi.drop();
  await press(leader, 'Describe the boundary');
  await look(leader, 'own-briefing', { schemes: ['dark'] });
  await fill(leader, { 'Where we play': 'Far too long. '.repeat(10) });
  await press(leader, 'Save');
  await expect(sheet(leader).getByRole('alert')).toContainText('too long for a slide');
  const own = 'Stay this side of the <b>stream</b>.\n\nWe meet at Wilma’s van.';
  await fill(leader, { 'Where we play': own, 'Your rules for the flag': 'Hang it from a branch.' });
  await press(leader, 'Save', 'Describe the boundary');
  await expect(leader.getByLabel('Where we play')).toHaveValue(own);
  await press(leader, 'Close');
  leader.wifi.restore();

  await expect.poll(async () => (await hall.get('view')).show.briefing.own_lines).toHaveLength(2);
  await goTo(leader, 'Screen');
  await press(leader, 'Briefing', 'Where we play');
  await expect(board.locator('.topic li')).toHaveText(['Stay this side of the <b>stream</b>.', /Wilma/]);
  await look(board, 'own-briefing-slide', { schemes: ['dark'], axe: false });
  await press(leader, 'The flag');
  await expect(board.locator('.topic li')).toContainText(['Hang it from a branch.', 'once it is home']);
  const paper = await hall.device(PHONE);
  await paper.goto(leader.url().replace('/leader', '/print'));
  await expect(paper.locator('.briefing')).toContainText(/<b>stream<\/b>[^]*Hang it from a branch/);

  await hall.send('erase_names');
  await goTo(leader, 'Rules');
  await press(leader, 'Describe the boundary');
  await expect(leader.getByLabel('Where we play')).toHaveValue('');
  await expect(board.locator('body')).not.toContainText(/Wilma|branch/);
});
