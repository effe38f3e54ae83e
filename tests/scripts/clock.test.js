import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatClock, project, since } from '../../static/js/game/clock.js';

const view = (phase, startsIn = null) => ({
  phase,
  now_ms: 0,
  ended_by: null,
  unlocked: [],
  clock: { remaining_ms: 900_000, running: phase === 'running', starts_in_ms: startsIn },
  plan: { late_cards: [{ card: 'atom-bomb', at_remaining_ms: 300_000 }] },
});
const state = ({ phase, clock, unlocked }) => [phase, clock.remaining_ms, unlocked.length];

test('a phone out of range starts, unlocks and ends the round from its deadlines', () => {
  const scheduled = view('setup', 60_000);
  assert.equal(project(scheduled, 59_000).clock.starts_in_ms, 1000);
  assert.deepEqual(state(project(scheduled, 659_999)), ['running', 300_001, 0]);
  assert.deepEqual(state(project(scheduled, 660_000)), ['running', 300_000, 1]);
  assert.deepEqual(state(project(scheduled, 2_000_000)), ['counting', 0, 1]);
});

test('a paused or unstarted round stands still', () => {
  for (const phase of ['setup', 'paused']) assert.deepEqual(state(project(view(phase), 1e7)), [phase, 900_000, 0]);
});

test('an age counts sleep, and survives a date that is set back', () => {
  const then = { wall: 1_000_000, steady: 0, page: 1 };
  assert.equal(since(then, { wall: 1_060_000, steady: 500, page: 1 }), 60_000);
  assert.equal(since(then, { wall: 5, steady: 500, page: 1 }), 500);
  assert.equal(since(then, { wall: 5, steady: 500, page: 2 }), 0);
});

test('the face shows 0:00 only when time is up', () => {
  assert.deepEqual([0, 1, 59_001, 900_000].map(formatClock), ['0:00', '0:01', '1:00', '15:00']);
});
