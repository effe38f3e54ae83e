// The game as a phone believes it to be: its last view, and all that has happened on the phone since, each at its time.

import { hidesLastLife, isLastToLose, needsEvery } from '../game/captures.js';
import { captures, cardOf } from '../game/cards.js';
import { inPhase, project, since } from '../game/clock.js';
import { hasLives, playersOf, soleOpponent, teamsOf } from '../game/game.js';
import { notYetShown, wasShown } from './pending.js';
import { afterStep } from './heard-steps.js';
import { addPlayers, applyReport, applyVoid, draftOf, removePlayers, settleHands } from './overlay.js';
import { afterRoundStep, ROUND_STEPS } from './rounds.js';
import { adjust, correctRound, keepsScore, noteAdjustments, noteEndings, rescore } from './score.js';
import { afterWhistle, headsIn, ROLL_CALL, WHISTLES } from './whistles.js';

/** @import {Book, Card, Command, Duellist, OutboxEntry, Stamp, Team, View} from '../game/types.js' */
/** @import {Step} from './heard-steps.js' */

/** @typedef {{view: View, receivedAt: Stamp, book: Book, inTouch: boolean, device: string}} Known */

const TIMED = new Set([...WHISTLES, ...ROLL_CALL, ...ROUND_STEPS]);
const CAN_END_ROUND = new Set(['flag', 'tag', 'lost', 'deal', 'hand_in']);

/**
 * @param {Stamp} now
 * @param {Known} known
 * @param {OutboxEntry[]} entries In order.
 * @param {Step[]} steps In order.
 * @returns {View}
 */
export function viewAt(now, known, entries, steps) {
  const { view: last, receivedAt, book, inTouch, device } = known;
  const pending = last.teams ? notYetShown(last, entries, device) : [];
  const taps = [...withAges(now, pending, (entry) => entry.pressed), ...withAges(now, steps, (step) => step.at)];
  const viewAge = since(receivedAt, now);
  const isAsSent = taps.length === 0 && project(last, viewAge).phase === last.phase;
  let [view, age] = [isAsSent ? last : openDraft(last), viewAge];

  for (const tap of taps.sort((a, b) => b.age - a.age)) {
    const { item } = tap;
    const needsClock =
      'kind' in item ||
      TIMED.has(item.command.type) ||
      (view.role === 'leader' && CAN_END_ROUND.has(item.command.type));
    if (needsClock) [view, age] = [advance(view, age - tap.age), tap.age];
    if ('kind' in item) view = item.round === view.round ? afterStep(view, book, item.kind) : view;
    else view = takingSlideDown(view, afterEntry(view, item, last.now_ms + viewAge - tap.age, known, entries));
  }
  view = advance(view, age);
  if (!isAsSent) settleHands(view, book);
  if (!isAsSent && keepsScore(view)) rescore(view, book);

  const hasMovedOn = view.phase !== last.phase || view.unlocked.length > last.unlocked.length;
  const isByClock = hasMovedOn && !inTouch && view.role !== 'leader';
  return isByClock ? { ...view, assumed: view.assumed ?? 'by_clock' } : view;
}

/**
 * Like the server, it keeps a device's taps in order, whatever has happened to its date.
 * @template T
 * @param {Stamp} now
 * @param {T[]} items In order.
 * @param {(item: T) => Stamp} stampOf
 */
function withAges(now, items, stampOf) {
  let latest = Infinity;
  return items.map((item) => ({ item, age: (latest = Math.min(latest, since(stampOf(item), now))) }));
}

/** @param {View} last */
function openDraft(last) {
  const draft = draftOf(last);
  if (keepsScore(draft)) noteAdjustments(draft);
  return draft;
}

/** @type {(view: View, ms: number) => View} */
const advance = (view, ms) => takingSlideDown(view, project(view, ms));

/**
 * Play and its last whistle take the slides down, as they do on the server.
 * @param {View} before
 * @param {View} after
 * @returns {View}
 */
function takingSlideDown(before, after) {
  const isCountingDown = (/** @type {View} */ { clock }) => clock.starts_in_ms !== null;
  const hasMoved =
    (after.phase !== before.phase && (after.phase === 'running' || after.phase === 'counting')) ||
    (isCountingDown(after) && !isCountingDown(before));
  return hasMoved ? showing(after, 'live', 0) : after;
}

/**
 * @param {View} view
 * @param {NonNullable<View['show']>['screen']} screen
 * @param {number} step
 */
function showing(view, screen, step) {
  if (!view.show) return view;
  const shown = [...new Set([...(view.show.shown_before ?? []), ...(screen === 'live' ? [] : [screen])])];
  const show = { ...view.show, screen, step, titles: [], slide: null, shown_before: shown };
  return /** @type {View} */ ({ ...view, show });
}

/**
 * @param {View} view A draft, which may be changed.
 * @param {OutboxEntry} entry
 * @param {number} atMs When it was tapped, on the game's own clock.
 * @param {Known} known
 * @param {OutboxEntry[]} entries
 * @returns {View}
 */
function afterEntry(view, { command, undoes }, atMs, { view: last, book, inTouch, device }, entries) {
  const heads = view.roll_call ? headsIn(view).length : 0;
  const isShown = command.type === 'void' && wasShown(command.report, last, entries, device);
  const isOpen = command.round === view.round && view.phase !== 'finished';
  if (command.type === 'add_players') addPlayers(view, command);
  else if (command.type === 'undo_roster' && undoes?.type === 'add_players') removePlayers(view, undoes);
  else if (command.type === 'hide_scores') view.options = { ...view.options, scores_hidden: command.hidden };
  // In range, the server's own slide is a moment away.
  else if (command.type === 'show') return inTouch ? view : showing(view, command.screen, command.step ?? 0);
  else if (command.type === 'dismiss') return withoutItem(view, command.item);
  else if (keepsScore(view) && correctScore(view, book, command, isShown ? undoes : undefined)) return view;
  else if (command.round !== view.round) return view;
  else if (ROUND_STEPS.includes(command.type)) return keepsScore(view) ? afterRoundStep(view, book, command) : view;
  else if (TIMED.has(command.type))
    return afterWhistle(command.type === 'call_in' ? showing(view, 'live', 0) : view, command);
  else if (isOpen && command.type === 'void') applyVoid(view, command.report, undoes, isShown);
  else if (isOpen) return afterReport(view, book, command, atMs);

  if (view.roll_call)
    view.roll_call = { ...view.roll_call, expected: view.roll_call.expected + headsIn(view).length - heads };
  return view;
}

/**
 * @param {View} view
 * @param {string} id Of a review item that has been dismissed.
 */
function withoutItem(view, id) {
  const item = view.review?.find((item) => item.id === id);
  const [remedy] = item?.remedies[0].commands ?? [];
  const claimant = item?.kind === 'flag_claimed' && remedy?.type === 'flag' && view.teams?.[remedy.team];
  if (claimant) claimant.claims_flag = false;
  return /** @type {View} */ ({ ...view, review: view.review?.filter((other) => other !== item) });
}

/**
 * Takes a command that can change a round which is already confirmed.
 * @param {View & import('../game/types.js').OfficialView} view
 * @param {Book} book
 * @param {Command} command
 * @param {Command} [undone] What it takes back.
 * @returns {boolean} Whether it was one.
 */
function correctScore(view, book, command, undone) {
  const isConfirmed = view.confirmed_rounds.some(({ round }) => round === command.round);
  if (command.type === 'adjust') adjust(view, command.round, command.team, command.points);
  else if (undone?.type === 'adjust') adjust(view, undone.round, undone.team, -undone.points);
  else if (command.type === 'recount' || (command.type === 'strike_flag' && isConfirmed))
    correctRound(view, book, command);
  else return false;
  return true;
}

/**
 * The leader's own report of a flag or a capture ends the round at once, since theirs is the whistle.
 * @param {View} view
 * @param {Book} book
 * @param {Command} command
 * @param {number} atMs
 * @returns {View}
 */
function afterReport(view, book, command, atMs) {
  const before = view.reported_endings?.length ?? 0;
  const decisive = keepsScore(view) ? decisiveLosses(view, book, command) : [];
  const isUnclaimed = decisive.some(({ captors, card }) => !captors && !needsEvery(card));
  applyReport(view, command, atMs);
  if (!keepsScore(view)) return view;
  if (isUnclaimed) view.unclaimed_ending = true;
  for (const { captors, card } of decisive)
    if (captors && hidesLastLife(view, card))
      view.reported_endings = [...view.reported_endings, { team: captors, card: card.id }];
  noteEndings(view, book);
  const prize = view.reported_endings[before];
  if (!prize && !isUnclaimed) return view;
  view.enders = [...view.enders, command.id];
  const endsIt = view.role === 'leader' && (view.phase === 'running' || view.phase === 'paused');
  return endsIt ? inPhase(view, 'counting', prize && !prize.card ? 'flag' : 'capture') : view;
}

/**
 * The losses in a report that end the round, with the team that took each card where that is known.
 * @param {View} view As it is before the report.
 * @param {Book} book
 * @param {Command} command
 */
function decisiveLosses(view, book, command) {
  /** @type {(side: Duellist, captors: Team | null) => {captors: Team | null, card: Card}[]} */
  const ifLast = ({ team, card, player }, captors) =>
    isLastToLose(view, team, cardOf(book, card), player) ? [{ captors, card: cardOf(book, card) }] : [];
  if (command.type === 'tag') return captures(command).flatMap(({ loser, captors }) => ifLast(loser, captors));
  if (!command.after_start || (command.type !== 'lost' && command.type !== 'deal')) return [];
  return teamsOf(view).flatMap((team) => {
    const card = playersOf(view, team).find(({ id }) => id === command.player)?.card;
    const isLost = card && (command.type === 'lost' || !(hasLives(view) || cardOf(book, card).required));
    return isLost ? ifLast({ team, card, player: command.player }, soleOpponent(view, team)) : [];
  });
}
