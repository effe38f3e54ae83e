// What a report of a flag does to a view. Each function changes a draft in place.

import { flagsIn, withFlags } from '../game/flags.js';
import { soleOpponent, teamsOf } from '../game/game.js';
import { keepsScore } from './score.js';

/** @import {ActionOf, Schemas, Team, View, WhichFlag} from '../game/types.js' */

/** @typedef {Schemas['FlagReport']} FlagReport */

/**
 * The same for every report of this flag, however much it left out.
 * @type {(view: View, report: WhichFlag & {team: Team}) => WhichFlag}
 */
const inFull = (view, { team, from, number }) => ({ from: from ?? soleOpponent(view, team), number: number ?? 1 });

/** @type {(flag: WhichFlag) => (report: FlagReport) => boolean} */
const tellsOf = (flag) => (report) => report.flag.from === flag.from && report.flag.number === flag.number;

/**
 * @param {View} view
 * @param {ActionOf<'claim_flag'>} claim
 */
export function claimFlag(view, claim) {
  const own = view.teams?.[claim.team];
  if (own) own.claims_flag ||= !view.flag_reports?.some(tellsOf(inFull(view, claim)));
}

/**
 * @param {View} view
 * @param {ActionOf<'flag'> & {id: string}} command
 */
export function takeFlag(view, command) {
  const { id, team } = command;
  const own = view.teams?.[team];
  if (own) own.claims_flag = false;
  followReports(view, [...(view.flag_reports ?? []), { report: id, team, flag: inFull(view, command) }]);
}

/**
 * @param {View} view
 * @param {string} undone The id of any report.
 */
export function undoFlag(view, undone) {
  const left = view.flag_reports?.filter(({ report }) => report !== undone);
  if (left) followReports(view, left);
}

/**
 * @param {View} view
 * @param {Team} team
 */
export function strikeFlags(view, team) {
  followReports(view, view.flag_reports?.filter((report) => report.team !== team) ?? []);
  const sheet = view.counts?.[team];
  if (sheet?.counted) Object.assign(sheet.counted, withFlags(0));
  if (sheet?.last_count && flagsIn(sheet.last_count) && !sheet.proposed)
    sheet.last_count = { ...sheet.last_count, ...withFlags(0) };
}

/**
 * Each flag scores for the team in its first report. A count that says nothing of the flags follows the reports.
 * @param {View} view
 * @param {FlagReport[]} reports Earliest first.
 */
function followReports(view, reports) {
  if (!keepsScore(view)) return;
  view.flag_reports = reports;
  const scoring = reports.filter((report) => reports.find(tellsOf(report.flag)) === report);
  for (const team of teamsOf(view)) {
    const sheet = view.counts[team];
    const flags = withFlags(scoring.filter((report) => report.team === team).length);
    const saysNothing = sheet.proposed
      ? flagsIn(sheet.counted) === flagsIn(sheet.reported)
      : flagsIn(sheet.last_count) === null;
    if (sheet.counted && saysNothing) Object.assign(sheet.counted, flags);
    Object.assign(sheet.reported, flags);
  }
}
