// The steps by which a helper out of range tells the phone what the leader has done, and what each does to a view.

import { inPhase, nextRelease } from './clock.js';
import { standingCommands } from './fate.js';
import { withoutRollCall, withTeams } from './whistles.js';

/** @import {Book, OutboxEntry, Stamp, View} from './types.js' */

/**
 * @typedef {'start' | 'release' | 'end' | 'resume' | 'call_over' | 'overtime' | 'next_round'} StepKind
 * @typedef {{kind: StepKind, round: number, at: Stamp, label: string}} Step This is a stored format.
 */

const MINUTE_MS = 60_000;
/** The steps that still make sense in range, while the server waits to hear of the start. @type {StepKind[]} */
const OF_PLAY = ['start', 'release', 'end', 'overtime'];

/**
 * What may have happened next. The last one leads on to the phone's next job.
 * @param {View} view
 * @param {boolean} inTouch
 * @returns {StepKind[]}
 */
export function nextSteps(view, inTouch) {
  if (view.role === 'leader' || view.role === 'scoreboard') return [];
  if (!inTouch) return stepsFrom(view);
  return view.assumed && !view.roll_call ? stepsFrom(view).filter((kind) => OF_PLAY.includes(kind)) : [];
}

/**
 * @param {View} view
 * @returns {StepKind[]}
 */
function stepsFrom(view) {
  if (view.phase === 'paused' && !view.floor) return ['resume'];
  if (view.roll_call) return ['call_over'];
  if (view.floor) return [];
  if (view.phase === 'setup') return ['start'];
  if (view.phase === 'running') return nextRelease(view) ? ['release', 'end'] : ['end'];
  if (view.phase === 'finished') return [];
  return view.assumed && view.ended_by === 'time' ? ['overtime', 'next_round'] : ['next_round'];
}

/**
 * @param {View} view With its clock as it stood at the step.
 * @param {Exclude<StepKind, 'next_round'>} kind
 * @returns {View}
 */
export function afterStep(view, kind) {
  if (kind === 'call_over') return withoutRollCall(view);
  if (kind === 'end') return { ...inPhase(view, 'counting'), heard_late: true, assumed: 'by_ear' };
  const running = inPhase(kind === 'resume' ? withoutRollCall(view) : view, 'running');
  if (kind === 'release') running.clock.remaining_ms -= nextRelease(view)?.in ?? 0;
  return { ...running, heard_late: true, assumed: kind === 'overtime' ? 'overtime' : 'by_ear' };
}

/** @param {Record<string, number>} cards */
const noneOf = (cards) => Object.fromEntries(Object.keys(cards).map((card) => [card, 0]));

/**
 * The next round's set-up, as the server opens it.
 * @param {View} view
 * @param {Book} book
 */
export function nextRound(view, { rulebook }) {
  const round = view.round + 1;
  const length = rulebook.round_minutes * MINUTE_MS;
  const lateCards = rulebook.cards.flatMap(({ id, count, unlock }) =>
    count > 0 && unlock?.rounds.includes(round) ? [{ card: id, at_remaining_ms: unlock.last_minutes * MINUTE_MS }] : [],
  );
  const emptied = withTeams(withoutRollCall(view), ({ players }) => ({
    pool: Object.fromEntries(rulebook.cards.map((card) => [card.id, card.count])),
    pile: {},
    players: players.map((player) => ({
      ...player,
      card: null,
      tagged_out: undefined,
      jailed: undefined,
      last_change: undefined,
    })),
    ready: false,
    claims_flag: false,
    stopped_tracking: null,
  }));
  const blank = { reported: { cards: {}, flag: false, card_points: 0, flag_points: 0 }, turned_down: false };
  const counts = view.counts && (view.role === 'captain' ? {} : { red: blank, blue: blank });
  return /** @type {View} */ ({
    ...inPhase(emptied, 'setup'),
    round,
    rounds: Math.max(view.rounds, round),
    plan: { length_ms: length, flag_points: rulebook.flag_points, late_cards: lateCards },
    clock: { remaining_ms: length, running: false, starts_in_ms: null },
    unlocked: [],
    ending: null,
    ending_undone: false,
    reopenings: 0,
    counts,
    caught: view.caught && { red: noneOf(view.caught.red), blue: noneOf(view.caught.blue) },
    assumed: 'by_ear',
  });
}

/**
 * The steps that outlast a fresh view: those of a round whose start is still in the leader's phone, going by this
 * phone's own reports of play.
 * @param {Step[]} steps
 * @param {View} fresh
 * @param {OutboxEntry[]} entries
 */
export function stepsKept(steps, fresh, entries) {
  if (fresh.phase !== 'setup' || fresh.clock.starts_in_ms !== null) return [];
  const hasPlayed = standingCommands(entries).some(({ round, after_start }) => round === fresh.round && after_start);
  const ofPlay = steps.filter(({ kind, round }) => round === fresh.round && OF_PLAY.includes(kind));
  return hasPlayed && ofPlay[0]?.kind === 'start' ? ofPlay : [];
}
