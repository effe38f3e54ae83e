import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openPlan, planSheet } from '../../static/js/leader/round/plan.js';
import { clearAllState, clearEndedState, pageState } from '../../static/js/ui/state.js';

const MESSAGES = { 'round-numbered': 'Round', 'leader-sent-plan': 'Planned' };
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify({ messages: MESSAGES, forms: {} }) }) };

const SET_UP = { round: 1, reopenings: 0, phase: 'setup' };

test('state is cleared when its scope ends, and all but the place when names are erased', () => {
  const scopes = ['place', 'page', 'round', 'phase'];
  const pieces = scopes.map((scope) => pageState(scope, () => ({ name: null })));
  const keptThrough = (change) => {
    clearEndedState(SET_UP);
    for (const piece of pieces) piece.name = 'Ava';
    change();
    return scopes.filter((_, place) => pieces[place].name === 'Ava');
  };
  const keptAt = (more) => keptThrough(() => clearEndedState({ ...SET_UP, ...more }));
  assert.deepEqual(keptAt({}), scopes);
  assert.deepEqual(keptAt({ phase: 'running' }), ['place', 'page', 'round']);
  assert.deepEqual(keptAt({ phase: 'running', reopenings: 1 }), ['place', 'page']);
  assert.deepEqual(keptAt({ round: 2 }), ['place', 'page']);
  assert.deepEqual(keptThrough(clearAllState), ['place']);
});

test('the sheet for a round’s plan sends what was typed, and closes once the round has started', () => {
  const sent = [];
  const view = { ...SET_UP, rounds: 4, plan: { length_ms: 900_000, flag_points: 750, late_cards: [] } };
  const scene = { view, book: { rulebook: { cards: [] } }, send: (_, action) => sent.push(action) };
  clearEndedState(view);
  openPlan();
  planSheet(scene).save({ minutes: '5', flag: '100' });
  assert.deepEqual(sent, [
    { type: 'plan_round', length_ms: 300_000, flag_points: 100, late_cards: [], last_minutes: {}, last: false },
  ]);
  openPlan();
  assert.equal(planSheet(scene).minutes, 15);
  clearEndedState({ ...view, phase: 'running' });
  assert.equal(planSheet(scene), null);
});
