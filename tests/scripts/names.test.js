import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inSteadyOrder, keepPlaces, shortNames } from '../../static/js/game/names.js';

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

test('middle names go where the first and last tell players apart', () => {
  const names = ['Ana Maria Gomez', 'Ana Lucia Garcia', 'Jon Paul Smith', 'Jon Peter Smith'];
  assert.deepEqual(names.map(shortNames(team(...names))), ['Ana Gomez', 'Ana Garcia', ...names.slice(2)]);
});

test('a shuffle or a new round makes one alphabetical run, and a move between teams does not', () => {
  const order = (round, ...teams) => {
    const lists = teams.map((letters) => team(...letters));
    for (const players of lists) keepPlaces(players, round);
    return lists.map((players) => inSteadyOrder(players).reduce((letters, { name }) => letters + name, ''));
  };
  assert.deepEqual(order(1, 'DCBA', 'HGFE'), ['ABCD', 'EFGH']);
  assert.deepEqual(order(1, 'DCB', 'HGFEA'), ['BCD', 'EFGHA']);
  assert.deepEqual(order(1, 'DCAH', 'GFEB'), ['ACDH', 'BEFG']);
  assert.deepEqual(order(1, 'DCH', 'GFEBA'), ['CDH', 'BEFGA']);
  assert.deepEqual(order(2, 'DCH', 'GFEBA'), ['CDH', 'ABEFG']);
});
