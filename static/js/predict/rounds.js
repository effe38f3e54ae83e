// What the leader's steps from round to round do to a view. It follows `src/game/decide/rounds.rs`.

import { copiesToEnd } from '../game/captures.js';
import { cardOf } from '../game/cards.js';
import { inPhase, released } from '../game/clock.js';
import { byTeam, hasManyTeams, hasStarted, opponentsOf, teamsOf } from '../game/game.js';
import { applyVoid, clearCount } from './overlay.js';
import { adjust, haulOf, haulsIn, keepsScore, rescore } from './score.js';
import { withoutRollCall, withTeams } from './whistles.js';

/** @import {ActionOf, Book, Command, OfficialView, View} from '../game/types.js' */

export const ROUND_STEPS = ['plan_round', 'set_clock', 'reopen_round', 'confirm_round', 'add_round', 'finish'];

const MINUTE_MS = 60_000;

/**
 * A step that makes no sense at this phase changes nothing.
 * @param {View & OfficialView} view A draft, with its clock as it stood at the tap.
 * @param {Book} book
 * @param {Command} command
 * @returns {View}
 */
export function afterRoundStep(view, book, command) {
  const { phase } = view;
  switch (command.type) {
    case 'plan_round':
      return phase === 'setup' ? planned(view, book, command) : view;
    case 'set_clock':
      if (phase === 'setup') return planned(view, book, { type: 'plan_round', length_ms: command.remaining_ms });
      if (phase !== 'running' && phase !== 'paused') return view;
      return released({ ...view, clock: { ...view.clock, remaining_ms: command.remaining_ms } });
    case 'reopen_round':
      return phase === 'counting' ? reopened(view, book, Boolean(command.undo_ending)) : view;
    case 'confirm_round': {
      if (!hasStarted(view)) return view;
      const closed = confirmed(view, book, command);
      return view.round < view.rounds ? nextRound(closed, book) : { ...closed, phase: 'finished' };
    }
    case 'finish':
      if (phase === 'finished') return view;
      if (phase === 'setup') return finishedInSetUp(view, command);
      return { ...confirmed(view, book, command), phase: 'finished', rounds: view.round };
    case 'add_round': {
      const longer = { ...view, rounds: view.rounds + 1 };
      if (phase !== 'finished') return longer;
      return view.rounds < view.round ? inPhase(longer, 'setup') : nextRound(longer, book);
    }
    default:
      return view;
  }
}

/**
 * @param {Book} book
 * @param {(card: Book['rulebook']['cards'][number]) => unknown} isPlanned
 * @param {Record<string, number>} [lastMinutes] In place of the rulebook's.
 */
const lateCards = ({ rulebook }, isPlanned, lastMinutes = {}) =>
  rulebook.cards.flatMap((card) =>
    card.count > 0 && card.unlock && isPlanned(card)
      ? [{ card: card.id, at_remaining_ms: (lastMinutes[card.id] ?? card.unlock.last_minutes) * MINUTE_MS }]
      : [],
  );

/**
 * @param {View} view
 * @param {Book} book
 * @param {ActionOf<'plan_round'>} command
 * @returns {View}
 */
function planned(
  view,
  book,
  { length_ms: length, flag_points: flagPoints, late_cards: cards, last_minutes: lastMinutes, last },
) {
  const before = Object.fromEntries(view.plan.late_cards.map((late) => [late.card, late.at_remaining_ms / MINUTE_MS]));
  const plan = {
    length_ms: length ?? view.plan.length_ms,
    flag_points: flagPoints ?? view.plan.flag_points,
    late_cards: lateCards(book, ({ id }) => (cards ?? Object.keys(before)).includes(id), lastMinutes ?? before),
  };
  const goesOn = last === false && view.rounds === view.round;
  const rounds = last ? view.round : goesOn ? Math.max(book.rulebook.rounds, view.round + 1) : view.rounds;
  return { ...view, plan, rounds, clock: { ...view.clock, remaining_ms: plan.length_ms } };
}

/**
 * @param {View & OfficialView} view
 * @param {Book} book
 * @param {boolean} undoEnding
 * @returns {View}
 */
function reopened(view, book, undoEnding) {
  for (const team of teamsOf(view)) {
    clearCount(view, team, true);
    view.teams[team].claims_flag = false;
  }
  if (undoEnding) takeBackEnding(view, book);
  // The next report is told to be an ending by what it adds to the reported ones.
  rescore(view, book);
  const going = inPhase(withoutRollCall(view), view.clock.remaining_ms > 0 ? 'running' : 'paused');
  return released({ ...going, reopenings: view.reopenings + 1, ending: null, ending_undone: false });
}

/**
 * @param {View & OfficialView} view
 * @param {Book} book
 */
function takeBackEnding(view, book) {
  view.enders.forEach((report) => applyVoid(view, report));
  view.enders = [];
  view.unclaimed_ending = false;
  for (const { team, card } of view.reported_endings) {
    if (!card) continue;
    const [most, losers] = [copiesToEnd(view, cardOf(book, card)) - 1, opponentsOf(view, team)];
    for (const cards of [view.teams[team].pile, view.taken[team], ...losers.map((id) => view.caught?.[id])])
      if (cards?.[card]) cards[card] = Math.min(cards[card], most);
    const players = losers.flatMap((id) => view.teams[id].players);
    for (const player of players.filter((player) => player.tagged_out === card).slice(most))
      Object.assign(player, { card, tagged_out: undefined });
  }
}

/**
 * @param {View} view
 * @param {ActionOf<'confirm_round' | 'finish'>} command
 * @returns {View}
 */
const closing = (view, { hide_scores: hides }) => ({
  ...withoutRollCall(view),
  options: { ...view.options, scores_hidden: Boolean(hides || view.options.scores_hidden) },
});

/**
 * @param {View & OfficialView} view
 * @param {Book} book
 * @param {ActionOf<'confirm_round' | 'finish'>} command
 * @returns {View}
 */
function confirmed(view, book, command) {
  const over = /** @type {View & OfficialView} */ (
    closing(view.phase === 'counting' ? view : inPhase(view, 'counting', 'leader'), command)
  );
  rescore(over, book);
  for (const row of over.table) row.winner = row.ahead;
  for (const team of teamsOf(view)) over.teams[team].claims_flag = false;
  const { round, plan, reported_endings, stopped_by, unclaimed_ending } = over;
  over.confirmed_rounds.push({ round, plan, hauls: haulsIn(over), reported_endings, stopped_by, unclaimed_ending });
  over.review = view.review.filter((item) => item.round !== round);
  over.ran_out_at_ms = undefined;
  return over;
}

/**
 * An adjustment for the round that is now never played moves to the last one that was.
 * @param {View & OfficialView} view
 * @param {ActionOf<'finish'>} command
 * @returns {View}
 */
function finishedInSetUp(view, command) {
  const over = /** @type {View & OfficialView} */ (inPhase(closing(view, command), 'finished'));
  over.rounds = view.round - 1;
  if (over.rounds === 0) return over;
  over.table = view.table.filter((row) => row.winner);
  for (const team of teamsOf(view)) adjust(over, over.rounds, team, view.adjustments?.[team] ?? 0);
  over.adjustments = byTeam(view, () => 0);
  return over;
}

/** @param {Record<string, number>} cards */
const noneOf = (cards) => Object.fromEntries(Object.keys(cards).map((card) => [card, 0]));

/**
 * The next round's set-up, as the server opens it.
 * @param {View} view
 * @param {Book} book
 */
export function nextRound(view, book) {
  const { rulebook } = book;
  const round = view.round + 1;
  const length = rulebook.round_minutes * MINUTE_MS;
  const emptied = withTeams(withoutRollCall(view), ({ players, jail }) => ({
    pool: Object.fromEntries(rulebook.cards.map((card) => [card.id, card.count])),
    pile: {},
    players: players.map(({ id, name, status, starred, strong_cards, strong_before }) => {
      return { id, name, status, starred, strong_cards, strong_before, card: null };
    }),
    ready: false,
    claims_flag: false,
    stopped_tracking: null,
    scores_by_pile: hasManyTeams(view),
    jail: jail && { cards: jail.cards && {}, named: [] },
  }));
  const blank = () => ({ reported: haulOf(view, book, { cards: {} }), turned_down: false });
  const { caught, scores } = view;
  const forOfficials = keepsScore(view) && {
    counts: byTeam(view, blank),
    taken: byTeam(view, () => ({})),
    readiness: byTeam(view, () => []),
    adjustments: byTeam(view, () => 0),
    reported_endings: [],
    unclaimed_ending: false,
    reports: [],
    enders: [],
  };
  const next = inPhase(emptied, 'setup');
  return /** @type {View} */ ({
    ...next,
    round,
    rounds: Math.max(view.rounds, round),
    plan: {
      length_ms: length,
      flag_points: rulebook.flag_points,
      late_cards: lateCards(book, ({ unlock }) => unlock?.rounds.includes(round)),
    },
    clock: { ...next.clock, remaining_ms: length },
    unlocked: [],
    ending: null,
    ending_undone: false,
    reopenings: 0,
    rescue: undefined,
    flag_reports: undefined,
    undone: view.undone && [],
    counts: view.counts && {},
    caught: caught && byTeam(view, (team) => noneOf(caught[team])),
    scores:
      scores &&
      byTeam(view, (team) => ({
        ...scores[team],
        round: 0,
        estimate: false,
        prisoners: view.jail ? 0 : undefined,
        flags: scores[team].flags && 0,
      })),
    ...forOfficials,
  });
}
