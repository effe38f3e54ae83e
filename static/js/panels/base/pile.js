// A team's pile: one tap for each captured card that is handed in. It needs no names. With a jail it is the
// prisoners who are held now.

import { isEnough, mayHaveMissedRescue, needsEvery } from '../../game/captures.js';
import { cardsInRound, isLocked, mostOf, tileFace } from '../../game/cards.js';
import { colourOfHaul, hasJail, hasStarted, opponent } from '../../game/game.js';
import { confirmRoundEnd } from '../../ui/question.js';
import { t } from '../../ui/text.js';
import { freeOne, unlessJustFreed } from '../freeing.js';

/** @import {Card, Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Team} team The captors.
 * @param {Card} card
 * @param {number} copies How many of it they have already.
 */
function handIn(scene, team, card, copies) {
  const words = { card, jail: hasJail(scene.view) };
  const send = () => scene.send(t('base-hand-in-sent', words), { type: 'hand_in', team, card: card.id });
  if (!isEnough(scene.view, card, copies + 1) || scene.view.phase === 'counting') return send();
  if (needsEvery(card) && mayHaveMissedRescue(scene))
    return scene.ask({
      title: t('base-hand-in-maybe-last-question', { card }),
      text: t('base-may-end-round', { card }),
      choices: [{ label: t('base-hand-in-add-prisoner'), run: send }],
    });
  const question = t(needsEvery(card) ? 'base-hand-in-last-question' : 'base-hand-in-question', words);
  return scene.ask(confirmRoundEnd(question, send));
}

/**
 * Frees one prisoner, or without a card all of them.
 * @param {Scene} scene
 * @param {Team} team The jailers.
 * @param {Card} [card]
 */
export function release(scene, team, card) {
  /** @type {Parameters<typeof freeOne>[3]} */
  const send = (label, who) => scene.send(label, { type: 'freed', team: opponent(team), ...who });
  if (card) return freeOne(scene, opponent(team), card, send, t('base-freed-one-sent', { card }));
  return unlessJustFreed(scene, opponent(team), () => send(t('base-freed-all-sent'), {}));
}

/**
 * @param {Scene} scene
 * @param {Team} team The captors.
 * @param {() => unknown} [pressed] Called when a card is tapped.
 * @param {boolean} [freeing] A tap frees that prisoner. Any card will do, since a referee may know of one who is not here.
 */
export function pilePanel(scene, team, pressed, freeing = false) {
  const { view, book } = scene;
  const pile = view.teams?.[team]?.pile ?? {};
  const size = Object.values(pile).reduce((sum, copies) => sum + copies, 0);
  const cards = cardsInRound(view, book);
  const columns = cards.length > 12 ? 4 : 3;
  return {
    columns,
    rows: Math.ceil(cards.length / columns),
    colour: colourOfHaul(view, team),
    total: hasJail(view) ? t('base-jail-size', { prisoners: size }) : t('base-pile-size', { cards: size }),
    cards: cards.map((card) => {
      const copies = pile[card.id] ?? 0;
      const hasThemAll = copies >= mostOf(view, card) && !mayHaveMissedRescue(scene);
      return {
        ...tileFace(view, book, card),
        copies: copies || '',
        label: t('base-pile-card', { card, copies, jail: hasJail(view) }),
        empty: freeing && copies === 0 && !view.teams?.[team]?.jail?.cards?.[card.id],
        blocked: !hasStarted(view) || isLocked(view, card) || (!freeing && hasThemAll),
        press() {
          pressed?.();
          if (freeing) release(scene, team, card);
          else handIn(scene, team, card, copies);
        },
      };
    }),
  };
}
