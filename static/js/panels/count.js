// The count sheet: the cards that one team took. It opens from the pile or the last count, and never from the other
// reports, because a sheet that is filled in is sent unread.

import { cardsInRound } from '../shared/cards.js';
import { opponent } from '../shared/game.js';
import { LocalStore } from '../shared/storage.js';
import { listed, numeral } from '../shared/text.js';
import { plural } from '../shared/words.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Card, Count, Team} from '../shared/types.js' */

/** @type {{team: Team, round: number} | null} */
let open = null;
/** What was entered and not yet sent, so that neither a stray tap nor a reload loses it. @type {LocalStore<Count> | null} */
let drafts = null;

/**
 * @param {Scene} scene
 * @param {Team} team
 */
export function openCount({ view, seat }, team) {
  drafts ??= new LocalStore(`${seat.name}:counts`);
  open = { team, round: view.round };
}

/** @param {Count} count */
const sizeOf = ({ cards, unsorted = 0 }) => Object.values(cards).reduce((sum, copies) => sum + copies, unsorted);

/**
 * @param {Scene} scene
 * @param {Count} count
 */
function pointsFor({ view, book }, { cards, unsorted = 0, flag }) {
  const deck = book.rulebook.cards.filter((card) => card.count > 0);
  const extra = unsorted * (deck[0]?.points ?? 0) + (flag ? (view.plan.flag_points ?? 0) : 0);
  return deck.reduce((sum, card) => sum + card.points * (cards[card.id] ?? 0), extra);
}

/**
 * "3 cards and the flag, 1,150 points".
 * @param {Scene} scene
 * @param {Count} count
 */
export function describeHaul(scene, count) {
  const flag = count.flag ? ' and the flag' : '';
  return `${plural(sizeOf(count), 'card')}${flag}, ${plural(pointsFor(scene, count), 'point')}`;
}

/**
 * Whether a count leaves a team with the flag. One that says nothing of it goes by the reports.
 * @param {Scene} scene
 * @param {Team} team
 * @param {Count} count
 */
function hasFlag({ view }, team, count) {
  return count.flag ?? (view.counts?.[team]?.reported.flag || (view.ending?.team === team && !view.ending.card));
}

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {Count} count
 */
export function sendCount(scene, team, count) {
  const haul = describeHaul(scene, { ...count, flag: hasFlag(scene, team, count) });
  scene.send(`Count for ${scene.view.sides[team].name}: ${haul}`, { type: 'count', team, ...count });
}

/**
 * A number with its plus and minus.
 * @param {{key: string, name: string, insignia: string, points: number}} what
 * @param {number} copies
 * @param {number} most
 * @param {(copies: number) => void} set
 */
function line({ key, name, insignia, points }, copies, most, set) {
  const step = (/** @type {number} */ by) => () => {
    // A field that has the focus is not repainted, and on an iPhone a button does not take the focus from it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    set(Math.min(most, copies + by));
  };
  return {
    key,
    name,
    insignia,
    note: copies > most ? `A deck has only ${most}` : `${numeral(points)} each`,
    tooMany: copies > most,
    copies,
    type: (/** @type {string} */ typed) => set(Number(typed.replace(/\D/g, ''))),
    fewer: { label: `One ${name} fewer`, blocked: copies === 0, press: step(-1) },
    more: { label: `One more ${name}`, blocked: copies >= most, press: step(1) },
  };
}

/**
 * Where every card is worth the same, only those that end a round need a line of their own.
 * @param {Scene} scene
 * @param {Count} count
 * @param {(count: Count) => void} change
 */
function lines({ view, book }, count, change) {
  const cards = cardsInRound(view, book);
  const copiesOf = (/** @type {Card} */ card) => count.cards[card.id] ?? 0;
  const own = (/** @type {Card} */ card) =>
    line({ ...card, key: card.id }, copiesOf(card), card.count, (copies) =>
      change({ ...count, cards: { ...count.cards, [card.id]: copies } }),
    );
  const alike = new Set(book.rulebook.cards.filter((card) => card.count > 0).map((card) => card.points)).size === 1;
  const [prizes, others] = [cards.filter((card) => card.capture), cards.filter((card) => !card.capture)];
  if (!alike || others.length === 0) return cards.map(own);
  const total = line(
    { key: '', name: prizes.length > 0 ? 'Other card' : 'Card', insignia: 'card', points: others[0].points },
    others.reduce((sum, card) => sum + copiesOf(card), count.unsorted ?? 0),
    others.reduce((sum, card) => sum + card.count, 0),
    (unsorted) =>
      change({ ...count, unsorted, cards: Object.fromEntries(prizes.map((card) => [card.id, copiesOf(card)])) }),
  );
  return [...prizes.map(own), total];
}

/** @param {Scene} scene */
export function countSheet(scene) {
  const { view, book } = scene;
  if (!drafts || open?.round !== view.round) return null;
  const { team } = open;
  const kept = drafts;
  const key = `${view.round}.${view.reopenings}.${team}`;
  const sheet = view.counts?.[team];
  /** @type {Count} */
  const pile = { cards: view.teams?.[team]?.pile ?? {} };
  const draft = kept.get(key);
  const count = draft ?? sheet?.last_count ?? pile;
  const change = (/** @type {Count} */ changed) => kept.set(key, changed);
  const close = () => (open = null);
  const flag = hasFlag(scene, team, count);
  const rows = lines(scene, count, change);
  const reported = view.role === 'captain' ? null : sheet?.reported;
  const missing = book.rulebook.cards.filter(({ id, capture }) => capture && reported?.cards[id] && !count.cards[id]);
  const overfull = rows.find((row) => row.tooMany);
  const source = sheet?.proposed ? 'the captain’s count' : sheet?.last_count ? 'the last count' : 'the pile';
  return {
    title: `Cards that ${view.sides[team].name} took`,
    source: draft ? 'Changed, and not sent yet' : sizeOf(count) > 0 ? `Filled in from ${source}` : 'Count them by hand',
    colour: view.sides[opponent(team)].colour,
    reported: reported && {
      text: `The reports tell of ${describeHaul(scene, { cards: reported.cards })}.`,
      take: () => change({ cards: reported.cards, flag: count.flag }),
    },
    lines: rows,
    flag:
      view.plan.flag_points === null
        ? null
        : { points: numeral(view.plan.flag_points), taken: flag, press: () => change({ ...count, flag: !flag }) },
    question: sizeOf(count) === 0 ? 'No cards at all?' : `${plural(sizeOf(count), 'card')} in your hand?`,
    total: plural(pointsFor(scene, { ...count, flag }), 'point'),
    missing: overfull
      ? `Too many: ${overfull.name}`
      : missing.length > 0
        ? `Without the reported ${listed(missing.map((card) => card.name))}`
        : '',
    action: view.role === 'captain' ? 'Send the count' : 'Save the count',
    blocked: Boolean(overfull),
    save() {
      sendCount(scene, team, count);
      kept.delete(key);
      close();
    },
    close,
  };
}
