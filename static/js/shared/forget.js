// Clears a game's names off this device, once the leader has erased them.

import { LocalStore } from './storage.js';
import { t } from './text.js';

/** @import {Command, OutboxEntry, View} from './types.js' */

/**
 * Covers every role that this browser has had in the game. An unsent report is kept, with its typed text replaced.
 * @param {string} game
 * @param {View} view
 * @returns {boolean} Whether the view has an erasure that this device had not applied yet.
 */
export function forgetNames(game, view) {
  if (view.erased_seq === 0 || erasures.get(game) === view.erased_seq) return false;
  // Other things are stored under the game too. They have none of these fields, and are left alone.
  /** @type {LocalStore<Partial<OutboxEntry> & {view?: View}>} */
  const store = new LocalStore(game);
  for (const key of store.keys()) {
    const item = store.get(key) ?? {};
    if (item.command && item.state === 'waiting')
      store.set(key, { ...item, label: t('frame-erased-label'), command: withoutNames(item.command) });
    else if (item.command || (item.view && item.view.erased_seq < view.erased_seq)) store.delete(key);
  }
  erasures.set(game, view.erased_seq);
  return true;
}

/** @type {LocalStore<number>} */
const erasures = new LocalStore('erased');

/**
 * @param {Command} command
 * @returns {Command}
 */
function withoutNames(command) {
  const name = t('frame-erased-name');
  if (command.type === 'adjust') return { ...command, reason: t('frame-erased-reason') };
  if (command.type === 'add_players')
    return { ...command, players: command.players.map((player) => ({ ...player, name })) };
  if (command.type === 'update_players')
    return { ...command, players: command.players.map((player) => ({ ...player, name: player.name && name })) };
  return command;
}
