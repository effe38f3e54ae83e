import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inSteadyOrder, keepPlaces, shortNames } from '../../static/js/shared/names.js';

const team = (...names) => names.map((name) => ({ id: name, name }));

test('names are alphabetical at first, and a latecomer moves nobody', () => {
  const order = (...names) => {
    keepPlaces(team(...names));
    return inSteadyOrder(team(...names)).map(({ name }) => name);
  };
  assert.deepEqual(order('Zoë', 'Ben'), ['Ben', 'Zoë']);
  assert.deepEqual(order('Zoë', 'Ben', 'Ava'), ['Ben', 'Zoë', 'Ava']);
});

test('a long name is cut to an initial only where that is clear', () => {
  const names = ['Noah Williams', 'Lucas van der Berg', 'Kim Lee', 'Samuel Adams', 'Samuel Abbott'];
  assert.deepEqual(names.map(shortNames(team(...names))), [
    'Noah W.',
    'Lucas B.',
    'Kim Lee',
    'Samuel Adams',
    'Samuel Abbott',
  ]);
});
