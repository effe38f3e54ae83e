// Clears a game's names off this device, once the leader has erased them.

import { Shelf } from './shelf.js';

/** @import {Tap, View} from './types.js' */

/**
 * Covers every role that this browser has had in the game. An unsent report is kept, without its words.
 * @param {string} game
 * @param {View} view
 * @returns {boolean} Whether there was an erasure to follow.
 */
export function forgetNames(game, view) {
  if (view.erased_seq === 0 || erasures.get(game) === view.erased_seq) return false;
  /** @type {Shelf<any>} */
  const shelf = new Shelf(game);
  for (const key of shelf.keys()) {
    const item = shelf.get(key);
    if (item.state === 'waiting') shelf.set(key, wordless(item));
    else if (item.command || item.view?.erased_seq < view.erased_seq) shelf.delete(key);
  }
  erasures.set(game, view.erased_seq);
  return true;
}

/** @type {Shelf<number>} */
const erasures = new Shelf('erased');

/** @param {Tap} tap */
function wordless(tap) {
  const { players, reason } = tap.command;
  const nameless = players?.map((/** @type {{name?: string}} */ player) => ({
    ...player,
    name: player.name && 'Latecomer',
  }));
  return { ...tap, label: 'A report', command: { ...tap.command, players: nameless, reason: reason && 'Erased' } };
}
