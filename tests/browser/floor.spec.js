// The board game on the gym floor.

import { expect, LAPTOP, PHONE, test } from './support/hall.js';
import { button, goTo, press, saved, sheet, strip } from './support/hands.js';
import { look } from './support/look.js';

const square = (page, name) => page.locator(`.floor [data-square="${name}"]`);
const move = async (page, from, to) => {
  await expect(page.locator('.bout .verdict b')).toHaveText(/Your move|to move/);
  await square(page, from).click();
  await expect(square(page, to)).toHaveAttribute('data-target', 'true');
  await square(page, to).click();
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
    await captain.locator(`.floor [aria-label$=" ${rank}"]${others}`).first().click();
    await square(captain, name).click();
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
  await square(red, 'a4').click();
  await expect(red.locator('.verdict')).toContainText('Bomb on a4 cannot move');
  await square(red, 'f4').click();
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
  await press(leader, 'Move for a team', 'Blue side');
  await expect(leader.locator('.link').first()).toHaveText('Connected');
  await move(leader, 'a7', 'a6');
  await expect(square(blue, 'e6')).toHaveAccessibleName('e6, Red piece');
  await expect(red.locator('.verdict')).toContainText('Your move');
  await move(red, 'b4', 'b7');
  await expect(square(red, 'b7')).toHaveAccessibleName('b7, Blue Bomb');
  await goTo(leader, 'Round');
  await press(leader, 'Take the last move back');
  await expect(square(red, 'b4')).toHaveAccessibleName('b4, Red Scout');
  await expect(board.locator('.calls')).toContainText(
    /Red: the attack on b7 is taken back\s*Red’s fallen piece comes back to b4/,
  );
  await move(red, 'f4', 'f7');

  await expect(board.locator('.turn')).toHaveText('Red wins game 1');
  await expect(board.locator('[data-known="true"]')).toHaveCount(1);
  await press(leader, 'Show both armies', 'Show them');
  await expect(board.locator('[data-known="true"]')).toHaveCount(78);
  await expect(button(leader, 'Take the last move back')).toBeHidden();
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'floor-board-finished');
  await board.setViewportSize({ width: 1024, height: 768 });
  await board.waitForTimeout(300);
  await look(board, 'floor-board-finished');
  await look(blue, 'floor-finished');
  await press(leader, 'Play again');
  await look(leader, 'floor-play-again', { axe: false });
  await press(leader, 'Set up game 2');
  await expect(button(blue, 'Use this set-up')).toBeEnabled();
  await press(leader, 'Back to the last game');
  await look(leader, 'floor-back-out', { axe: false });
  await press(leader, 'Drop game 2');
  await expect(board.locator('.turn')).toHaveText('Red wins game 1');
});

test('the host makes a floor game, which has its own briefing and can end in a resignation or a draw', async ({
  hall,
}) => {
  const leader = await hall.device(LAPTOP);
  await leader.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await press(leader, 'Other ways to play');
  await leader.getByLabel('On the floor').click();
  await press(leader, 'Create the game', 'Explain the game');
  await expect(button(leader, 'Moving')).toBeVisible();
  await goTo(leader, 'Jobs');
  await press(leader, 'Red side', 'Use this set-up', 'Blue side', 'Use this set-up', 'Round', 'Start the game');
  await press(leader, 'Move for a team', 'Red side', 'Resign', 'Resign');
  await expect(strip(leader)).toHaveText('Game over · Blue wins game 1');
  await goTo(leader, 'Round');
  await press(leader, 'Take the last move back', 'End as a draw', 'End as a draw');
  await expect(strip(leader)).toHaveText('Game over · Game 1 is a draw');
});

const army = (page) =>
  page.locator('.floor [aria-label*=", Red "]').evaluateAll((all) => all.map((one) => one.ariaLabel));

/** Swaps the Flag with the piece on a square. */
async function moveFlag(page, to) {
  await page.locator('.floor [aria-label$="Red Flag"]').click();
  await square(page, to).click();
  await expect(square(page, to)).toHaveAccessibleName(`${to}, Red Flag`);
}

/** Saves a side's set-up in the rulebook's order, but for the pieces at the left end of its front row. */
async function place(hall, team, ...front) {
  const { rulebook } = await hall.get('rulebook');
  const rest = rulebook.cards.flatMap(({ id, count }) => Array(count - Number(front.includes(id))).fill(id));
  const pieces = team === 'red' ? rest.toSpliced(30, 0, ...front) : [...front, ...rest];
  await hall.send('place', { team, rows: [0, 10, 20, 30].map((from) => pieces.slice(from, from + 10)) });
}

test('a set-up survives a reload, and a swap after saving is saved or said not to be', async ({ hall }) => {
  await hall.newGame({ mode: 'floor' });
  const [leader, red] = [await hall.join('leader'), await hall.join('red', { wifi: true })];
  await press(leader, 'Set up for a team', 'Red side');
  await moveFlag(leader, 'j3');
  await moveFlag(red, 'a3');
  const arranged = await army(red);
  await red.reload();
  await expect.poll(() => army(red)).toEqual(arranged);

  await press(red, 'Use this set-up');
  await expect.poll(() => army(leader)).toEqual(arranged);
  await moveFlag(red, 'c3');
  await expect(square(leader, 'c3')).toHaveAccessibleName('c3, Red Flag');
  await expect(red.locator('.verdict')).toContainText('Your set-up is saved');
  await press(red, 'Shuffle', 'Cancel');

  red.wifi.drop();
  await moveFlag(red, 'e3');
  await expect(red.locator('.verdict')).toContainText('This set-up is not saved');
  await press(red, 'OK');
  await look(red, 'floor-unsaved', { schemes: ['dark'] });
  await place(hall, 'blue', 'scout');
  await hall.send('start_round');
  red.wifi.restore();
  await expect(sheet(red)).toContainText('Your last changes were not saved');
  await expect(square(red, 'c3')).toHaveAttribute('aria-label', 'c3, Red Flag');
});

test('a take-back is called out, and nobody moves during Everyone in', async ({ hall }) => {
  await hall.newGame({ mode: 'floor' });
  await place(hall, 'red', 'marshal');
  await place(hall, 'blue', 'sergeant', 'scout');
  await hall.send('start_round');
  const [red, board] = [await hall.join('red'), await hall.join('scoreboard')];
  for (const [from, to] of ['a4 a5', 'a7 a6', 'a5 a6', 'b7 b6'].map((move) => move.split(' ')))
    await hall.send('move', { from, to });
  const calledOut = async (words) => {
    await hall.send('take_back');
    for (const place of [red.locator('.verdict'), board.locator('.calls')]) await expect(place).toContainText(words);
    expect(await board.locator('main').innerText()).not.toContain('takes');
  };
  await calledOut('Blue: b6 goes back to b7');
  await calledOut(/Red: a6 goes back to a5.*Blue’s fallen piece comes back to a6/s);
  await look(red, 'floor-taken-back', { axe: false });
  await look(board, 'floor-board-taken-back', { axe: false });

  await hall.send('call_in');
  await expect(board.locator('.turn')).toHaveText('Nobody moves');
  await expect(red.locator('.verdict')).toContainText('Nobody moves');
  await look(red, 'floor-everyone-in', { schemes: ['light'] });
  await hall.send('end_call');
  await hall.send('call_in', { calm: true });
  await hall.shownOn(board);
  await expect(board.locator('.turn')).toHaveText('Red to move');
  await expect(board.locator('.call')).not.toContainText('come in');
  await move(red, 'a5', 'a6');
});

test('every screen gives the result of the last game, and then that of all the games', async ({ hall }) => {
  await hall.newGame({ mode: 'floor' });
  const small = { on: { ...PHONE, viewport: { width: 320, height: 568 } } };
  const [leader, board] = [await hall.join('leader', small), await hall.join('scoreboard')];
  const helpers = [await hall.join('red'), await hall.join('blue'), await hall.join('referee')];
  const play = async (...ending) => {
    for (const team of ['red', 'blue']) await place(hall, team, 'scout');
    await hall.send('start_round');
    await hall.send(...ending);
  };
  const playAgain = async (...ending) => {
    await hall.send('add_round');
    await play(...ending);
  };
  const expectEverywhere = async (game, series) => {
    await expect(board.locator('.turn')).toHaveText(game);
    await expect(board.locator('.calls .result')).toHaveText(series);
    await expect(leader.locator('.hero .numeral:visible')).toHaveText([game, series]);
    for (const page of helpers)
      await expect(page.locator('.verdict :is(b, .series):visible')).toHaveText([game, series]);
    for (const page of [leader, ...helpers]) await expect(strip(page)).toHaveText(`${game} · ${series}`);
  };

  await play('resign', { team: 'blue' });
  await playAgain('resign', { team: 'blue' });
  await playAgain('resign', { team: 'red' });
  await expectEverywhere('Blue wins game 3', 'Red wins 2–1');
  await expect(board.locator('.flash')).toBeHidden();
  await look(board, 'floor-series-board', { schemes: ['dark'] });
  await look(leader, 'floor-series-leader', { schemes: ['dark'] });
  await look(helpers[0], 'floor-series-captain', { schemes: ['light'] });

  await playAgain('end_round');
  await expectEverywhere('Game 4 is a draw', 'Red wins 2–1');
  await playAgain('resign', { team: 'red' });
  await expectEverywhere('Blue wins game 5', 'It’s level at 2–2');
  await hall.send('add_round');
  for (const page of [board, leader, ...helpers])
    await expect(page.getByText('2–2').filter({ visible: true })).toHaveCount(0);
});
