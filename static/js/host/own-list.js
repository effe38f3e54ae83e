// The front page's list on a self-serve server: each game that this browser leads, asked for with its own key.

import { request } from '../sync/api.js';
import { forgetGame, forgetNames } from '../sync/forget.js';
import { ownGames } from '../sync/own-games.js';

/** @import {Listed} from '../game/types.js' */

/**
 * Newest first. A game that has gone, or whose key was replaced elsewhere, is forgotten. One that merely could not be
 * fetched is not, and `problem` says why.
 * @returns {Promise<{games: Listed[], problem: string}>}
 */
export async function listOwnGames() {
  ownGames.reload();
  /** @type {Listed[]} */
  const games = [];
  let problem = '';
  const fetchOne = async (/** @type {string} */ id) => {
    const reply = await request(`api/games/${id}/listing`, ownGames.get(id)?.key ?? '', { patience: 15_000 });
    if (reply.ok) {
      games.push(reply.body);
      forgetNames(id, reply.body.erased_seq);
    } else if (reply.status === 404 || reply.status === 401) {
      ownGames.delete(id);
      if (reply.status === 404) forgetGame(id, 'missing');
    } else problem = reply.error.message;
  };
  await Promise.all(ownGames.keys().map(fetchOne));
  return { games: games.sort((a, b) => b.created_ms - a.created_ms), problem };
}
