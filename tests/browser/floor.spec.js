// The board game on the gym floor.

import { expect, LAPTOP, test } from './support/hall.js';
import { button, goTo, press, saved, strip, tap } from './support/hands.js';
import { look } from './support/look.js';

const square = (page, name) => page.locator(`.floor [data-square="${name}"]`);
const move = async (page, from, to) => {
  await expect(page.locator('.bout .verdict b')).toHaveText(/Your move|to move/);
  await tap(square(page, from));
  await expect(square(page, to)).toHaveAttribute('data-target', 'true');
  await tap(square(page, to));
  await saved(page);
};

/** Swaps pieces until each named one stands on its square. */
async function arrange(captain, wanted) {
  for (const [name, rank] of Object.entries(wanted)) {
    if ((await square(captain, name).getAttribute('aria-label')).endsWith(` ${rank}`)) continue;
    const others = Object.keys(wanted)
      .filter((other) => wanted[other] === rank)
      .map((other) => `:not([data-square="${other}"])`)
      .join('');
    await tap(captain.locator(`.floor [aria-label$=" ${rank}"]${others}`).first());
    await tap(square(captain, name));
  }
  await press(captain, 'Use this set-up');
  await saved(captain);
}

test('two phones play to a Flag capture, across a restart', async ({ hall }) => {
  await hall.newGame({ mode: 'floor' });
  const [leader, red, blue, board] = [
    await hall.join('leader'),
    await hall.join('red'),
    await hall.join('blue'),
    await hall.join('scoreboard'),
  ];
  await expect(blue.locator('.floor button').last()).toHaveAttribute('data-square', 'a10');
  await look(red, 'floor-setup');
  await arrange(red, { e4: 'Marshal', f4: 'Scout', a4: 'Bomb', b4: 'Scout' });
  await look(board, 'floor-board-setup');
  await arrange(blue, { e7: 'Sergeant', f7: 'Flag', a7: 'Spy', b7: 'Bomb' });
  await press(leader, 'Start the game');

  await expect(red.locator('.verdict')).toContainText('Your move');
  await expect(square(red, 'f7')).toHaveAccessibleName('f7, Blue piece');
  await tap(square(red, 'a4'));
  await expect(red.locator('.verdict')).toContainText('Bomb on a4 cannot move');
  await tap(square(red, 'f4'));
  await expect(red.locator('[data-target="true"]')).toHaveCount(3);
  await look(red, 'floor-choosing');
  await move(red, 'e4', 'e5');
  await expect(board.locator('.call')).toHaveText('Red: e4 walks to e5');
  await expect(board.locator('[data-known="true"]')).toHaveCount(0);

  await test.step('Blue moves by keyboard, on a board that is turned round', async () => {
    await expect(blue.locator('.verdict')).toContainText('Your move');
    await square(blue, 'f7').focus();
    for (const key of ['ArrowRight', 'Enter', 'ArrowUp']) await blue.keyboard.press(key);
    await expect(blue.locator(':focus')).toHaveAccessibleName('e6, empty, move here');
    await blue.keyboard.press('Enter');
  });

  await expect(red.locator('.verdict')).toContainText('Your move');
  await move(red, 'e5', 'e6');
  await expect(board.locator('.flash')).toContainText('Red Marshal takes Blue Sergeant');
  await expect(square(blue, 'e6')).toHaveAccessibleName('e6, Red Marshal');
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'floor-board-attack');
  await look(leader, 'floor-leader');

  await hall.server.kill();
  await hall.server.start();
  await press(leader, 'Move for a side', 'Blue side');
  await expect(leader.locator('.link').first()).toHaveText('Live');
  await move(leader, 'a7', 'a6');
  await expect(square(blue, 'e6')).toHaveAccessibleName('e6, Red piece');
  await expect(red.locator('.verdict')).toContainText('Your move');
  await move(red, 'b4', 'b7');
  await expect(square(red, 'b7')).toHaveAccessibleName('b7, Blue Bomb');
  await goTo(leader, 'Round');
  await press(leader, 'Take back');
  await expect(square(red, 'b4')).toHaveAccessibleName('b4, Red Scout');
  await move(red, 'f4', 'f7');

  await expect(board.locator('.turn')).toHaveText('Red wins');
  await expect(board.locator('[data-known="true"]')).toHaveCount(1);
  await press(leader, 'Show both armies', 'Show them');
  await expect(board.locator('[data-known="true"]')).toHaveCount(78);
  await expect(button(leader, 'Take back')).toBeHidden();
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'floor-board-finished');
  await board.setViewportSize({ width: 1024, height: 768 });
  await board.waitForTimeout(300);
  await look(board, 'floor-board-finished');
  await look(blue, 'floor-finished');
  await press(leader, 'Play again');
  await expect(button(blue, 'Use this set-up')).toBeEnabled();
});

test('the host makes a floor game, which has its own briefing and can end in a resignation or a draw', async ({
  hall,
}) => {
  const leader = await hall.device(LAPTOP);
  await leader.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await tap(leader.getByLabel('On the floor'));
  await press(leader, 'Create the game', 'Explain the game');
  await expect(button(leader, 'Moving')).toBeVisible();
  await press(
    leader,
    'Stand in',
    'Red side',
    'Use this set-up',
    'Blue side',
    'Use this set-up',
    'Round',
    'Start the game',
  );
  await press(leader, 'Move for a side', 'Red side', 'Resign', 'Resign');
  await expect(strip(leader)).toHaveText('Game over · Blue wins');
  await goTo(leader, 'Round');
  await press(leader, 'Take back', 'End as a draw', 'End as a draw');
  await expect(strip(leader)).toHaveText('Game over · It is a draw');
});
