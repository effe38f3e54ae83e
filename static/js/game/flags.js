// Which flags there are to take, and how many a haul or a count has.

import { soleOpponent, teamsOf } from './game.js';

/** @import {Book, Team, View, WhichFlag} from './types.js' */

/** @typedef {{flag?: boolean | null, flags?: number | null}} Flags */

/**
 * Null for a count that leaves it to the reports.
 * @param {Flags | null | undefined} taken
 */
export const flagsIn = (taken) => taken?.flags ?? (typeof taken?.flag === 'boolean' ? Number(taken.flag) : null);

/**
 * The fields that say how many flags. The number is needed only for more than one.
 * @param {number} flags
 */
export const withFlags = (flags) => ({ flag: flags > 0, flags: flags > 1 ? flags : undefined });

/**
 * The numbers of one team's flags.
 * @param {Book} book
 */
export const flagNumbers = ({ rulebook }) => Array.from({ length: rulebook.flags ?? 1 }, (_, place) => place + 1);

/** @param {Book} book */
export const flagEndsRound = ({ rulebook }) => rulebook.flag_ends_round !== false;

/**
 * How many there are for one team to take.
 * @type {(view: View, book: Book) => number}
 */
export const mostFlags = (view, book) => flagNumbers(book).length * (teamsOf(view).length - 1);

/**
 * The same for every report of this flag, however much it left out.
 * @type {(view: View, team: Team, which: WhichFlag) => WhichFlag}
 */
export const inFull = (view, team, { from, number }) => ({
  from: from ?? soleOpponent(view, team),
  number: number ?? 1,
});

/**
 * Whether a flag in a view's list is the one that a team's report is about.
 * @type {(view: View, team: Team, which: WhichFlag) => (listed: WhichFlag) => boolean}
 */
export function isFlag(view, team, which) {
  const { from, number } = inFull(view, team, which);
  return (listed) => listed.from === from && listed.number === number;
}

/**
 * Whether any team is known to have it.
 * @type {(view: View, team: Team, which: WhichFlag) => boolean}
 */
export const isTaken = (view, team, which) =>
  teamsOf(view).some((taker) => view.teams?.[taker]?.flags_taken?.some(isFlag(view, team, which)));
