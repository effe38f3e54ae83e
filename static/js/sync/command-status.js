// What has become of a command that this device sent.

/** @import {OutboxEntry, View} from '../game/types.js' */

/**
 * It is `waiting` until the view includes it, and `gone` once it is refused, undone by anyone, or too old to be kept.
 * @typedef {'waiting' | 'saved' | 'gone'} Fate
 */

/**
 * This device's commands, in order, without those that were refused or that it has undone.
 * @param {OutboxEntry[]} entries
 */
export function standingCommands(entries) {
  const taken = entries.filter(({ state }) => state !== 'refused').map(({ command }) => command);
  const undone = new Set(
    taken.map((command) =>
      command.type === 'void' ? command.report : command.type === 'undo_roster' && command.command,
    ),
  );
  return taken.filter(({ id }) => !undone.has(id));
}

/**
 * @param {string} id
 * @param {OutboxEntry[]} entries
 * @param {View} view
 * @returns {Fate}
 */
export function statusOf(id, entries, view) {
  const entry = entries.find(({ command }) => command.id === id);
  if (!entry || view.undone?.includes(id) || !standingCommands(entries).includes(entry.command)) return 'gone';
  return entry.state === 'waiting' || (entry.seq ?? 0) > view.seq ? 'waiting' : 'saved';
}
