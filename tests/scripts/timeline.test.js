import assert from 'node:assert/strict';
import { test } from 'node:test';
import { signalBetween } from '../../static/js/game/signals.js';
import { nextSteps, stepsKept } from '../../static/js/predict/heard-steps.js';
import { viewAt } from '../../static/js/predict/timeline.js';
import { canUndo, requiredCardIn, whistleSince } from '../../static/js/shell/undo.js';

const MINUTE = 60_000;
const cards = [
  { id: 'general', count: 1, required: true, unlock: null },
  { id: 'atom-bomb', count: 1, unlock: { rounds: [3, 4], last_minutes: 5 } },
  { id: 'hydrogen-bomb', count: 1, unlock: { rounds: [4], last_minutes: 2 } },
];
const book = { rulebook: { round_minutes: 15, flag_points: 750, cards } };
const BOMB = { card: 'atom-bomb', at_remaining_ms: 5 * MINUTE };
const at = (ms) => ({ wall: ms, steady: ms, page: 1 });

const view = (phase, { left = 15 * MINUTE, startsIn = null, ...more } = {}) => ({
  role: 'captain',
  team: 'red',
  seq: 10,
  answered: {},
  round: 1,
  rounds: 4,
  phase,
  ended_by: null,
  roll_call: null,
  unlocked: [],
  plan: { length_ms: 15 * MINUTE, late_cards: [BOMB] },
  now_ms: 60 * MINUTE,
  clock: { remaining_ms: left, running: phase === 'running', starts_in_ms: startsIn },
  sides: { red: {}, blue: {} },
  teams: { red: { pool: {}, pile: {}, players: [{ id: 'ava', card: 'general' }], base_phone: null } },
  ...more,
});
const entry = (type, ms, fields = {}, more = {}) => ({
  command: { id: `${type} ${ms}`, type, round: 1, ...fields },
  pressed: at(ms),
  state: 'waiting',
  ...more,
});
const step = (kind, ms, round = 1) => ({ kind, round, at: at(ms) });
/** The view was received at time 0. */
const shown = (last, now, entries = [], steps = []) =>
  viewAt(at(now), { view: last, receivedAt: at(0), book, inTouch: false, device: 'phone' }, entries, steps);
const state = ({ phase, clock }) => [phase, clock.remaining_ms / MINUTE];

test('a whistle counts once, whether it is waiting, saved or already in the view', () => {
  const whistles = (more) => [entry('pause', -3 * MINUTE, {}, more), entry('resume', -MINUTE, {}, more)];
  const [without, including] = [view('running', { left: 8 * MINUTE }), view('running', { left: 10 * MINUTE })];
  assert.deepEqual(state(shown(without, MINUTE, whistles())), ['running', 9]);
  assert.deepEqual(state(shown(without, MINUTE, whistles({ state: 'saved', seq: 11 }))), ['running', 9]);
  assert.deepEqual(state(shown(including, MINUTE, whistles({ state: 'saved', seq: 10 }))), ['running', 9]);
  const answered = { phone: whistles()[1].command.id };
  assert.deepEqual(state(shown({ ...including, answered }, MINUTE, whistles())), ['running', 9]);
});

test('a whistle for the floor game, or for another round, moves no clock', () => {
  assert.equal(shown(view('setup', { floor: {} }), MINUTE, [entry('start_round', 0)]).phase, 'setup');
  assert.equal(shown(view('running', { floor: {} }), MINUTE, [entry('end_round', 0)]).phase, 'running');
  assert.equal(shown(view('setup', { round: 2 }), MINUTE, [entry('start_round', 0)]).phase, 'setup');
});

test('whistles that were only heard start, set and stop the clock', () => {
  const steps = [step('start', MINUTE), step('release', 3 * MINUTE), step('end', 4 * MINUTE)];
  const after = (count) => shown(view('setup'), 5 * MINUTE, [], steps.slice(0, count));
  assert.deepEqual([1, 2, 3].map(after).map(state), [
    ['running', 11],
    ['running', 3],
    ['counting', 4],
  ]);
  assert.deepEqual([after(1).unlocked, after(2).unlocked], [[], ['atom-bomb']]);
});

test('a phone that missed a pause can play on after its clock has run out', () => {
  assert.deepEqual(nextSteps(shown(view('running'), 16 * MINUTE), false), ['overtime', 'next_round']);
  assert.deepEqual(state(shown(view('running'), 20 * MINUTE, [], [step('overtime', 16 * MINUTE)])), ['running', 0]);
});

test('a phone that is cut off in any state can go on to each later job', () => {
  let seed = 13;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const states = [
    view('setup'),
    view('setup', { startsIn: 2 * MINUTE }),
    view('running', { left: 9 * MINUTE }),
    view('paused', { left: 9 * MINUTE }),
    view('paused', { left: 0 }),
    view('counting', { left: 0, ended_by: 'time' }),
    view('counting', { ended_by: 'flag' }),
    view('finished'),
  ];
  const taken = new Set();
  const starts = states.flatMap((last) =>
    [null, { alarm: true }, { alarm: false }].flatMap((call) =>
      [1, 2, 3, 4].flatMap((round) =>
        ['captain', 'referee', 'scorekeeper'].map((role) => ({ ...last, roll_call: call, round, role })),
      ),
    ),
  );
  for (const [place, last] of starts.entries()) {
    const [steps, played] = [[], new Set()];
    let now = 0;
    const current = () => shown(last, now, [], steps);
    while (current().round <= 5) {
      const before = current();
      const offered = nextSteps(before, false);
      if (before.phase === 'finished' && !before.roll_call) break;
      assert.ok(offered.length > 0 && steps.length < 200, `walk ${place} is stuck in ${before.phase}`);
      if (before.phase === 'running') {
        played.add(before.round);
        const isLocked = before.plan.late_cards.length > before.unlocked.length;
        if (!before.roll_call) assert.equal(offered.includes('release'), isLocked, `walk ${place}`);
      }
      const kind = offered[below(offered.length)];
      taken.add(kind);
      steps.push(step(kind, now, before.round));
      const after = current();
      assert.equal(after.roll_call, null, `walk ${place}`);
      if (after.phase !== before.phase) assert.ok(after.assumed, `walk ${place} states ${after.phase} as a fact`);
      if (kind === 'release') assert.equal(after.unlocked.length, before.unlocked.length + 1, `walk ${place}`);
      if (kind === 'start') played.add(after.round);
      now += [0, 1000, MINUTE, 20 * MINUTE][below(4)];
    }
    if (last.phase === 'finished') continue;
    for (let round = last.round + 1; round <= 5; round++) assert.ok(played.has(round), `walk ${place} skips ${round}`);
  }
  assert.equal(taken.size, 8);
});

test('a phone keeps its steps until the server has heard from the leader since them', () => {
  const steps = [step('start', MINUTE), step('end', 9 * MINUTE), step('next_round', 11 * MINUTE)];
  const kept = (silent) => stepsKept(steps, silent * MINUTE, at(12 * MINUTE));
  assert.deepEqual([12, 5, 0.5].map(kept), [steps, steps.slice(1), []]);
});

test('a fresh view of an earlier round does not take a phone back to it, or hide the deals that the server keeps', () => {
  const steps = [step('start', -9 * MINUTE), step('end', -5 * MINUTE), step('next_round', -3 * MINUTE)];
  const dealt = entry('deal', -MINUTE, { round: 2, player: 'ava', card: 'atom-bomb' }, { state: 'saved', seq: 10 });
  for (const fresh of [view('setup'), view('running', { left: 6 * MINUTE })]) {
    const now = shown({ ...fresh, answered: { phone: dealt.command.id } }, MINUTE, [dealt], steps);
    assert.deepEqual([now.round, now.phase, now.teams.red.players[0].card], [2, 'setup', 'atom-bomb']);
  }
});

test('a pause that a helper heard holds, even after the server’s clock has run out', () => {
  const ranOut = view('counting', { left: 0, ended_by: 'time', ran_out_at_ms: 58 * MINUTE });
  const steps = [step('pause', -6 * MINUTE), step('resume', -MINUTE)];
  assert.deepEqual(state(shown(ranOut, MINUTE, [], steps)), ['running', 2]);
});

test('a helper in range goes by ear only while the leader is out of range', () => {
  assert.deepEqual([nextSteps(view('setup'), false), nextSteps(view('setup'), true)], [['start'], []]);
});

test('only a whistle that is news is signalled', () => {
  const signal = (...views) => signalBetween(...views.map((view) => ({ view, inTouch: true, at: 0 })))?.kind;
  const [setup, running, late] = [view('setup'), view('running'), { heard_late: true }];
  const released = (left, more) => view('running', { left, unlocked: ['atom-bomb'], ...more });
  assert.equal(signal(setup, running), 'start');
  assert.equal(signal(setup, view('running', late)), undefined);
  assert.equal(signal(setup, view('running', { left: 9 * MINUTE })), undefined);
  assert.equal(signal(running, view('counting')), 'over');
  assert.equal(signal(running, view('counting', late)), undefined);
  assert.equal(signal(running, released(5 * MINUTE, late)), 'release');
  assert.equal(signal(running, released(3 * MINUTE, late)), undefined);
  assert.equal(signal(running, released(5 * MINUTE, { assumed: 'by_ear' })), undefined);
  assert.equal(signal(running, view('paused', { roll_call: { alarm: true } })), 'come_in');
  assert.equal(signal(view('counting'), view('counting', { roll_call: { alarm: false } })), undefined);
  const short = { left: 5 * MINUTE, plan: { length_ms: 5 * MINUTE, late_cards: [BOMB] } };
  assert.equal(signal(view('setup', short), released(5 * MINUTE, short)), 'start');
  assert.equal(signal(view('running', short), released(5 * MINUTE, short)), undefined);
});

test('an undo is offered only where it would be taken, and asks across a whistle or for the General', () => {
  const [opening, loss] = [entry('deal', 1, { card: 'general' }), entry('lost', 5, { after_start: true })];
  const replaced = view('running');
  replaced.teams.red.base_phone = 'another';
  const views = [view('counting'), view('setup', { round: 2 }), view('finished'), replaced];
  assert.deepEqual(
    views.map((view) => canUndo(loss.command, view, 'phone')),
    [true, false, false, false],
  );
  assert.deepEqual(
    [view('setup'), view('running')].map((view) => whistleSince(opening, view, null)),
    [null, 'start'],
  );
  assert.deepEqual(
    [4, 6].map((ms) => whistleSince(loss, view('counting'), at(ms))),
    [null, 'end'],
  );
  assert.deepEqual(
    [opening, loss].map(({ command }) => requiredCardIn([command], view('setup'), book)?.id),
    ['general', undefined],
  );
});
