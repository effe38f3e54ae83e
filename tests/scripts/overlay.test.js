import assert from 'node:assert/strict';
import { test } from 'node:test';
import { overlay } from '../../static/js/shared/overlay.js';

const view = (more = {}, ava = { card: 'major' }, pool = { major: 3, scout: 8 }) => ({
  seq: 10,
  round: 1,
  answered: {},
  teams: { red: { pool, players: [{ id: 'ava', ...ava }], ready: false, stopped_tracking: null } },
  ...more,
});
const tap = (id, type, fields = {}, more = {}) => ({
  command: { id, type, round: 1, player: 'ava', after_start: true, ...fields },
  state: 'waiting',
  ...more,
});
const shown = (view, ...taps) => {
  const { pool, players } = overlay(view, taps, 'phone').teams.red;
  return [players[0].card, pool.major, pool.scout];
};

test('a deal in play loses the old card, and a swap or a deal in set-up returns it', () => {
  assert.deepEqual(shown(view(), tap('a', 'deal', { card: 'scout' })), ['scout', 3, 7]);
  assert.deepEqual(shown(view(), tap('a', 'swap', { card: 'scout' })), ['scout', 4, 7]);
  assert.deepEqual(shown(view(), tap('a', 'deal', { card: 'scout', after_start: false })), ['scout', 4, 7]);
  assert.deepEqual(shown(view(), tap('a', 'lost')), [null, 3, 8]);
});

test('a command whose answer was lost shows once', () => {
  const includesIt = view({ answered: { phone: 'a' } }, { card: 'scout' }, { major: 3, scout: 7 });
  assert.deepEqual(shown(includesIt, tap('a', 'deal', { card: 'scout' })), ['scout', 3, 7]);
  assert.deepEqual(shown(includesIt, tap('a', 'deal', { card: 'scout' }), tap('b', 'deal', { card: 'scout' })), [
    'scout',
    3,
    6,
  ]);
});

test('a saved command shows until a view includes it, and a refused one never', () => {
  const deal = (more) => tap('a', 'deal', { card: 'scout' }, more);
  assert.deepEqual(shown(view(), deal({ state: 'saved', seq: 11 })), ['scout', 3, 7]);
  assert.deepEqual(shown(view(), deal({ state: 'saved', seq: 10 })), ['major', 3, 8]);
  assert.deepEqual(shown(view(), deal({ state: 'refused' })), ['major', 3, 8]);
});

test('a report for another round is left out', () => {
  assert.deepEqual(shown(view({ round: 2 }), tap('a', 'lost')), ['major', 3, 8]);
});

test('an undo takes back a change that the server already has', () => {
  const swapped = view(
    {},
    { card: 'scout', last_change: { report: 'a', before: 'major', returned: true } },
    { major: 4, scout: 7 },
  );
  assert.deepEqual(shown(swapped, tap('b', 'void', { report: 'a' })), ['major', 3, 8]);
});

test('a tag puts its loser out, and its undo brings them back', () => {
  const tag = tap('a', 'tag', {
    tagger: { card: 'spy' },
    tagged: { card: 'major', player: 'ava' },
    outcome: 'tagger_wins',
  });
  assert.deepEqual(shown(view(), tag), [null, 3, 8]);
  assert.deepEqual(shown(view(), tag, tap('b', 'void', { report: 'a' }, { undoes: tag.command })), ['major', 3, 8]);
});

test('the pool never shows below 0, and the view itself is left alone', () => {
  const empty = view({}, { card: null }, { major: 0, scout: 8 });
  assert.deepEqual(shown(empty, tap('a', 'deal', { card: 'major' })), ['major', 0, 8]);
  assert.equal(empty.teams.red.players[0].card, null);
});

test('a hand-in adds to the pile, and its undo takes off only what was there', () => {
  const pile = (...taps) => overlay(withPile, taps, 'phone').teams.red.pile.spy;
  const withPile = view();
  withPile.teams.red.pile = { spy: 1 };
  const handIn = tap('a', 'hand_in', { team: 'red', card: 'spy' });
  const undo = tap('b', 'void', { report: 'a' }, { undoes: handIn.command });
  assert.deepEqual([pile(handIn), pile(undo), pile({ ...handIn, state: 'saved', seq: 9 }, undo)], [2, 1, 0]);
});
