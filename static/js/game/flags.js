// Which flags there are to take, and how many a haul or a count has.

import { opponentsOf, soleOpponent, teamsOf } from './game.js';

/** @import {Team, View, WhichFlag} from './types.js' */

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
 * @param {View} view
 * @param {Team} team
 * @returns {WhichFlag[]}
 */
export const flagsToTake = (view, team) => opponentsOf(view, team).map((from) => ({ from }));

/**
 * Whether a flag in a view's list is the one that a team's report is about.
 * @type {(view: View, team: Team, which: WhichFlag) => (listed: WhichFlag) => boolean}
 */
export const isFlag = (view, team, which) => (listed) => listed.from === (which.from ?? soleOpponent(view, team));

/**
 * Whether any team is known to have it.
 * @type {(view: View, team: Team, which: WhichFlag) => boolean}
 */
export const isTaken = (view, team, which) =>
  teamsOf(view).some((taker) => view.teams?.[taker]?.flags_taken?.some(isFlag(view, team, which)));
