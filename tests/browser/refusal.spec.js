// Where a refusal appears on each role's page.

import { expect, PHONE, test } from './support/hall.js';
import { press } from './support/hands.js';
import { look } from './support/look.js';
import { stockOutbox } from './support/outbox.js';

const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
];
/** What each role must be able to read, besides the top bar. */
const WATCHED = { referee: ['.verdict'], red: [], scorekeeper: [], leader: ['.hero .clock'] };
/** The server refuses this from every role, and it adds nothing to the review list. */
const REFUSED = { type: 'add_players', players: [{ id: 'Mia', name: '', team: 'red' }] };
const LABEL = 'Red Lieutenant Christopher Andrews takes Blue Sergeant Alexandra Montgomery';

const placesOfButtons = (page) =>
  page.locator('main button:visible').evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

for (const viewport of SIZES)
  test(`at ${viewport.width} px a refusal covers no clock or verdict, and moves no button`, async ({ hall }) => {
    for (const [role, watched] of Object.entries(WATCHED)) {
      await hall.newGame();
      await hall.send('start_round', { force: true });
      const page = await hall.join(role, { on: { ...PHONE, viewport } });
      const before = await placesOfButtons(page);
      await stockOutbox(page, [REFUSED], LABEL);
      const refusal = page.locator('.refusal');
      await expect(refusal).toBeInViewport({ ratio: 1 });
      expect(await placesOfButtons(page), role).toEqual(before);

      const { y: top } = await refusal.boundingBox();
      for (const part of ['.top', ...watched]) {
        const { y, height } = await page.locator(`${part}:visible`).boundingBox();
        expect(y + height, `${part} of ${role}`).toBeLessThanOrEqual(top);
      }
      await look(page, `refusal-${role}`, { schemes: ['dark'] });

      await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
      const lowest = Math.max(...(await placesOfButtons(page)).map(({ bottom }) => bottom));
      expect(lowest, role).toBeLessThanOrEqual(top);
      await press(page, 'OK');
      await expect(refusal).toBeHidden();
    }
  });
