// A browser keeps what it last saw of every game that it has been in. Each page that reaches the server asks about them.

import { request } from './api.js';
import { forgetGame, forgetNames, forgetSession, storedSessions } from './forget.js';

let isAsking = false;

/**
 * Clears the games that are gone, whose names were erased, or whose link no longer works.
 * @param {string} [ownKey] This page's own key, which its connection is asking about already.
 */
export async function forgetStaleGames(ownKey) {
  if (isAsking) return;
  isAsking = true;
  for (const { name, game, key } of storedSessions().filter((session) => !ownKey || session.key !== ownKey)) {
    const reply = await request(`api/games/${encodeURIComponent(game)}/view`, key ?? '');
    if (reply.ok) forgetNames(game, reply.body.erased_seq);
    else if (reply.status === 404) forgetGame(game, 'missing');
    else if (reply.status === 401) forgetSession(name, key);
  }
  isAsking = false;
}
