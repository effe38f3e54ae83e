// Which flags there are to take, and how many a haul or a count has.

import { teamsOf } from './game.js';

/** @import {Book, View} from './types.js' */

/** @typedef {{flag?: boolean | null, flags?: number | null}} Flags */

/**
 * How many flags were taken, or null for a count that leaves that to the reports.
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
 * Whether a flag counts only once it has been brought home.
 * @param {Book} book
 */
export const isFlagCarried = ({ rulebook }) => Boolean(rulebook.flag_carried);

/**
 * How many there are for one team to take.
 * @type {(view: View, book: Book) => number}
 */
export const mostFlags = (view, book) => flagNumbers(book).length * (teamsOf(view).length - 1);
