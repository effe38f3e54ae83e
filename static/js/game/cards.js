// What the rulebook says of cards and duels.

import { t } from '../ui/text.js';
import { teamsOf } from './game.js';

/** @import {ActionOf, Book, Card, Duellist, Player, View} from './types.js' */

/**
 * Never fails: for a moment after a change of rules, a view can name a card that the book does not have.
 * @param {Book} book
 * @param {string} id
 * @returns {Card}
 */
export function cardOf({ rulebook }, id) {
  return (
    rulebook.cards.find((card) => card.id === id) ?? {
      ...rulebook.cards[0],
      id,
      name: id,
      required: false,
      capture: null,
    }
  );
}

/**
 * The icon that stands for a card. `ui/dom.js` draws an emoji as text.
 * @param {{insignia: string, symbol?: string | null}} card
 */
export const emblemOf = ({ insignia, symbol }) => (symbol ? `emoji:${symbol}` : insignia);

/** @param {Card} card */
export const livesOn = (card) => card.lives ?? 1;

/**
 * The lives that the card in a player's hand has lost. Either witness may have missed one, so the one that has seen more
 * is believed.
 * @param {Player} player
 */
export const livesLost = ({ lives_lost: lost }) => Math.max(lost?.at_base ?? 0, lost?.in_tags ?? 0);

/** @type {(card: Card, holder: Player) => number} */
export const livesLeft = (card, holder) => Math.max(0, livesOn(card) - livesLost(holder));

/**
 * The strength that stands on a card, as text. Empty where points rank the cards, or its strength would mislead.
 * @param {Book} book
 * @param {Card} card
 */
const shownStrength = (book, card) => String(book.shown_strengths?.[card.id] ?? '');

/**
 * What a player who is shown their card reads under its name.
 * @param {Book} book
 * @param {Card} card
 */
export function numberInWords(book, card) {
  if (book.unnumbered?.includes(card.id)) return '';
  const { strength, points } = card;
  return book.shown_strengths ? t('card-number-strength', { strength }) : t('points-amount', { points });
}

/**
 * @param {View} view
 * @param {Card} card
 */
export const isLocked = (view, card) => card.unlock !== null && !view.unlocked.includes(card.id);

/**
 * What `panels/tile-face.html` shows of a card.
 * @param {View} view
 * @param {Book} book
 * @param {Card} card
 */
export function tileFace(view, book, card) {
  const number =
    book.shown_strengths || book.unnumbered?.includes(card.id) ? shownStrength(book, card) : String(card.points);
  return {
    key: card.id,
    name: card.name,
    insignia: isLocked(view, card) ? 'lock' : emblemOf(card),
    strength: number === card.name ? '' : number,
  };
}

/**
 * The cards that can turn up in this round.
 * @param {View} view
 * @param {Book} book
 */
export function cardsInRound(view, { rulebook }) {
  return rulebook.cards.filter(
    (card) => card.count > 0 && (!card.unlock || view.plan.late_cards.some((late) => late.card === card.id)),
  );
}

/**
 * How many of a card, or of its lives, one team can take: all that the other decks hold.
 * @type {(view: {sides: object}, card: Card) => number}
 */
export const mostOf = (view, card) => card.count * livesOn(card) * (teamsOf(view).length - 1);

/**
 * The sides of a tag that lose their card.
 * @param {Pick<ActionOf<'tag'>, 'tagger' | 'tagged' | 'outcome'>} tag
 * @returns {Duellist[]}
 */
export function losers({ tagger, tagged, outcome }) {
  return { tagger_wins: [tagged], tagged_wins: [tagger], both_lose: [tagger, tagged] }[String(outcome)] ?? [];
}

/**
 * Each card that is lost in a tag, with the team that takes it.
 * @param {Parameters<typeof losers>[0]} tag
 */
export const captures = (tag) =>
  losers(tag).map((loser) => ({ loser, captors: (loser === tag.tagged ? tag.tagger : tag.tagged).team }));

/**
 * @template T
 * @param {T[]} items
 * @param {() => number} random
 */
export function shuffled(items, random) {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
