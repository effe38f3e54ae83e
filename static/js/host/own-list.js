// The games that this browser leads on a self-serve server, with those that it could not ask about just now.

import { languageQuery } from '../shell/language.js';
import { ownGames } from '../shell/terms.js';
import { request } from '../sync/api.js';
import { forgetGame, forgetNames } from '../sync/forget.js';
import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';

/** @import {Listed, View} from '../game/types.js' */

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

/**
 * Each game's name comes from the view that its leader's page has kept, so nothing more is stored for this.
 * @param {Listed[]} checked The games that the server has answered for.
 */
export function uncheckedRows(checked) {
  const rows = ownGames
    .keys()
    .filter((id) => !checked.some((game) => game.id === id))
    .map((id) => {
      /** @type {LocalStore<{view: View}>} */
      const last = new LocalStore(`${id}:leader:last`);
      const view = last.get('view')?.view;
      const fragment = new URLSearchParams({ game: id, key: ownGames.get(id)?.key ?? '' });
      return {
        key: id,
        name: view?.name ?? t('lobby-unnamed-game'),
        link: `leader${languageQuery(view?.language)}#${fragment}`,
        detail: t('lobby-unchecked'),
        note: '',
        saves: false,
        save: null,
        rename: null,
        remove: null,
      };
    });
  return rows.sort((a, b) => a.name.localeCompare(b.name));
}
