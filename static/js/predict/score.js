// An official's phone works out the score by itself, from its last view and the commands that it still holds.
// It does not pair nameless tags with losses at base, so an estimate may differ from the server's. A count never does.

import { fewestToEnd, isEnough } from '../game/captures.js';
import { mostOf } from '../game/cards.js';
import { flagEndsRound, flagsIn, withFlags } from '../game/flags.js';
import { byTeam, hasStarted, isWonByRounds, teamsOf } from '../game/game.js';

/** @import {ActionOf, Book, Card, Count, Haul, OfficialView, Row, Schemas, Team, View} from '../game/types.js' */

/** @typedef {Schemas['Ending'] & {wins?: boolean}} Prize A flag, or a capture that ends the round. */
/** @typedef {Record<Team, Haul>} Hauls */

/**
 * @param {View} view
 * @returns {view is View & OfficialView}
 */
export const keepsScore = (view) => Boolean(view.taken && view.scores && !view.floor);

/**
 * What a count comes to.
 * @param {Pick<View, 'sides' | 'plan'>} round
 * @param {Book} book
 * @param {Count} count
 * @returns {Haul}
 */
export function haulOf(round, { rulebook }, count) {
  const { cards, unsorted = 0 } = count;
  const flags = flagsIn(count) ?? 0;
  const deck = rulebook.cards.filter((card) => card.count > 0);
  const taken = deck.map((card) => ({ card, copies: Math.min(mostOf(round, card), cards[card.id] ?? 0) }));
  return {
    cards: Object.fromEntries(taken.flatMap(({ card, copies }) => (copies > 0 ? [[card.id, copies]] : []))),
    unsorted,
    card_points: taken.reduce((sum, { card, copies }) => sum + card.points * copies, unsorted * (deck[0]?.points ?? 0)),
    ...withFlags(flags),
    flag_points: flags * (round.plan.flag_points ?? 0),
  };
}

/** @param {Haul} haul */
export const pointsOf = (haul) => haul.card_points + haul.flag_points;

/** @param {Count} count */
export const sizeOf = ({ cards, unsorted = 0 }) => Object.values(cards).reduce((sum, copies) => sum + copies, unsorted);

/** @param {Record<Team, number>} figures */
function greater(figures) {
  const [[team, most], [, next]] = Object.entries(figures).sort(([, one], [, other]) => other - one);
  return most === next ? 'draw' : /** @type {Team} */ (team);
}

/**
 * @param {Book} book
 * @param {Record<Team, Pick<Haul, 'cards' | 'flag'>>} hauls
 * @param {Prize[]} reported A last life that the hauls cannot show is known only from these.
 * @returns {Prize[]}
 */
function prizesIn(book, hauls, reported) {
  const round = { sides: hauls };
  /** @type {(team: Team, card: Card) => boolean} */
  const isWon = (team, card) => {
    const copies = hauls[team].cards[card.id] ?? 0;
    return (
      isEnough(round, card, copies) ||
      (copies >= fewestToEnd(round, card) && reported.some(isSameAs({ team, card: card.id })))
    );
  };
  return teamsOf(round).flatMap((team) => [
    ...(hauls[team].flag && flagEndsRound(book) ? [{ team, card: null, wins: book.rulebook.flag_wins }] : []),
    ...book.rulebook.cards
      .filter((card) => card.capture && isWon(team, card))
      .map((card) => ({ team, card: card.id, wins: card.capture === 'wins_round' })),
  ]);
}

/** @type {(one: Prize) => (other: Prize) => boolean} */
const isSameAs = (one) => (other) => one.team === other.team && one.card === other.card;

/**
 * How a round with these hauls ended, and who wins it outright. A prize that only a count tells of has no time of its
 * own, so it comes last. If what stopped the clock is not in the score, the round is over only by the leader's word.
 * @param {Book} book
 * @param {Hauls} hauls
 * @param {Schemas['Endings']} endings
 */
function judge(book, hauls, { reported_endings: reported, stopped_by: stoppedBy, unclaimed_ending: unclaimed }) {
  const timeOf = (/** @type {Prize} */ prize) => reported.findIndex(isSameAs(prize)) + 1 || reported.length + 1;
  const prizes = prizesIn(book, hauls, reported).sort((a, b) => timeOf(a) - timeOf(b));
  const [winner, ...others] = prizes.filter((prize) => prize.wins);
  const isTied = others.some((other) => other.team !== winner.team && timeOf(other) === timeOf(winner));
  const [first] = prizes;
  const withoutPrize = unclaimed ? 'capture' : stoppedBy === 'time' ? 'time' : 'leader';
  /** @type {Pick<View, 'ending' | 'ending_undone' | 'ended_by'>} */
  const end = {
    ending: first ? { team: first.team, card: first.card } : null,
    ending_undone: !first && !unclaimed && (stoppedBy === 'flag' || stoppedBy === 'capture'),
    ended_by: first ? (first.card ? 'capture' : 'flag') : withoutPrize,
  };
  return { end, outright: winner && !isTied ? winner.team : null };
}

/** @param {OfficialView} view */
export const haulsIn = (view) => byTeam(view, (team) => view.counts[team].counted ?? view.counts[team].reported);

/**
 * Notes the open round's adjustments, which a view only implies, before any command is laid over it.
 * @param {View & OfficialView} view
 */
export function noteAdjustments(view) {
  const hauls = haulsIn(view);
  const taken = (/** @type {Team} */ team) =>
    view.phase === 'finished' || hasStarted(view) ? pointsOf(hauls[team]) : 0;
  const row = view.table.find(({ round }) => round === view.round);
  view.adjustments = byTeam(view, (team) => (row ? row.points[team] - taken(team) : 0));
}

/**
 * Works the open round out again from the piles, the losses and the counts, and then the totals.
 * @param {View & OfficialView} view A draft, which is changed.
 * @param {Book} book
 */
export function rescore(view, book) {
  if (view.phase !== 'finished') rescoreOpenRound(view, book);
  const current = view.table.find(({ round }) => round === view.round);
  const showsFlags = typeof view.scores?.red.flags === 'number';
  const scores = byTeam(view, (team) => ({
    round: current?.points[team] ?? 0,
    total: view.table.reduce((sum, row) => sum + row.points[team], 0),
    rounds_won: view.table.filter((row) => row.winner === team).length,
    estimate: Boolean(current?.estimate[team]),
    uncounted_rounds: view.table.filter((row) => row.estimate[team]).map((row) => row.round),
    prisoners: view.jail ? (current?.ended_by || hasStarted(view) ? sizeOf(haulsIn(view)[team]) : 0) : undefined,
    flags: showsFlags ? (flagsIn(haulsIn(view)[team]) ?? 0) : undefined,
  }));
  const [isOver, byRounds] = [view.phase === 'finished', isWonByRounds(book)];
  view.scores = scores;
  view.winner = isOver
    ? greater(byTeam(view, (team) => (byRounds ? scores[team].rounds_won : scores[team].total)))
    : null;
  view.winner_estimate = isOver && view.table.some((row) => teamsOf(view).some((team) => row.estimate[team]));
}

/**
 * How many of each card a team has taken, by its pile or by the other teams' losses.
 * @param {View & OfficialView} view
 * @param {Team} team
 * @param {Card[]} cards
 */
function reportedCopies(view, team, cards) {
  const [{ pile }, taken] = [view.teams[team], view.taken[team]];
  return Object.fromEntries(
    cards.map((card) => [card.id, Math.min(mostOf(view, card), Math.max(pile[card.id] ?? 0, taken[card.id] ?? 0))]),
  );
}

/**
 * Brings the list of reported flags and decisive captures up to date, keeping their order. This runs after every waiting
 * report at every paint, so it looks only at the cards that can end a round.
 * @param {View & OfficialView} view A draft, which is changed.
 * @param {Book} book
 */
export function noteEndings(view, book) {
  const decisive = book.rulebook.cards.filter((card) => card.capture && card.count > 0);
  const hauls = byTeam(view, (team) => ({
    cards: reportedCopies(view, team, decisive),
    flag: view.counts[team].reported.flag,
  }));
  const reported = prizesIn(book, hauls, view.reported_endings);
  const known = view.reported_endings.filter((prize) => reported.some(isSameAs(prize)));
  const news = reported.filter((prize) => !known.some(isSameAs(prize)));
  view.reported_endings = [...known, ...news.map(({ team, card }) => ({ team, card }))];
}

/**
 * @param {View & OfficialView} view
 * @param {Book} book
 */
function rescoreOpenRound(view, book) {
  const { counts } = view;
  for (const team of teamsOf(view)) {
    const [sheet, { jail }] = [counts[team], view.teams[team]];
    sheet.reported = haulOf(view, book, { ...sheet.reported, cards: reportedCopies(view, team, book.rulebook.cards) });
    sheet.counted = sheet.counted && haulOf(view, book, sheet.counted);
    if (jail) jail.cards = sheet.reported.cards;
  }
  noteEndings(view, book);

  const [started, hauls] = [hasStarted(view), haulsIn(view)];
  const verdict = judge(book, hauls, view);
  const outright = started ? verdict.outright : null;
  if (view.phase === 'counting') Object.assign(view, verdict.end);
  const points = byTeam(view, (team) => (started ? pointsOf(hauls[team]) : 0) + (view.adjustments?.[team] ?? 0));
  /** @type {Row} */
  const row = {
    round: view.round,
    points,
    ended_by: view.ended_by ?? null,
    winner: null,
    ahead: outright ?? greater(points),
    outright,
    estimate: byTeam(view, (team) => started && !view.options.cardless && !counts[team].counted),
  };
  const isShown = started || teamsOf(view).some((team) => points[team] !== 0);
  view.table = [...view.table.filter(({ round }) => round !== view.round), ...(isShown ? [row] : [])];
}

/**
 * @param {View & OfficialView} view
 * @param {number} round
 * @param {Team} team
 * @param {number} points
 */
export function adjust(view, round, team, points) {
  const confirmed = view.table.filter((row) => row.winner && (row.round === round || view.phase === 'finished'));
  const row = confirmed.find((row) => row.round === round) ?? confirmed.pop();
  if (row) addTo(row, team, points);
  else if (round === view.round && view.adjustments)
    view.adjustments = { ...view.adjustments, [team]: view.adjustments[team] + points };
}

/**
 * @param {Row} row A confirmed round's.
 * @param {Team} team
 * @param {number} points
 */
function addTo(row, team, points) {
  row.points[team] += points;
  row.winner = row.ahead = row.outright ?? greater(row.points);
}

/**
 * Changes what a team took in a confirmed round.
 * @param {View & OfficialView} view
 * @param {Book} book
 * @param {{round: number} & ActionOf<'recount' | 'strike_flag'>} command
 */
export function correctRound(view, book, command) {
  const { round, team } = command;
  const [row, stored] = [
    view.table.find((row) => row.round === round),
    view.confirmed_rounds.find((it) => it.round === round),
  ];
  if (!row || !stored) return;
  const before = stored.hauls[team];
  const count =
    command.type === 'recount'
      ? { ...command, ...withFlags(flagsIn(command) ?? flagsIn(before) ?? 0) }
      : { ...before, ...withFlags(0) };
  stored.hauls[team] = haulOf({ ...view, plan: stored.plan }, book, count);
  if (command.type === 'recount') row.estimate[team] = false;
  // A finished game still shows its last round's sheets.
  if (round === view.round && command.type === 'recount') {
    const { cards, unsorted, flag, flags } = command;
    view.counts[team] = {
      ...view.counts[team],
      counted: stored.hauls[team],
      last_count: { cards, unsorted, flag, flags },
    };
  }

  const { end, outright } = judge(book, stored.hauls, stored);
  Object.assign(row, { outright, ended_by: end.ended_by });
  if (round === view.round) Object.assign(view, end);
  addTo(row, team, pointsOf(stored.hauls[team]) - pointsOf(before));
}
