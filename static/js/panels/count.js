// The count sheet: the cards that one team took. It opens from the pile or the last count, and never from the other
// reports: people send a pre-filled sheet without checking it, so it would not be an independent count.

import { copiesToEnd, isEnough } from '../shared/captures.js';
import { cardsInRound } from '../shared/cards.js';
import { hasJail, opponent } from '../shared/game.js';
import { LocalStore } from '../shared/storage.js';
import { t } from '../shared/text.js';

/** @import {Question, Scene} from '../shared/page.js' */
/** @import {Card, Count, Team} from '../shared/types.js' */

/** @type {{team: Team, play: string} | null} */
let open = null;
/** What was entered and not yet sent, so that neither a stray tap nor a reload loses it. @type {LocalStore<Count> | null} */
let drafts = null;

/**
 * A sheet and its draft hold until the next round or a reopening, after which the cards change hands again.
 * @param {Scene['view']} view
 */
const playOf = ({ round, reopenings }) => `${round}.${reopenings}`;

/**
 * @param {Scene} scene
 * @param {Team} team
 */
export function openCount({ view, seat }, team) {
  drafts ??= new LocalStore(`${seat.name}:counts`);
  open = { team, play: playOf(view) };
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
 * The arguments of the message `haul-summary`, and of those that refer to it.
 * @param {Scene} scene
 * @param {Count} count
 */
export function haulArguments(scene, count) {
  return {
    jail: hasJail(scene.view),
    cards: sizeOf(count),
    flag: Boolean(count.flag),
    points: pointsFor(scene, count),
  };
}

/**
 * Whether the team took the flag: as the count says, or as the reports do if the count leaves it out.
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
  const haul = haulArguments(scene, { ...count, flag: hasFlag(scene, team, count) });
  scene.send(t('count-sent', { team: scene.view.sides[team].name, ...haul }), { type: 'count', team, ...count });
}

/**
 * One line of the sheet: a card's number of copies, with its plus and minus buttons.
 * @param {Pick<Card, 'id' | 'name' | 'points'> & {insignia: string}} card
 * @param {number} copies
 * @param {number} most
 * @param {(copies: number) => void} set
 */
function line(card, copies, most, set) {
  const step = (/** @type {number} */ by) => () => {
    // A field that has the focus is not repainted, and on an iPhone a button does not take the focus from it.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    set(Math.min(most, copies + by));
  };
  return {
    key: card.id,
    card,
    note: copies > most ? t('count-deck-limit', { most }) : t('count-points-each', { points: card.points }),
    tooMany: copies > most,
    copies,
    type: (/** @type {string} */ typed) => set(Number(typed.replace(/\D/g, ''))),
    fewer: { label: t('count-fewer', { card }), blocked: copies === 0, press: step(-1) },
    more: { label: t('count-more', { card }), blocked: copies >= most, press: step(1) },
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
  const jail = hasJail(view);
  const copiesOf = (/** @type {Card} */ card) => count.cards[card.id] ?? 0;
  const own = (/** @type {Card} */ card) =>
    line(card, copiesOf(card), card.count, (copies) =>
      change({ ...count, cards: { ...count.cards, [card.id]: copies } }),
    );
  const equalPoints =
    new Set(book.rulebook.cards.filter((card) => card.count > 0).map((card) => card.points)).size === 1;
  const [roundEnders, others] = [cards.filter((card) => card.capture), cards.filter((card) => !card.capture)];
  if (!equalPoints || others.length === 0) return cards.map(own);
  const total = line(
    {
      id: '',
      name: roundEnders.length > 0 ? t('count-other-card', { jail }) : t('count-any-card', { jail }),
      insignia: jail ? 'lock' : 'card',
      points: others[0].points,
    },
    others.reduce((sum, card) => sum + copiesOf(card), count.unsorted ?? 0),
    others.reduce((sum, card) => sum + card.count, 0),
    (unsorted) =>
      change({ ...count, unsorted, cards: Object.fromEntries(roundEnders.map((card) => [card.id, copiesOf(card)])) }),
  );
  return [...roundEnders.map(own), total];
}

/**
 * A captain counts without seeing them.
 * @param {Scene['view']} view
 * @param {Team} team
 */
const reportedCards = ({ role, counts }, team) => (role === 'captain' ? {} : (counts?.[team]?.reported.cards ?? {}));

/**
 * The cards whose reported capture ends the round, and which this count would strike off.
 * @param {Scene} scene
 * @param {Team} team
 * @param {Count} count
 */
function endersLeftOut({ view, book }, team, count) {
  const reported = reportedCards(view, team);
  const endedBy = view.ending?.team === team ? view.ending.card : null;
  return book.rulebook.cards.filter(
    (card) =>
      (card.id === endedBy || isEnough(card, reported[card.id] ?? 0)) && !isEnough(card, count.cards[card.id] ?? 0),
  );
}

/**
 * Such a card is seldom on the pile, since the whistle goes before it is handed in.
 * @param {Card[]} missing
 * @param {Count} count
 * @param {(count: Count) => void} send
 * @returns {Question}
 */
function leftOutQuestion(missing, count, send) {
  const added = Object.fromEntries(missing.map((card) => [card.id, copiesToEnd(card)]));
  return {
    title: t('count-lacks-title', { cards: missing.map((card) => card.name) }),
    text: t('count-lacks-text'),
    choices: [
      { label: t('count-lacks-add'), run: () => send({ ...count, cards: { ...count.cards, ...added } }) },
      { label: t('count-lacks-leave'), tone: 'plain', run: () => send(count) },
    ],
  };
}

/** @param {Scene} scene */
export function countSheet(scene) {
  const { view, book } = scene;
  if (!drafts || open?.play !== playOf(view)) return null;
  const { team } = open;
  const store = drafts;
  const key = `${open.play}.${team}`;
  const sheet = view.counts?.[team];
  /** @type {Count} */
  const pile = { cards: view.teams?.[team]?.pile ?? {} };
  const draft = store.get(key);
  const count = draft ?? sheet?.last_count ?? pile;
  const change = (/** @type {Count} */ changed) => store.set(key, changed);
  const close = () => (open = null);
  const send = (/** @type {Count} */ final) => {
    sendCount(scene, team, final);
    store.delete(key);
    close();
  };
  const flag = hasFlag(scene, team, count);
  const flagPoints = view.plan.flag_points ?? null;
  const rows = lines(scene, count, change);
  const cards = reportedCards(view, team);
  const reported =
    sizeOf({ cards }) > 0
      ? { text: t('count-reported', haulArguments(scene, { cards })), take: () => change({ cards, flag: count.flag }) }
      : null;
  const missing = endersLeftOut(scene, team, count);
  const missingNote = missing.length > 0 ? t('count-missing', { cards: missing.map((card) => card.name) }) : '';
  const [jail, carried] = [hasJail(view), Boolean(book.rulebook.flag_carried)];
  const question = t(jail ? 'count-check-jail' : 'count-check', { cards: sizeOf(count) });
  const overfull = rows.find((row) => row.tooMany);
  const source = sheet?.proposed ? 'count-from-captain' : sheet?.last_count ? 'count-from-last' : 'count-from-pile';
  return {
    title: t('count-title', { team: view.sides[team].name, jail }),
    source: draft ? t('count-from-draft') : sizeOf(count) > 0 ? t(source, { jail }) : t('count-from-nothing', { jail }),
    colour: view.sides[opponent(team)].colour,
    reported,
    lines: rows,
    flag:
      flagPoints === null
        ? null
        : {
            label: t(flagPoints === 0 ? 'count-flag-no-points' : 'count-flag', { points: flagPoints, carried }),
            taken: flag,
            press: () => change({ ...count, flag: !flag }),
          },
    question,
    total: t('points-amount', { points: pointsFor(scene, { ...count, flag }) }),
    missing: overfull ? t('count-too-many', { card: overfull.card }) : missingNote,
    action: view.role === 'captain' ? t('count-send') : t('count-save'),
    blocked: Boolean(overfull),
    save() {
      // A sheet that nobody has touched is more often a slip than a count.
      if (reported && !draft && count === pile && sizeOf(count) === 0) {
        const choices = [
          { label: t('count-use-reported'), run: reported.take },
          { label: t('count-save-empty'), tone: /** @type {const} */ ('plain'), run: () => send(count) },
        ];
        scene.ask({ title: question, text: reported.text, points: missingNote ? [missingNote] : [], choices });
      } else if (missing.length > 0) scene.ask(leftOutQuestion(missing, count, send));
      else send(count);
    },
    close,
  };
}
