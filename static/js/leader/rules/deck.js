// The deck in the house-rules form: a row of fields for each card, and a new card.

import { emblemOf } from '../../game/cards.js';
import { newId } from '../../sync/api.js';
import { t } from '../../ui/text.js';
import { edit, rulesOf, wholeNumber } from './draft.js';

/** @import {Card} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {number} place
 * @param {() => void} openSheet
 */
export function cardRow(scene, card, place, openSheet) {
  /**
   * @param {string} label
   * @param {string | number} value
   * @param {(typed: string) => Partial<Card>} change
   */
  const field = (label, value, change) => ({
    label,
    value,
    set: (/** @type {string} */ typed) => edit(scene, ({ cards }) => Object.assign(cards[place], change(typed))),
  });
  const about = { card, named: card.name !== '' };
  return {
    key: card.id,
    insignia: emblemOf(card),
    more: { label: t('rules-form-card-more', { card }), press: openSheet },
    name: field(t('rules-form-card-name', about), card.name, (name) => ({ name, gender: null })),
    points: {
      label: t('rules-form-card-points', about),
      value: card.points,
      set: (/** @type {string} */ typed) => setPoints(scene, place, wholeNumber(typed)),
    },
    count: field(t('rules-form-card-count', about), card.count, (typed) => {
      const count = wholeNumber(typed);
      // With `fitted_from`, the next fit would bring back a card that the leader has taken out.
      return count === 0 ? { count, fitted_from: undefined } : { count };
    }),
    strength:
      card.strength === card.points && !mostHaveOwnStrength(rulesOf(scene).cards)
        ? ''
        : t('card-number-strength', { strength: card.strength }),
    leftOut: card.count === 0 && Boolean(card.fitted_from),
    late:
      card.unlock &&
      t('rules-form-card-late', {
        minutes: card.unlock.last_minutes,
        rounds: card.unlock.rounds.map(String),
        count: card.unlock.rounds.length,
      }),
  };
}

/**
 * Whether most cards have a strength that differs from their points. In such a deck, the two are equal only by chance.
 * @param {Card[]} cards
 */
const mostHaveOwnStrength = (cards) => 2 * cards.filter((card) => card.strength !== card.points).length > cards.length;

/**
 * Strength follows the points until it is given a value of its own. That is remembered, since the points can pass through
 * the same value as they are typed.
 * @param {Scene} scene
 * @param {number} place
 * @param {number} points
 */
function setPoints(scene, place, points) {
  edit(scene, ({ cards }, draft) => {
    const [card, own] = [cards[place], (draft.ownStrength ??= [])];
    const isOwn = card.strength !== card.points || mostHaveOwnStrength(cards);
    if (isOwn && !own.includes(card.id)) own.push(card.id);
    Object.assign(card, { points }, !own.includes(card.id) && { strength: points });
  });
}

/**
 * @param {Card[]} cards
 * @returns {Card}
 */
export function newCard(cards) {
  const points = Math.min(...cards.map((card) => card.points).filter((points) => points > 0), 50);

  return {
    id: `card-${newId().slice(0, 6)}`,
    name: t('rules-form-new-card', { number: cards.length + 1 }),
    count: 1,
    points,
    strength: points,
    moves: 'step',
    insignia: 'shield',
    required: false,
    capture: null,
    can_tag: true,
    unlock: null,
  };
}
