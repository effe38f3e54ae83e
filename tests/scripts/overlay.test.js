import assert from 'node:assert/strict';
import { test } from 'node:test';
import { viewAt } from '../../static/js/predict/timeline.js';

const NOW = { wall: 0, steady: 0, page: 1 };
const overlay = (view, entries, device) => viewAt(NOW, { view, receivedAt: NOW, device, inTouch: true }, entries, []);

const view = (more = {}, ava = { card: 'major' }, pool = { major: 3, scout: 8 }) => ({
  seq: 10,
  round: 1,
  answered: {},
  sides: { red: {}, blue: {} },
  phase: 'paused',
  clock: {},
  now_ms: 600_000,
  unlocked: [],
  teams: { red: { pool, players: [{ id: 'ava', ...ava }], ready: false, stopped_tracking: null } },
  ...more,
});
const entry = (id, type, fields = {}, more = {}) => ({
  command: { id, type, round: 1, player: 'ava', after_start: true, ...fields },
  state: 'waiting',
  pressed: NOW,
  ...more,
});
const shown = (view, ...entries) => {
  const { pool, players } = overlay(view, entries, 'phone').teams.red;
  return [players[0].card, pool.major, pool.scout];
};

test('a deal in play loses the old card, and a swap or a deal in set-up returns it', () => {
  assert.deepEqual(shown(view(), entry('a', 'deal', { card: 'scout' })), ['scout', 3, 7]);
  assert.deepEqual(shown(view(), entry('a', 'swap', { card: 'scout' })), ['scout', 4, 7]);
  assert.deepEqual(shown(view(), entry('a', 'deal', { card: 'scout', after_start: false })), ['scout', 4, 7]);
  assert.deepEqual(shown(view(), entry('a', 'lost')), [null, 3, 8]);
});

test('a command whose answer was lost shows once', () => {
  const includesIt = view({ answered: { phone: 'a' } }, { card: 'scout' }, { major: 3, scout: 7 });
  assert.deepEqual(shown(includesIt, entry('a', 'deal', { card: 'scout' })), ['scout', 3, 7]);
  assert.deepEqual(shown(includesIt, entry('a', 'deal', { card: 'scout' }), entry('b', 'deal', { card: 'scout' })), [
    'scout',
    3,
    6,
  ]);
});

test('a saved command shows until a view includes it, and a refused one never', () => {
  const deal = (more) => entry('a', 'deal', { card: 'scout' }, more);
  assert.deepEqual(shown(view(), deal({ state: 'saved', seq: 11 })), ['scout', 3, 7]);
  assert.deepEqual(shown(view(), deal({ state: 'saved', seq: 10 })), ['major', 3, 8]);
  assert.deepEqual(shown(view(), deal({ state: 'refused' })), ['major', 3, 8]);
});

test('a report for another round is left out', () => {
  assert.deepEqual(shown(view({ round: 2 }), entry('a', 'lost')), ['major', 3, 8]);
});

test('an undo takes back a change that the server already has', () => {
  const swapped = view(
    {},
    { card: 'scout', last_change: { report: 'a', before: 'major', returned: true } },
    { major: 4, scout: 7 },
  );
  assert.deepEqual(shown(swapped, entry('b', 'void', { report: 'a' })), ['major', 3, 8]);
});

test('undoing two saved deals to one child gives them their first card, in either order', () => {
  const changes = [
    { report: 'a', before: 'major', returned: false, at_ms: 1 },
    { report: 'b', before: 'scout', returned: false, at_ms: 2 },
  ];
  const dealt = view(
    {},
    { card: 'scout', earlier_changes: [changes[0]], last_change: changes[1] },
    { major: 3, scout: 6 },
  );
  for (const order of ['ab', 'ba'])
    assert.deepEqual(shown(dealt, ...[...order].map((report) => entry(`undo ${report}`, 'void', { report }))), [
      'major',
      3,
      8,
    ]);
});

test('a tag that is typed after its loser was dealt a new card leaves them in', () => {
  const tag = entry('b', 'tag', {
    tagger: {},
    tagged: { team: 'red', card: 'major', player: 'ava' },
    outcome: 'tagger_wins',
  });
  for (const card of ['scout', 'major']) assert.equal(shown(view(), entry('a', 'deal', { card }), tag)[0], card);
});

test('a tag puts its loser out, and its undo brings them back', () => {
  const tag = entry('a', 'tag', {
    tagger: { card: 'spy' },
    tagged: { team: 'red', card: 'major', player: 'ava' },
    outcome: 'tagger_wins',
  });
  assert.deepEqual(shown(view(), tag), [null, 3, 8]);
  assert.deepEqual(shown(view(), tag, entry('b', 'void', { report: 'a' }, { undoes: tag.command })), ['major', 3, 8]);
});

test('the pool never shows below 0, and the view itself is left alone', () => {
  const empty = view({}, { card: null }, { major: 0, scout: 8 });
  assert.deepEqual(shown(empty, entry('a', 'deal', { card: 'major' })), ['major', 0, 8]);
  assert.equal(empty.teams.red.players[0].card, null);
});

test('a hand-in adds to the pile, and its undo takes off only what was there', () => {
  const pile = (...entries) => overlay(withPile, entries, 'phone').teams.red.pile.spy;
  const withPile = view();
  withPile.teams.red.pile = { spy: 1 };
  const handIn = entry('a', 'hand_in', { team: 'red', card: 'spy' });
  const undo = entry('b', 'void', { report: 'a' }, { undoes: handIn.command });
  assert.deepEqual([pile(handIn), pile(undo), pile({ ...handIn, state: 'saved', seq: 9 }, undo)], [2, 1, 0]);
});
