// What a phone holds of a game after it has moved on to another, or after its code has been replaced.

import { expect, test } from './support/hall.js';
import { button, goTo, press } from './support/hands.js';

/** Also what is hidden, and what is stored. */
const held = (page) => page.evaluate(() => document.body.outerHTML + JSON.stringify({ ...localStorage }));

/** A running game in which Zelda has a card. The ids stay after erasing, so her name differs from her id. */
async function gameWithZelda(hall) {
  await hall.newGame();
  await hall.deal({ Ava: 'scout' });
  await hall.send('update_players', { players: [{ id: 'Ava', name: 'Zelda' }] });
  await hall.send('start_round', { force: true });
  return hall.game;
}

const replaceRedsCode = (hall) => hall.server.call(`games/${hall.game.id}/keys/captain_red`, hall.keyOf('leader'), {});

const ENDINGS = {
  erased: (hall) => hall.send('erase_names'),
  deleted: (hall) =>
    fetch(`http://127.0.0.1:${hall.server.port}/api/games/${hall.game.id}`, {
      method: 'DELETE',
      headers: { Authorization: `Bearer ${hall.keyOf('leader')}` },
    }),
  'closed to this phone': replaceRedsCode,
};

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`next week's page clears last week's game once it is ${ending}, also for Back out of range`, async ({
    hall,
  }) => {
    const lastWeek = await gameWithZelda(hall);
    const phone = await hall.join('red', { wifi: true });
    await expect(button(phone, 'Zelda')).toBeVisible();
    await hall.newGame();
    const asked = phone.waitForResponse(`**/api/games/${lastWeek.id}/view`);
    await phone.goto(hall.address(`referee${new URL(hall.game.links.referee).hash}`, phone.wifi.port));
    await (await asked).finished();
    expect(await held(phone)).toContain('Zelda');

    hall.game = lastWeek;
    await end(hall);
    await phone.reload();
    await expect.poll(() => held(phone)).not.toContain('Zelda');
    phone.wifi.drop();
    await phone.goBack();
    await expect(phone.locator('.absent').first()).toBeVisible();
    expect(await held(phone)).not.toContain('Zelda');
  });
}

test('the front page clears an erased game, also from a tab that is still open out of range', async ({ hall }) => {
  await gameWithZelda(hall);
  const phone = await hall.join('red');
  await phone.route('**/api/**', (route) => route.abort());
  await phone.routeWebSocket(/live/, (socket) => socket.close());
  await phone.reload();
  await expect(button(phone, 'Zelda')).toBeVisible();
  await hall.send('erase_names');
  await (await phone.context().newPage()).goto(hall.address());
  await expect.poll(() => held(phone)).not.toContain('Zelda');
});

test('a phone whose code is replaced keeps no name, and sends its waiting report with the new code', async ({
  hall,
}) => {
  await gameWithZelda(hall);
  const phone = await hall.join('red', { wifi: true });
  phone.wifi.drop();
  await press(phone, 'Zelda', 'Lost it, no new card');
  expect(await phone.evaluate(() => Object.entries(localStorage).filter(([key]) => /outbox/.test(key)))).toEqual(
    expect.arrayContaining([[expect.anything(), expect.stringContaining('Zelda')]]),
  );
  const { key } = await replaceRedsCode(hall);
  await hall.send('erase_names');
  phone.wifi.restore();
  await expect(phone.getByText('This link is not valid').first()).toBeVisible();
  await expect.poll(() => held(phone)).not.toContain('Zelda');

  await phone.goto(phone.url().replace(/key=.*/, `key=${key}`));
  await expect.poll(async () => (await hall.scores()).blue).toBeGreaterThan(0);
});

test('the leader can erase the names in the middle of a round', async ({ hall }) => {
  await gameWithZelda(hall);
  const leader = await hall.join('leader');
  await goTo(leader, 'Teams');
  await expect(button(leader, 'Zelda')).toBeVisible();
  await press(leader, 'Erase the names', /^Erase$/);
  await expect.poll(() => held(leader)).not.toContain('Zelda');
  expect((await hall.get('view')).phase).toBe('running');
});
