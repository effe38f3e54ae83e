// From a sign-up sheet and house rules to the first whistle, and the printed kit.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { expect, LAPTOP, PHONE, test } from './support/hall.js';
import { button, fill, goTo, press, saved, sheet, strip, tag } from './support/hands.js';
import { checkLayout, look } from './support/look.js';

const SIGN_UP = fileURLToPath(new URL('../rosters/sign-up.xlsx', import.meta.url));

test('an empty data folder and a messy spreadsheet become a running round under house rules', async ({ hall }) => {
  const leader = await hall.device(LAPTOP);
  await leader.goto(hall.address(`host#key=${hall.server.hostKey}`));
  await press(leader, 'Create the game', 'Add the children’s names');
  await leader.getByLabel('Choose a file').setInputFiles(SIGN_UP);
  await expect(sheet(leader)).toContainText('12 names found');
  await expect(sheet(leader)).toContainText('more than once: “Kim Lee” in row 9 and “Kim Lee” in row 11');
  await look(leader, 'leader-preview');
  await sheet(leader).getByText('Change the columns').click();
  await sheet(leader).getByLabel('Surname').selectOption('Leave out');
  await sheet(leader).getByRole('checkbox', { name: 'Rosa', exact: true }).click();
  await press(leader, 'Add 11 players', 'Tom', 'Star as', 'Noor', 'Star as', 'Shuffle into even teams');
  await saved(leader);
  for (const team of ['Red', 'Blue'])
    await expect(leader.getByRole('region', { name: team }).getByRole('img', { name: 'Starred' })).toHaveCount(1);
  await press(leader, 'Name and colour of Red');
  await fill(leader, { 'Team name': 'Foxes' });
  await leader.getByLabel('Orange').click();
  await press(leader, 'Save');

  await goTo(leader, 'Rules form');
  await fill(leader, { 'Minutes in a round': 'ten', 'Count of Scout': -1 });
  await expect(leader.locator('.changes li')).toHaveText([/round minutes must be a whole number/, /Card Scout/]);
  await expect(button(leader, 'Save the rules')).toBeDisabled();
  await look(leader, 'leader-faults');
  await fill(leader, {
    'Minutes in a round': 8,
    'Count of Scout': 8,
    'Points for the flag': 400,
    'Name of Major': 'Ranger',
    'Points of Ranger': 225,
  });
  await leader.getByLabel('When two cards are equal').selectOption('The referee decides');
  await leader.getByLabel('Who picks a player’s card?').selectOption('It is drawn blind');
  await leader.getByRole('switch', { name: 'Players may swap' }).click();
  await press(leader, 'Add an exception');
  await leader.getByLabel('This card').selectOption('Scout');
  await sheet(leader).getByRole('checkbox', { name: 'Marshall' }).click();
  await leader.getByLabel('Only when it tags').click();
  await press(leader, 'Done');
  await expect(
    leader
      .locator('.grid tr', { hasText: /^\s*Scout/ })
      .locator('td')
      .nth(1),
  ).toHaveText('win');
  await press(leader, 'Make the right number of cards');
  await expect(leader.getByText('20 cards a team, 40 in all')).toBeVisible();
  await press(leader, 'Save the rules');
  await expect(leader.locator('.changes')).toBeHidden();

  const [download] = await Promise.all([leader.waitForEvent('download'), press(leader, 'Download rules')]);
  const toml = readFileSync(await download.path(), 'utf8');
  expect(toml).toContain('name = "Ranger"');
  const upload = (text) =>
    leader
      .getByLabel('Upload')
      .setInputFiles({ name: 'rules.toml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await upload(toml.replace('swaps', 'swops'));
  await expect(sheet(leader)).toContainText('The nearest is `swaps`');
  await press(leader, 'OK');
  await upload(`\ufeff${toml.replace('rounds = 4', 'rounds = 3').replaceAll('\n', '\r\n')}`);
  await press(leader, 'Save the rules');

  await goTo(leader, 'Helpers');
  const captain = await hall.joinByCode(leader, 'Foxes captain', PHONE);
  const referee = await hall.joinByCode(leader, 'Referee', PHONE);
  await press(captain, /No card$/, /^General,/, /No card$/, /^Colonel,/);
  await saved(captain);
  await goTo(leader, 'Round');
  await press(leader, 'Start round 1', 'Start anyway');
  await expect(strip(captain)).toHaveText('Round 1 of 3 · Playing');
  await expect(captain.getByRole('timer')).toHaveText(/^(8:00|7:5\d)$/);
  await tag(referee, 'Foxes Scout', 'Blue Marshall', 'Blue Ranger', 'Foxes Ranger');
  await press(referee, 'Foxes Ranger takes Blue Ranger');
  await expect(leader.locator('.scoreline .numeral').first()).toHaveText('≈525');
  await captain.locator('.player', { hasText: 'Colonel' }).first().click();
  await expect(button(captain, 'Swap it')).toBeHidden();
  await expect(sheet(captain)).toContainText('Tap the card that they drew.');

  await leader.goto(hall.address('host'));
  await leader.getByLabel('Start from an earlier game').selectOption({ index: 1 });
  await press(leader, 'Create the game', 'Teams');
  await expect(leader.locator('.squad .row')).toHaveCount(11);
  await expect(strip(leader)).toHaveText('Round 1 of 3 · Getting ready');
  const stored = readdirSync(hall.server.folder)
    .map((file) => readFileSync(`${hall.server.folder}/${file}`, 'latin1'))
    .join();
  expect(stored).toContain('Priya');
  expect(stored).not.toMatch(/example\.org|sesame|Guardian/);
});

async function printed(hall, paper, format, name, choose) {
  const page = await hall.device(LAPTOP);
  await page.goto(hall.address(`print#game=${hall.game.id}&paper=${paper}&key=${hall.keyOf('leader')}`));
  await choose?.(page);
  await expect(page.locator('[data-tap=print]:enabled')).toBeVisible();
  const folder = fileURLToPath(new URL(process.env.SHOTS ? 'shots' : 'test-results', import.meta.url));
  mkdirSync(folder, { recursive: true });
  const path = `${folder}/${name}-${format}.pdf`;
  expect((await page.pdf({ path, format })).length).toBeLessThan(3_000_000);
  const pages = execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' }).split('\f').slice(0, -1);
  const picture = (number) =>
    PNG.sync.read(
      execFileSync('pdftoppm', ['-png', '-gray', '-r', '110', '-f', number, '-l', number, path], { maxBuffer: 1e8 }),
    );
  return { page, pages, picture };
}

/** The slips are one under another, each with its code at the left. */
function codesIn(picture, slips) {
  const [width, height] = [picture.width >> 1, Math.floor((62.8 / 25.4) * 110)];
  return Array.from({ length: slips }, (_, place) => {
    const slip = new PNG({ width, height });
    PNG.bitblt(picture, slip, 0, 47 + place * height, width, height, 0, 0);
    return jsQR(new Uint8ClampedArray(slip.data), width, height)?.data;
  });
}

for (const format of ['A4', 'Letter']) {
  test(`the kit prints on ${format} with both whole decks and codes that scan in black and white`, async ({ hall }) => {
    await hall.newGame();
    const { page, pages, picture } = await printed(hall, 'kit', format, 'kit');
    expect(pages.slice(10).map((text) => text.split('\n')[0])).toEqual(
      ['The leader’s plan', 'How to play', 'Who beats whom', 'Teams', 'Red captain', 'Scoreboard', 'Score sheet'].map(
        (title) => expect.stringContaining(title),
      ),
    );
    const deck = {
      General: 1,
      Marshall: 2,
      Spy: 2,
      Colonel: 3,
      Major: 4,
      Captain: 5,
      Lieutenant: 6,
      'Bomb Squad': 4,
      Scout: 8,
      Bomb: 4,
      'Atom Bomb': 1,
      'Hydrogen Bomb': 1,
    };
    for (const [team, from] of [
      ['RED', 0],
      ['BLUE', 5],
    ]) {
      const lines = pages.slice(from, from + 5).flatMap((text) => text.split('\n'));
      const times = (words) => lines.filter((line) => line === words).length;
      expect(Object.fromEntries(Object.keys(deck).map((name) => [name, times(name.toUpperCase())]))).toEqual(deck);
      expect(times(team)).toBe(41);
    }
    const keys = ['red', 'blue', 'referee', 'scorekeeper', 'scoreboard', 'leader'].map((role) => hall.keyOf(role));
    expect([...codesIn(picture(15), 4), ...codesIn(picture(16), 2)]).toEqual(
      keys.map((key) => expect.stringMatching(`^${hall.address()}.*${key}$`)),
    );
    if (format === 'A4') await look(page, 'print');
  });
}

test('the floor game’s kit has a taping plan and 40 pieces a side', async ({ hall }) => {
  await hall.newGame({ mode: 'floor' });
  const { pages } = await printed(hall, 'kit', 'Letter', 'floor-kit');
  expect(pages).toHaveLength(6 + 2 * 5);
  expect(pages[12].match(/^lake|\slake(?!\ssquares)/gm)).toHaveLength(8);
  expect(
    pages
      .slice(0, 10)
      .join('\n')
      .match(/^(RED|BLUE)$/gm),
  ).toHaveLength(80);
});

test('a kit with backs, long names and a full briefing keeps each part to its own sheets', async ({ hall }) => {
  const rules = readFileSync(new URL('../../static/rulebooks/human-stratego.toml', import.meta.url), 'utf8')
    .replace('"General"', '"Feldmarschall"')
    .replace('"Hydrogen Bomb"', '"Wasserstoffbombe"');
  const added = '[[cards]]\nid = "medic"\nname = "Grand Master of the Night Owls"\ncount = 1\npoints = 1250';
  await hall.newGame({ rulebook_toml: `${rules}\n${added}` });
  const lines = Array(6).fill('Stay on this side of the stream and the road. '.repeat(3).slice(0, 120));
  await hall.send('set_briefing', { own_lines: lines, flag_rules: lines });
  await hall.send('update_team', { team: 'red', name: 'The Magnificent Midnight Moths' });
  const { page, pages, picture } = await printed(hall, 'kit', 'Letter', 'backs', async (page) => {
    await expect(button(page, 'Large cards')).toContainText('10 sheets');
    await press(page, 'Small cards');
    await page.getByRole('switch', { name: 'Print backs' }).click();
  });
  const fronts = [
    'MOTHS',
    'WASSERSTOFFBOMBE',
    'BLUE',
    'BLUE',
    'plan',
    'How to play',
    'Who beats',
    'Teams',
    'captain',
    'Scoreboard',
  ];
  expect(pages).toEqual(
    [...fronts.flatMap((words) => [words, '^\\s*$']), 'Score sheet[^]*Moths'].map((words) =>
      expect.stringMatching(words),
    ),
  );
  await checkLayout(page, 'backs');

  // The last row of a deck is short, so its backs must be at the other edge.
  const { data, width } = picture(4);
  const isInked = (from) => {
    const start = 4 * (Math.round((175 / 25.4) * 110) * width + Math.round(from * width));
    return data.subarray(start, start + 4 * 60).some((level) => level < 200);
  };
  expect([isInked(0.12), isInked(0.8)]).toEqual([false, true]);
});

test('the kit of a game without cards has no decks', async ({ hall }) => {
  await hall.newGame();
  await hall.send('set_options', { cardless: true });
  const { page, pages } = await printed(hall, 'kit', 'A4', 'cardless');
  expect(pages).toHaveLength(7);
  expect(pages[1]).not.toMatch(/decks|Special cards/);
  await expect(button(page, 'Small cards')).toBeHidden();
});

test('markup in any name stays text on every page and print', async ({ hall }) => {
  const evil = '<img src=x onerror=alert(1)>';
  const rules = readFileSync(new URL('../../static/rulebooks/human-stratego.toml', import.meta.url), 'utf8');
  await hall.newGame({ name: evil, rulebook_toml: rules.replace('"Spy"', `"${evil}"`) });
  await hall.send('update_players', { players: [{ id: 'Ava', name: evil }] });
  await hall.send('update_team', { team: 'red', name: `"${evil}` });
  await hall.send('set_options', { show_names: true });
  await hall.deal({ Ava: 'spy' });
  await hall.send('start_round', { force: true });
  await hall.send('lost', { player: 'Ava' });
  await hall.send('adjust', { team: 'red', points: 1, reason: evil });
  const pages = [(await printed(hall, 'kit', 'A4', 'evil')).page, (await printed(hall, 'report', 'A4', 'evil')).page];
  for (const role of ['leader', 'red', 'referee', 'scorekeeper', 'scoreboard']) pages.push(await hall.join(role));
  pages.push(await hall.device(LAPTOP));
  await pages.at(-1).goto(hall.address(`host#key=${hall.server.hostKey}`));
  for (const page of pages) {
    await expect(page.getByText(evil).filter({ visible: true }).first()).toBeVisible();
    await expect(page.locator('img')).toHaveCount(0);
  }
});

test('the largest built-in deck prints with backs in under 3 MB', async ({ hall }) => {
  await hall.newGame({ rulebook: 'scout-chits' });
  const { page } = await printed(hall, 'kit', 'A4', 'chits', async (page) => {
    await press(page, 'Large cards');
    await page.getByRole('switch', { name: 'Print backs' }).click();
  });
  await expect(page.locator('.backs > svg')).toHaveCount(250);
});

for (const rulebook of ['human-stratego', 'life-points', 'woodland']) {
  test(`six teams’ ${rulebook} kit prints with backs in under 3 MB`, async ({ hall }) => {
    await hall.newGame({ rulebook, teams: 6, evening: { players: 48, helpers: 6, minutes: 90 } });
    const { page } = await printed(hall, 'kit', 'A4', rulebook, (page) =>
      page.getByRole('switch', { name: 'Print backs' }).click(),
    );
    await expect(page.locator('.backs').first()).toBeVisible();
  });
}

test('a print page that is left open follows the rules and a replaced code, and leads back', async ({ hall }) => {
  await hall.newGame();
  const page = await hall.device(LAPTOP);
  await page.addInitScript(() => (window.print = () => (window.printed = document.querySelector('.papers').innerHTML)));
  await page.goto(hall.address(`print#game=${hall.game.id}&paper=kit&key=${hall.keyOf('leader')}`));
  await expect(page.locator('.papers')).toContainText('Colonel');
  const rules = readFileSync(new URL('../../static/rulebooks/human-stratego.toml', import.meta.url), 'utf8');
  await hall.send('set_rulebook', { rulebook_toml: rules.replace('"Colonel"', '"Ranger"') });
  await expect(page.locator('.papers')).toContainText('Ranger');

  const before = await page.locator('.papers').innerHTML();
  await hall.server.call(`games/${hall.game.id}/keys/referee`, hall.keyOf('leader'), {});
  await page.locator('[data-tap=print]').click();
  await page.waitForFunction(() => window.printed);
  expect((await page.evaluate(() => window.printed)) === before).toBe(false);
  await page.getByRole('link', { name: 'Back to the game' }).click();
  await expect(strip(page)).toHaveText('Round 1 of 4 · Getting ready');
});
