import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deckMisfit, lateRoundsFor, strandedCards } from '../../static/js/leader/rules/fit.js';
import { merged } from '../../static/js/leader/rules/merge.js';

const card = (id, more) => ({ id, count: 10, points: 50, unlock: null, ...more });
const beats = (card, ...against) => ({ card, against, result: 'wins' });
const BASE = { rounds: 4, swaps: true, cards: ['a', 'b', 'c'].map((id) => card(id)), duels: [beats('a', 'b', 'c')] };

function changed(change) {
  const rules = JSON.parse(JSON.stringify(BASE));
  change(rules);
  return rules;
}

test('two devices’ changes are joined as if one had made both', () => {
  const changes = [
    (rules) => (rules.rounds = 3),
    (rules) => (rules.swaps = false),
    ({ cards }) => (cards.find(({ id }) => id === 'a').count = 1),
    ({ cards }) => (cards.find(({ id }) => id === 'a').points = 9),
    ({ cards }) => cards.splice(0, 2, cards[1], cards[0]),
    ({ cards }) => cards.push(card('d')),
    ({ duels }) => duels.unshift(beats('b', 'a')),
  ];
  for (const mine of changes)
    for (const theirs of changes.filter((change) => change !== mine))
      assert.deepEqual(
        merged(BASE, changed(mine), changed(theirs)),
        changed((rules) => [theirs(rules), mine(rules)]),
      );
});

test('a removed card takes its exceptions along, unless the other device changed it', () => {
  const without = { ...BASE, cards: BASE.cards.slice(0, 2), duels: [beats('a', 'b')] };
  assert.deepEqual(
    merged(
      BASE,
      changed(({ duels }) => duels.unshift(beats('b', 'c'))),
      without,
    ),
    without,
  );
  const dearer = changed(({ cards }) => (cards[2].points = 99));
  assert.deepEqual(merged(BASE, without, dearer).cards, dearer.cards);
});

test('where both changed one setting, the device that saves last has its way', () => {
  assert.equal(merged(BASE, { ...BASE, rounds: 2 }, { ...BASE, rounds: 6 }).rounds, 2);
});

test('late cards follow the last rounds', () => {
  for (const [rounds, last, expected] of [
    [[3, 4], 3, [2, 3]],
    [[4], 3, [3]],
    [[3, 4], 1, [1]],
    [[3, 4], 6, [5, 6]],
    [[2], 6, [2]],
    [[3], 2, [2]],
    [[1, 2, 3, 4], 5, [1, 2, 3, 4, 5]],
    [[5], 5, [5]],
  ])
    assert.deepEqual(lateRoundsFor(rounds, 4, last), expected);
});

test('a late card is stranded only if no round will release it', () => {
  const rules = { cards: [card('a', { unlock: { rounds: [3, 4] } }), card('h', { unlock: { rounds: [4] } })] };
  const stranded = (rounds, ...planned) =>
    strandedCards({ rounds, plan: { late_cards: planned.map((card) => ({ card })) } }, rules).map(({ id }) => id);
  assert.deepEqual([stranded(4), stranded(3), stranded(2), stranded(2, 'h')], [[], ['h'], ['a', 'h'], ['a']]);
});

test('a deck is too small under two cards a player, and after round 1 under one', () => {
  const short = (size, round, mode = 'field') =>
    deckMisfit(
      { mode, round, sides: { blue: {} }, teams: { blue: { players: Array(size).fill({ status: 'playing' }) } } },
      BASE,
    );
  assert.deepEqual([short(0, 1), short(15, 1), short(30, 2), short(40, 1, 'floor')], [null, null, null, null]);
  assert.deepEqual(
    [short(16, 1), short(31, 2)],
    [
      { cards: 30, players: 16 },
      { cards: 30, players: 31 },
    ],
  );
});

test('with a jail a deck should have one card for each player of the larger team', () => {
  const offered = (count, size, round = 1, more = {}) =>
    deckMisfit(
      {
        mode: 'field',
        round,
        sides: { blue: {} },
        teams: { blue: { players: Array(size).fill({ status: 'playing' }) } },
      },
      { on_loss: 'jail', cards: [card('a', { count, ...more })] },
    ) !== null;
  assert.deepEqual([offered(16, 17), offered(16, 16), offered(16, 15), offered(16, 0)], [true, false, true, false]);
  assert.deepEqual([offered(5, 3), offered(100, 120)], [false, false], 'no fit could do better');
  assert.deepEqual([offered(16, 15, 2), offered(16, 15, 2, { capture_needs: 'all' })], [false, true]);
});

test('merging drops what was set on a flag or a capture that the other side removed', () => {
  const base = { flag_points: 5, flag_wins: false, cards: [card('a', { capture: 'wins_round' })], duels: [] };
  const set = { ...base, flag_wins: true, flag_carried: true, cards: [{ ...base.cards[0], capture_needs: 'all' }] };
  const removed = { ...base, flag_points: null, on_loss: 'jail', cards: [card('a', { capture: null })] };
  for (const rules of [merged(base, set, removed), merged(base, removed, set)])
    assert.deepEqual(JSON.parse(JSON.stringify(rules)), { ...removed, flag_carried: false });
});

test('the number of flags goes when the other device has taken the flag away', () => {
  const base = { ...BASE, flag_points: 750, flag_wins: false, flag_carried: false };
  const theirs = { ...base, flag_points: null };
  assert.deepEqual(merged(base, { ...base, flags: 2, flag_ends_round: false }, theirs), theirs);
});

test('joined rules keep no setting that the other device’s change has hidden', () => {
  const base = { ...BASE, flag_points: 750, flag_wins: false, on_loss: 'life' };
  const mine = { ...base, flag_wins: true, cards: base.cards.map((card) => ({ ...card, lives: 5 })) };
  const theirs = { ...base, flag_ends_round: false, on_loss: 'new_card' };
  assert.deepEqual(merged(base, mine, theirs), theirs);
});
