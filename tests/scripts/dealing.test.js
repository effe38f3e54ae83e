import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dealAround, drawOne, keyCards } from '../../static/js/panels/base/dealing.js';

const CARDS = [
  { id: 'general', count: 1, strength: 500, required: true },
  { id: 'spy', count: 2, strength: 250 },
  { id: 'scout', count: 9, strength: 50 },
];
const WHOLE = { general: 1, spy: 2, scout: 9 };
const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const team = (size) => Array.from({ length: size }, (_, id) => ({ id, strong_cards: 0 }));

test('the General is always dealt, and the pool is never overdrawn', () => {
  const random = seeded(1);
  for (let size = 1; size <= 15; size += 1) {
    const dealt = dealAround(team(size), CARDS, WHOLE, [], random).map(({ card }) => card.id);
    assert.equal(dealt.length, Math.min(size, 12));
    assert.ok(dealt.includes('general'));
    for (const { id, count } of CARDS) assert.ok(dealt.filter((card) => card === id).length <= count);
  }
});

test('every copy is dealt of a card that must all be caught', () => {
  const [cards, random] = [CARDS.with(1, { ...CARDS[1], capture_needs: 'all' }), seeded(4)];
  for (let size = 3; size <= 11; size += 1) {
    const dealt = dealAround(team(size), cards, WHOLE, [], random).map(({ card }) => card.id);
    assert.deepEqual(dealt.slice(0, 3), ['general', 'spy', 'spy']);
  }
});

test('over four rounds, each of twelve players gets a strong card', () => {
  const [players, random] = [team(12), seeded(2)];
  for (let round = 0; round < 4; round += 1) {
    for (const { player, card } of dealAround(players, CARDS, WHOLE, [], random))
      player.strong_cards += card.id !== 'scout';
  }
  assert.deepEqual(
    players.map((player) => player.strong_cards),
    Array(12).fill(1),
  );
});

test('a bomb that is strong goes round too, and does not stay with those who have had it', () => {
  const cards = CARDS.with(1, { id: 'bomb', count: 2, strength: 0 });
  const [players, strong, random] = [team(12), ['general', 'bomb'], seeded(2)];
  for (let round = 0; round < 4; round += 1) {
    for (const { player, card } of dealAround(players, cards, { general: 1, bomb: 2, scout: 9 }, strong, random))
      player.strong_cards += strong.includes(card.id);
  }
  assert.deepEqual(new Set(players.map((player) => player.strong_cards)), new Set([1]));
});

test('the last empty hand draws a General that is still undealt, and an empty pool gives nothing', () => {
  assert.equal(drawOne(CARDS, WHOLE, 1, seeded(3)).id, 'general');
  assert.equal(drawOne(CARDS, { general: 0, spy: 0, scout: 0 }, 1), undefined);
});

test('the key cards are the required ones, then those with an exception against one', () => {
  const duels = [{ card: 'scout' }, { card: 'scout', against: ['spy'] }, { card: 'spy', against: ['general'] }];
  assert.deepEqual(
    keyCards({ cards: [...CARDS].reverse(), duels }).map(({ id }) => id),
    ['general', 'spy'],
  );
});
