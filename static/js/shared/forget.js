// Clears a game's names off this device, once the leader has erased them.

import { LocalStore } from './storage.js';
import { t } from './text.js';

/** @import {OutboxEntry, View} from './types.js' */

/**
 * Covers every role that this browser has had in the game. An unsent report is kept, with its typed text replaced.
 * @param {string} game
 * @param {View} view
 * @returns {boolean} Whether the view has an erasure that this device had not applied yet.
 */
export function forgetNames(game, view) {
  if (view.erased_seq === 0 || erasures.get(game) === view.erased_seq) return false;
  /** @type {LocalStore<any>} */
  const store = new LocalStore(game);
  for (const key of store.keys()) {
    const item = store.get(key);
    if (item.state === 'waiting') store.set(key, withoutNames(item));
    else if (item.command || item.view?.erased_seq < view.erased_seq) store.delete(key);
  }
  erasures.set(game, view.erased_seq);
  return true;
}

/** @type {LocalStore<number>} */
const erasures = new LocalStore('erased');

/** @param {OutboxEntry} entry */
function withoutNames(entry) {
  const { players, reason } = entry.command;
  const nameless = players?.map((/** @type {{name?: string}} */ player) => ({
    ...player,
    name: player.name && t('frame-erased-name'),
  }));
  return {
    ...entry,
    label: t('frame-erased-label'),
    command: { ...entry.command, players: nameless, reason: reason && t('frame-erased-reason') },
  };
}
