// The who-beats-whom grid.

import { t } from '../../ui/text.js';

/** @import {Book} from '../../game/types.js' */

const MARKS = /** @type {const} */ ({
  tagger_wins: 'mark-tagger-wins',
  tagged_wins: 'mark-tagged-wins',
  both_lose: 'mark-both-lose',
  walk_away: 'mark-walk-away',
  referee_decides: 'mark-referee-decides',
  cannot_tag: 'mark-cannot-tag',
});

/** @param {Pick<Book, 'rulebook' | 'duel_table'>} book */
export function grid({ rulebook, duel_table: table }) {
  return {
    heads: rulebook.cards.map((card) => card.name),
    rows: rulebook.cards.map(({ name, insignia }, row) => ({
      name,
      insignia,
      marks: table[row].map((ruling) => ({ ruling, text: t(MARKS[ruling]) })),
    })),
  };
}
