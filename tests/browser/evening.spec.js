import { BLUE, expect, LAPTOP, PHONE, PROJECTOR, RED, test } from './support/hall.js';
import { button, deal, fill, goTo, press, saved, sheet, skipCount, strip, swap, tag } from './support/hands.js';
import { look } from './support/look.js';

test('four rounds are played to a winner through the pages alone', async ({ hall }) => {
  const leader = await hall.device(LAPTOP);
  await leader.goto(hall.address(`host#key=${hall.server.hostKey}`));
  expect(await leader.evaluate(() => isSecureContext)).toBe(false);
  await leader.getByLabel('What is the evening called?').fill('Friday night');
  await press(leader, 'Create the game', 'Add the children’s names');
  await fill(leader, { Names: RED.flatMap((name, place) => [name, BLUE[place]]).join('\n') });
  await press(leader, 'Add players', 'Add 12 players');
  for (const team of ['Red', 'Blue'])
    await expect(leader.getByRole('region', { name: team })).toContainText('6 players');

  await goTo(leader, 'Helpers');
  const red = await hall.joinByCode(leader, 'Red captain', PHONE);
  const blue = await hall.joinByCode(leader, 'Blue captain', PHONE);
  const referee = await hall.joinByCode(leader, 'Referee', PHONE);
  const keeper = await hall.joinByCode(leader, 'Scorekeeper', LAPTOP);
  await press(leader, 'Scoreboard');
  const board = await hall.device(PROJECTOR);
  await board.goto(hall.address());
  await fill(board, { 'The code': (await leader.locator('.code').textContent()).toLowerCase() });
  await press(board, 'Join');
  await press(leader, 'Close');
  await press(leader, 'A code does not open');
  await expect(leader.getByText('3 phones got through')).toBeVisible();
  await goTo(leader, 'Round');
  await press(leader, 'Show the teams');
  await expect(board.locator('.slide')).toContainText('Cleo');
  await press(leader, 'Done');

  const totals = (...points) => expect(board.locator('.live .scores .numeral')).toHaveText(points);
  const start = async (round, redHands, blueHands) => {
    for (const [captain, hands] of [
      [red, redHands],
      [blue, blueHands],
    ]) {
      await expect(strip(captain)).toHaveText(`Round ${round} of 4 · Getting ready`);
      for (const [player, card] of Object.entries(hands)) await deal(captain, player, card);
      await press(captain, 'Deal to everyone', 'I’ve checked our flag');
      await saved(captain);
    }
    await expect(leader.locator('.checks [data-done="true"]')).toHaveCount(6);
    await press(leader, `Start round ${round}`);
    await expect(strip(leader)).toHaveText('Blow once · Go!');
    for (const page of [red, blue, referee]) await expect(strip(page)).not.toContainText('Getting ready');
  };
  const setClock = async (minutes, seconds) => {
    await press(leader, 'Change the clock');
    await fill(leader, { 'Minutes left': minutes, Seconds: seconds });
    await press(leader, 'Set the clock');
  };

  await test.step('round 1: referee and base tell of one loss, and Red takes the flag', async () => {
    await start(
      1,
      { Ava: 'General', Ben: 'Marshall', Cleo: 'Scout' },
      { Gus: 'General', Hana: 'Major', Ivo: 'Captain' },
    );
    await tag(referee, 'Red Marshall', 'Blue Major');
    await expect(referee.locator('.tags .verdict')).toContainText('Red Marshall takes Blue Major');
    await totals('≈200', '≈0');
    await deal(blue, 'Hana', 'Spy');
    await deal(red, 'Cleo', 'Spy');
    await totals('≈200', '≈50');
    await swap(red, 'Ben', 'Bomb');
    await tag(referee, 'Red Bomb', 'Blue Scout');
    await expect(referee.locator('.tags .verdict')).toContainText('cannot tag');
    await tag(referee, 'Blue Colonel', 'Red Major');
    await totals('≈200', '≈250');
    await press(referee, 'Undo');
    await totals('≈200', '≈50');
    await press(referee, 'Red took the flag', 'Yes, end the round');
    await expect(board.locator('.news')).toHaveText('Red took the flag');
    await expect(strip(leader)).toContainText('Blow once');
    await press(blue, 'Ivo', 'Came in without a card');
    // Red: Major 200 + Captain 150 + flag 750. Blue: Scout 50.
    await totals('≈1,100', '≈50');
    await expect(board.locator('.live .scores')).toContainText('estimate');
    await skipCount(leader);
    await expect(board.locator('.live .scores')).toContainText('Round 1 was not counted');
  });

  await test.step('round 2: only the bases report, one with its pile too, and Red loses its General', async () => {
    await start(2, { Ben: 'General', Dev: 'Colonel' }, { Jo: 'General', Kit: 'Lieutenant' });
    await deal(blue, 'Kit', 'Scout');
    await deal(red, 'Dev', 'Scout');
    await press(red, 'Add a captured card', 'Lieutenant');
    await press(red, 'Ben', 'The General was captured', 'Yes, captured');
    await expect(board.locator('.news')).toHaveText('Blue captured the General');
    // Red: Lieutenant 100. Blue: Colonel 250 + General 500.
    await totals('≈1,200', '≈800');
    await press(leader, 'Count for Red', 'Save the count');
    await press(leader, 'Count for Blue', 'One more Colonel', 'Save the count', 'It happened');
    await press(leader, 'Confirm round 2');
  });

  await test.step('round 3: the Atom Bomb comes, time runs out, and only the count scores', async () => {
    await start(3, { Cleo: 'General', Ava: 'Scout' }, { Lena: 'General' });
    await expect(board.locator('.caption')).toContainText(/Atom Bomb in (9:5\d|10:00)/);
    await press(red, 'Ava');
    await expect(button(red, 'Atom Bomb')).toBeDisabled();
    await press(red, 'Close');
    await setClock(5, 2);
    await expect(strip(leader)).toHaveText('Blow three times · Atom Bomb');
    await swap(red, 'Ava', 'Atom Bomb');
    await saved(red);
    await setClock(0, 2);
    await expect(board.locator('.news')).toHaveText('Time is up');

    await press(
      blue,
      'Count the cards you took',
      'One more Marshall',
      'One more Marshall',
      'One more Scout',
      'Send the count',
    );
    await expect(keeper.locator('.doubt')).toContainText('Blue counted 3 cards, 650 points');
    await totals('≈1,200', '≈800');
    await press(keeper, 'Accept their count');
    await press(keeper.getByRole('region', { name: 'Red' }), 'Count');
    await press(keeper, 'One more Spy', 'Save the count');
    await press(keeper.getByRole('region', { name: 'Red' }), 'Adjust');
    await keeper.getByLabel('Take points away').click();
    await fill(keeper, { Points: 100, Reason: 'Guarded the flag' });
    await press(keeper, 'Adjust the score');
    // Red: Spy 250 − 100. Blue: 2 Marshalls 600 + Scout 50.
    await totals('≈1,350', '≈1,450');
    await press(leader, 'Confirm round 3');
  });

  await test.step('round 4: the Hydrogen Bomb takes Blue’s General', async () => {
    await start(4, { Dev: 'General', Ella: 'Major' }, { Gus: 'General' });
    await setClock(1, 50);
    await expect(sheet(leader)).toContainText('This brings the Atom Bomb and Hydrogen Bomb into play');
    await press(leader, 'Set the clock');
    await expect(strip(leader)).toContainText('Blow three times');
    await swap(red, 'Ella', 'Hydrogen Bomb');
    await press(referee, 'Names', 'Ella', 'Hydrogen Bomb', 'Gus', 'Yes, end the round');
    await expect(referee.locator('.tags .verdict')).toContainText('Ella’s Hydrogen Bomb takes Gus’s General');
    await expect(board.locator('.news')).toHaveText('Red captured the General');
    await press(red, 'Count the cards you took', 'One more General', 'Send the count');
    await press(leader, 'Accept the count from Red: 1 card, 500 points', 'Count for Blue', 'Save the count');
    await press(leader, 'Confirm round 4', /^Confirm$/);
  });

  await totals('≈1,850', '≈1,450');
  await expect(board.locator('.news')).toHaveText('Red wins (estimate)');
  await expect(board.locator('tbody td')).toHaveText(['≈1,100', '100', '150', '500', '≈50', '750', '650', '0']);
  await look(board, 'board-estimated', { schemes: ['dark'] });
  await press(keeper, 'Round 1');
  const major = sheet(keeper).locator('.part', { hasText: '1 × Major' });
  await expect(major.getByRole('listitem')).toHaveText([
    /Referee: Red Marshall takes Blue Major/,
    /Blue captain: Hana loses the Major/,
  ]);
  await press(keeper, 'Close');
  await look(keeper, 'desk-estimated', { schemes: ['light'] });

  await test.step('round 1 is counted after all, and it was Blue that took the flag', async () => {
    await press(leader, 'Count a round again', 'Round 1', 'Blue');
    await sheet(leader).getByRole('switch').click();
    await press(leader, 'Save the count', 'Only Blue took it');
    await press(keeper, 'Count a round again', 'Round 1', 'Red');
    await expect(sheet(keeper).getByRole('switch')).not.toBeChecked();
    await press(keeper, 'One more Scout', 'Save the count');
  });

  await totals('1,150', '2,200');
  await expect(board.locator('.news')).toHaveText('Blue wins');
  await expect(board.locator('tbody td')).toHaveText(['400', '100', '150', '500', '800', '750', '650', '0']);
  await expect(keeper.getByText('Nothing looks wrong')).toBeVisible();
  for (const page of [leader, red, blue, referee, keeper])
    await expect(strip(page)).toHaveText('Game over · Blue wins');
});
