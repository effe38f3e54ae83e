import assert from 'node:assert/strict';
import { test } from 'node:test';
import { viewAt } from '../../static/js/predict/timeline.js';
import { canUndoRosterChange, rosterUndoWarnings } from '../../static/js/shell/undo.js';

const MESSAGES = {
  'frame-undo-import-cards': 'cards',
  'frame-undo-import-edits': 'edits',
  'frame-undo-shuffle-cards': 'deal',
};
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify({ messages: MESSAGES, forms: {} }) }) };

const IMPORT = { id: 'i', type: 'add_players', round: 1, players: [{ id: 'mum' }] };
const SHUFFLE = { id: 's', type: 'even_teams', round: 1 };
const view = (more = {}, holder = '') => ({
  role: 'leader',
  phase: 'setup',
  round: 1,
  answered: {},
  sides: { red: {}, blue: {} },
  teams: {
    red: { pool: { spy: 1 }, players: ['ava', 'mum'].map((id) => ({ id, card: id === holder ? 'spy' : null })) },
  },
  ...more,
});

test('the leader is offered an undo until there has been play, and for the latest shuffle only', () => {
  for (const change of [IMPORT, SHUFFLE]) {
    assert.equal(canUndoRosterChange(change, view({}, 'mum'), []), true);
    for (const more of [{ role: 'captain' }, { phase: 'running' }, { phase: 'finished' }, { round: 2 }])
      assert.equal(canUndoRosterChange(change, view(more), []), false);
  }
  assert.equal(canUndoRosterChange(SHUFFLE, view(), [SHUFFLE]), false);
  const latecomer = { ...IMPORT, after_start: true };
  assert.equal(canUndoRosterChange(latecomer, view({ phase: 'running' }, 'ava'), []), true);
  assert.equal(canUndoRosterChange(latecomer, view({ phase: 'running' }, 'mum'), []), false);
});

test('an undo asks first only where it would take cards or edits with it', () => {
  assert.deepEqual(rosterUndoWarnings(IMPORT, view({}, 'ava'), []), []);
  assert.deepEqual(rosterUndoWarnings(IMPORT, view({}, 'mum'), [{ type: 'update_players' }]), ['cards', 'edits']);
  assert.deepEqual(rosterUndoWarnings(SHUFFLE, view(), []), []);
  assert.deepEqual(rosterUndoWarnings(SHUFFLE, view({}, 'ava'), []), ['deal']);
});

test('out of range, an undone import leaves the roster and its cards go back', () => {
  const undo = { command: { id: 'u', type: 'undo_roster', command: 'i', round: 1 }, undoes: IMPORT, state: 'waiting' };
  const now = { wall: 0, steady: 0, page: 1 };
  const last = view({ clock: {}, now_ms: 0, unlocked: [] }, 'mum');
  const known = { view: last, receivedAt: now, device: 'phone', inTouch: false };
  assert.deepEqual(viewAt(now, known, [{ ...undo, pressed: now }], []).teams.red, {
    pool: { spy: 2 },
    players: [{ id: 'ava', card: null }],
  });
});
