// The count sheet: the cards that one team took. In an open round it starts from the pile or the last count, and never
// from the other reports: people send a pre-filled sheet without checking it, so it would not be an independent count.

import { fewestToEnd, isEnough } from '../game/captures.js';
import { cardsInRound, emblemOf, mostOf } from '../game/cards.js';
import { flagEndsRound, flagsIn, isFlagCarried, mostFlags, withFlags } from '../game/flags.js';
import { byTeam, colourOfHaul, hasJail, hasLives, opponentsOf } from '../game/game.js';
import { haulOf, pointsOf, sizeOf } from '../predict/score.js';
import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';

/** @import {Action, Card, Count, Team} from '../game/types.js' */
/** @import {Question, Scene} from '../shell/page.js' */
/** @import {LocalStore} from '../ui/storage.js' */

/** `again` is the confirmed round that is being counted again. @type {{open: {team: Team, again?: number} | null}} */
const ui = pageState('round', () => ({ open: null }));

/**
 * @param {Team} team
 * @param {number} [again] A confirmed round, in place of the open one.
 */
export const openCount = (team, again) => (ui.open = { team, again });

/**
 * The scene as a confirmed round's sheet sees it: with that round's plan, and its hauls in place of the reports.
 * @param {Scene} scene
 * @param {number} round
 * @returns {Scene}
 */
function inConfirmedRound(scene, round) {
  const { plan, hauls } = scene.view.confirmed_rounds?.find((it) => it.round === round) ?? {};
  const sheet = (/** @type {Team} */ team) => ({
    reported: { ...hauls?.[team], cards: {} },
    last_count: hauls?.[team],
  });
  const view = { ...scene.view, plan: plan ?? scene.view.plan, ending: null, counts: byTeam(scene.view, sheet) };
  return { ...scene, view: /** @type {Scene['view']} */ (/** @type {unknown} */ (view)) };
}

/**
 * The arguments of the message `haul-summary`, and of those that refer to it.
 * @param {Scene} scene
 * @param {Count} count
 */
export function haulArguments({ view, book }, count) {
  const points = pointsOf(haulOf(view, book, count));
  return { jail: hasJail(view), cards: sizeOf(count), flags: flagsIn(count) ?? 0, points };
}

/**
 * How many flags the team took: as the count says, or as the reports do if the count leaves it out.
 * @param {Scene} scene
 * @param {Team} team
 * @param {Count} [count]
 */
function flagsTaken({ view }, team, count) {
  const endedByFlag = view.ending?.team === team && !view.ending.card;
  return flagsIn(count) ?? (flagsIn(view.counts?.[team]?.reported) || Number(endedByFlag));
}

/**
 * Sends a count, once it has asked about anything in it that would change how the round ended.
 * @param {Scene} scene
 * @param {Team} team
 * @param {Count} count
 * @param {{again?: number, sent?: () => void}} [options] `again` is the confirmed round that it is for.
 */
export function sendCount(scene, team, count, { again, sent } = {}) {
  const { view, book } = scene;
  const { name } = view.sides[team];
  /** @type {(final: Count, ...more: Action[]) => void} */
  const send = (final, ...more) => {
    const { cards, unsorted, flag, flags } = final;
    const haul = haulArguments(scene, { cards, unsorted, ...withFlags(flagsTaken(scene, team, final)) });
    // The leader's screen may be on the projector.
    const isSecret = view.options.scores_hidden && view.role === 'leader';
    const label = isSecret ? t('count-sent-hidden', { team: name }) : t('count-sent', { team: name, ...haul });
    const round = again ?? view.round;
    scene.send(label, { type: again ? 'recount' : 'count', round, team, cards, unsorted, flag, flags }, ...more);
    sent?.();
  };
  /** @param {Count} final */
  const settleFlag = (final) => {
    const hasFlag = (/** @type {Team} */ other) =>
      (view.counts?.[other]?.counted ?? view.counts?.[other]?.reported)?.flag;
    const rivals = flagEndsRound(book) && opponentsOf(view, team).find(hasFlag);
    if (!rivals || !flagsIn(final) || flagsTaken(scene, team) > 0) return send(final);
    const carried = isFlagCarried(book);
    const strike = { type: /** @type {const} */ ('strike_flag'), team: rivals, round: again ?? view.round };
    scene.ask({
      title: t('review-both-flags'),
      choices: [
        { label: t('remedy-only-one-flag', { team: name, carried }), run: () => send(final, strike) },
        { label: t('remedy-both-flags', { carried }), tone: 'plain', run: () => send(final) },
      ],
    });
  };
  const missing = endersLeftOut(scene, team, count);
  if (missing.length > 0) scene.ask(leftOutQuestion(view, missing, count, settleFlag));
  else settleFlag(count);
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
    card: { ...card, insignia: emblemOf(card) },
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
    line(card, copiesOf(card), mostOf(view, card), (copies) =>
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
      insignia: jail ? 'lock' : hasLives(view) ? 'heart' : 'card',
      points: others[0].points,
    },
    others.reduce((sum, card) => sum + copiesOf(card), count.unsorted ?? 0),
    others.reduce((sum, card) => sum + mostOf(view, card), 0),
    (unsorted) =>
      change({ ...count, unsorted, cards: Object.fromEntries(roundEnders.map((card) => [card.id, copiesOf(card)])) }),
  );
  return [...roundEnders.map(own), total];
}

/**
 * The cards that the reports say a team took. A captain gets none, so that their count is independent.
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
      (card.id === endedBy || isEnough(view, card, reported[card.id] ?? 0)) &&
      (count.cards[card.id] ?? 0) < fewestToEnd(view, card),
  );
}

/**
 * Asks whether to add the card that ended the round. It is seldom on the pile, since the whistle goes before it is
 * handed in.
 * @param {Scene['view']} view
 * @param {Card[]} missing
 * @param {Count} count
 * @param {(count: Count) => void} send
 * @returns {Question}
 */
function leftOutQuestion(view, missing, count, send) {
  const added = Object.fromEntries(missing.map((card) => [card.id, fewestToEnd(view, card)]));
  return {
    title: t('count-lacks-title', { cards: missing.map((card) => card.name) }),
    text: t('count-lacks-text'),
    choices: [
      { label: t('count-lacks-add'), run: () => send({ ...count, cards: { ...count.cards, ...added } }) },
      { label: t('count-lacks-leave'), tone: 'plain', run: () => send(count) },
    ],
  };
}

/**
 * Where the numbers on an untouched sheet come from.
 * @param {Scene['view']} view
 * @param {Team} team
 * @param {number} [again]
 */
function sourceOf({ counts, table }, team, again) {
  if (table.find(({ round }) => round === again)?.estimate[team]) return 'count-from-estimate';
  if (counts?.[team]?.proposed) return 'count-from-captain';
  return counts?.[team]?.last_count ? 'count-from-last' : 'count-from-pile';
}

/** @param {Scene} now */
export function countSheet(now) {
  if (!ui.open) return null;
  const { team, again } = ui.open;
  const scene = again ? inConfirmedRound(now, again) : now;
  const { view, book } = scene;
  /** What was entered and not yet sent, so that neither a stray tap nor a reload loses it. @type {LocalStore<Count>} */
  const store = now.session.store('counts');
  const key = `${now.view.round}.${now.view.reopenings}.${team}${again ?? ''}`;
  const flagPoints = view.plan.flag_points ?? null;
  const most = flagPoints === null ? 0 : mostFlags(view, book);
  const own = view.teams?.[team];
  // A captain who has said that they took the flag does not have to say it again.
  const isClaimed = view.role === 'captain' && most === 1 && own?.claims_flag;
  /** @type {Count} */
  const pile = { cards: own?.pile ?? {}, flag: isClaimed || undefined };
  const draft = store.get(key);
  const count = draft ?? view.counts?.[team]?.last_count ?? pile;
  const change = (/** @type {Count} */ changed) => store.set(key, changed);
  const close = () => (ui.open = null);
  const sent = () => {
    store.delete(key);
    close();
  };
  const send = () => sendCount(scene, team, count, { again, sent });
  const flags = flagsTaken(scene, team, count);
  const setFlags = (/** @type {number} */ taken) => change({ ...count, ...withFlags(taken) });
  const flagRow = { id: 'the flags', name: t('count-flags'), insignia: 'flag', points: flagPoints ?? 0 };
  const rows = [...(most > 1 ? [line(flagRow, flags, most, setFlags)] : []), ...lines(scene, count, change)];
  const missing = endersLeftOut(scene, team, count);
  const missingNote = missing.length > 0 ? t('count-missing', { cards: missing.map((card) => card.name) }) : '';
  const [jail, carried] = [hasJail(view), isFlagCarried(book)];
  const question = t(jail ? 'count-check-jail' : 'count-check', { cards: sizeOf(count) });
  const overfull = rows.find((row) => row.tooMany);
  const source = sourceOf(view, team, again);
  const title = t('count-title', { team: view.sides[team].name, jail });
  return {
    title: again ? t('review-in-round', { round: again, item: title }) : title,
    source: draft ? t('count-from-draft') : sizeOf(count) > 0 ? t(source, { jail }) : t('count-from-nothing', { jail }),
    colour: colourOfHaul(view, team),
    lines: rows,
    flag:
      flagPoints === null || most > 1
        ? null
        : {
            label: t(flagPoints === 0 ? 'count-flag-no-points' : 'count-flag', { points: flagPoints, carried }),
            taken: flags > 0,
            press: () => setFlags(flags > 0 ? 0 : 1),
          },
    question,
    total: t('points-amount', { points: haulArguments(scene, { ...count, ...withFlags(flags) }).points }),
    missing: overfull ? t('count-too-many', { card: overfull.card }) : missingNote,
    action: view.role === 'captain' ? t('count-send') : t('count-save'),
    blocked: Boolean(overfull),
    save() {
      // A sheet that nobody has touched is more often a slip than a count.
      const cards = reportedCards(view, team);
      if (count !== pile || sizeOf(count) > 0 || sizeOf({ cards }) === 0) return send();
      return scene.ask({
        title: t('count-empty-title', { team: view.sides[team].name, jail }),
        text: t('count-reported', haulArguments(scene, { cards })),
        choices: [{ label: t('count-save-empty'), tone: 'plain', run: send }],
        cancel: t('count-go-back'),
      });
    },
    close,
  };
}
