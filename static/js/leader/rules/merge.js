// Joins two people's changes to the same rulebook.

import { withoutHiddenSettings } from './hidden-settings.js';

/** @import {Rulebook} from '../../game/types.js' */

/** @type {(a: unknown, b: unknown) => boolean} */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Their rules, with all that mine changed from `base`. Where both changed one setting, mine stands.
 * @param {Rulebook} base
 * @param {Rulebook} mine
 * @param {Rulebook} theirs
 * @returns {Rulebook}
 */
export function merged(base, mine, theirs) {
  const cards = mergedList(base.cards, mine.cards, theirs.cards, (card) => card.id);
  const exists = (/** @type {string} */ id) => cards.some((card) => card.id === id);
  const duels = mergedList(base.duels, mine.duels, theirs.duels, (row) => JSON.stringify(row))
    .map((row) => ({ ...row, against: row.against && row.against.filter(exists) }))
    .filter((row) => exists(row.card) && row.against?.length !== 0);
  return withoutHiddenSettings({ ...mergedFields(base, mine, theirs), cards, duels });
}

/**
 * @template {object} T
 * @param {T} base
 * @param {T} mine
 * @param {T} theirs
 * @returns {T}
 */
function mergedFields(base, mine, theirs) {
  const result = { ...theirs };
  for (const key of /** @type {(keyof T)[]} */ (Object.keys({ ...base, ...mine })))
    if (!same(base[key], mine[key])) result[key] = mine[key];
  return result;
}

/**
 * What either side removed goes, unless the other changed it. What either added keeps its place.
 * @template {object} T
 * @param {T[]} base
 * @param {T[]} mine
 * @param {T[]} theirs
 * @param {(item: T) => string} keyOf
 * @returns {T[]}
 */
function mergedList(base, mine, theirs, keyOf) {
  const [before, own, other] = [base, mine, theirs].map((list) => new Map(list.map((item) => [keyOf(item), item])));
  const isReordered = !same(
    [...own.keys()].filter((key) => before.has(key)),
    [...before.keys()].filter((key) => own.has(key)),
  );
  const [order, rest] = (isReordered ? [own, other] : [other, own]).map((items) => [...items.keys()]);
  rest.forEach((key, place) => order.includes(key) || order.splice(order.indexOf(rest[place - 1]) + 1, 0, key));
  return order.flatMap((key) => {
    const [was, ours, yours] = [before.get(key), own.get(key), other.get(key)];
    if (was && ours && yours) return [mergedFields(was, ours, yours)];
    const only = ours ?? yours;
    return only && !same(only, was) ? [only] : [];
  });
}
