// The referee's sheet for a rescue: all of a team's prisoners, or one by name or by card.

import { cardsInRound, shownStrength } from '../shared/cards.js';
import { playersOf } from '../shared/game.js';
import { shortNames } from '../shared/names.js';
import { cardInJail } from '../shared/rescue.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */

/**
 * @param {Scene} scene
 * @param {Team} team Whose prisoners go free.
 * @param {(text: string, report: string) => unknown} sent
 * @param {() => unknown} close
 */
export function freeingSheet(scene, team, sent, close) {
  const { view, book } = scene;
  const { name, colour } = view.sides[team];
  const players = playersOf(view, team);
  const short = shortNames(players);
  /** @type {(text: string, who?: {card?: string, player?: string}) => () => void} */
  const frees = (text, who) => () => {
    sent(text, scene.send(text, { type: 'freed', team, ...who })[0]);
    close();
  };
  return {
    title: t('referee-free-title', { team: name }),
    colour,
    all: frees(t('referee-freed-all', { team: name })),
    prisoners: players
      .filter(cardInJail)
      .map((player) => ({
        key: player.id,
        name: short(player.name),
        press: frees(t('referee-freed-player', { player: player.name }), { player: player.id }),
      })),
    cards: cardsInRound(view, book).map((card) => ({
      key: card.id,
      name: card.name,
      insignia: card.insignia,
      strength: shownStrength(book, card),
      chosen: null,
      blocked: false,
      press: frees(t('referee-freed-card', { team: name, card }), { card: card.id }),
    })),
    close,
  };
}
