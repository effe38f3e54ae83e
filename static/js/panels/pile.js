// A team's pile: one tap for each captured card that is handed in. It needs no names.

import { cardsInRound, isLocked } from '../shared/cards.js';
import { hasStarted, opponent } from '../shared/game.js';
import { confirmRoundEnd } from '../shared/question.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Card, Team} from '../shared/types.js' */

/**
 * @param {Scene} scene
 * @param {Team} team The captors.
 * @param {Card} card
 */
function handIn(scene, team, card) {
  const send = () => scene.send(t('base-hand-in-sent', { card }), { type: 'hand_in', team, card: card.id });
  if (!card.capture || scene.view.phase === 'counting') return send();
  return scene.ask(confirmRoundEnd(t('base-hand-in-question', { card }), send));
}

/**
 * @param {Scene} scene
 * @param {Team} team The captors.
 */
export function pilePanel(scene, team) {
  const { view, book } = scene;
  const pile = view.teams?.[team]?.pile ?? {};
  const size = Object.values(pile).reduce((sum, copies) => sum + copies, 0);
  return {
    colour: view.sides[opponent(team)].colour,
    total: t('base-pile-size', { cards: size }),
    cards: cardsInRound(view, book).map((card) => {
      const copies = pile[card.id] ?? 0;
      return {
        key: card.id,
        name: card.name,
        insignia: isLocked(view, card) ? 'lock' : card.insignia,
        copies: copies || '',
        label: t('base-pile-card', { card, copies }),
        blocked: !hasStarted(view) || isLocked(view, card) || copies >= card.count,
        press: () => handIn(scene, team, card),
      };
    }),
  };
}
