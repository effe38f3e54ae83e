// A team's pile: one tap for each captured card that is handed in. It needs no names.

import { cardsInRound, isLocked } from '../shared/cards.js';
import { hasStarted, opponent } from '../shared/game.js';
import { plural } from '../shared/words.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Card, Team} from '../shared/types.js' */

/**
 * @param {Scene} scene
 * @param {Team} team The captors.
 * @param {Card} card
 */
function handIn(scene, team, card) {
  const send = () => scene.send(`A captured ${card.name} is handed in`, { type: 'hand_in', team, card: card.id });
  if (!card.capture || scene.view.phase === 'counting') return send();
  return scene.ask({
    title: `Did you capture their ${card.name}?`,
    text: 'This ends the round.',
    choices: [{ label: 'Yes, end the round', tone: 'danger', run: send }],
  });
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
    total: `${plural(size, 'card')} on the pile`,
    cards: cardsInRound(view, book).map((card) => {
      const copies = pile[card.id] ?? 0;
      return {
        key: card.id,
        name: card.name,
        insignia: isLocked(view, card) ? 'lock' : card.insignia,
        copies: copies || '',
        label: `${card.name}, ${copies} handed in`,
        blocked: !hasStarted(view) || isLocked(view, card) || copies >= card.count,
        press: () => handIn(scene, team, card),
      };
    }),
  };
}
