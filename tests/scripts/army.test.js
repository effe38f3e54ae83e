import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sensibleArmy } from '../../static/js/floor/army.js';

const CARDS = [
  { id: 'flag', count: 1, moves: 'none', capture: 'wins_round' },
  { id: 'bomb', count: 6, moves: 'none', capture: null },
  { id: 'scout', count: 8, moves: 'line', capture: null },
  { id: 'sergeant', count: 25, moves: 'step', capture: null },
];

test('a random army is whole, guards its flag at the back, and can move at the front', () => {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let n = 0; n < 100; n += 1) {
    const team = n % 2 ? 'red' : 'blue';
    const placed = sensibleArmy(CARDS, team, random);
    const army = team === 'red' ? placed : placed.toReversed();
    for (const { id, count } of CARDS) assert.equal(army.filter((card) => card === id).length, count);
    const flag = army.indexOf('flag');
    assert.ok(flag < 10);
    assert.deepEqual([army[flag - 1], army[flag + 1], army[flag + 10]], ['bomb', 'bomb', 'bomb']);
    assert.ok(!army.slice(30).includes('bomb'));
  }
});
