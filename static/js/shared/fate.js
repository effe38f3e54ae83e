// What has become of a command that this device sent.

/** @import {OutboxEntry, View} from './types.js' */

/**
 * It is `waiting` until the view includes it, and `gone` once it is refused, undone by anyone, or too old to be kept.
 * @typedef {'waiting' | 'saved' | 'gone'} Fate
 */

/**
 * @param {string} id
 * @param {OutboxEntry[]} entries
 * @param {View} view
 * @returns {Fate}
 */
export function fateOf(id, entries, view) {
  const kept = entries.filter(({ state }) => state !== 'refused');
  const entry = kept.find(({ command }) => command.id === id);
  const isUndone =
    view.undone?.includes(id) || kept.some(({ command }) => command.type === 'void' && command.report === id);
  if (!entry || isUndone) return 'gone';
  return entry.state === 'waiting' || (entry.seq ?? 0) > view.seq ? 'waiting' : 'saved';
}
