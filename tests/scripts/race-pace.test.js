import assert from 'node:assert/strict';
import { test } from 'node:test';
import { paceOf } from '../../static/js/game/race-pace.js';

const race = (cards, ...extras) => [...Array(cards).fill('cards'), ...extras].map((what) => ({ what }));

test('a race of any size shows one turn at a time, and is over within twenty seconds', () => {
  for (const cards of [0, 1, 12, 32, 54]) {
    const { times, end } = paceOf(race(cards, 'adjustment', 'flag'));
    const moments = [...times.flatMap(({ shown, scored }) => [shown, scored]), end];
    assert(moments.every((moment, place) => moment > (moments[place - 1] ?? 0)));
    assert(end < 20_000, `${cards} cards take ${end} ms`);
  }
});
