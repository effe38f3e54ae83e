// The front page's rows for this browser's games that the server has not answered for, such as out of range.

import { languageQuery } from '../shell/language.js';
import { ownGames } from '../sync/own-games.js';
import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';

/** @import {Listed, View} from '../game/types.js' */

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
