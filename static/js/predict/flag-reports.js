// What a report of a flag does to a view. Each function changes a draft in place.

import { flagsIn, inFull, isFlag, isTaken, mostFlags, withFlags } from '../game/flags.js';

/** @import {Book, Team, View, WhichFlag} from '../game/types.js' */

/** @typedef {(view: View, book: Book, report: WhichFlag & {team: Team}) => void} OnReport */

/**
 * Whether that flag has been given to a team already. A view lists them only where there is more than one to take.
 * @type {(...report: Parameters<OnReport>) => boolean | undefined}
 */
const isSettled = (view, book, report) =>
  mostFlags(view, book) > 1 ? isTaken(view, report.team, report) : view.counts?.[report.team]?.reported.flag;

/** @type {OnReport} */
export function claimFlag(view, book, report) {
  const own = view.teams?.[report.team];
  if (own) own.claims_flag ||= !isSettled(view, book, report);
}

/** @type {OnReport} */
export function takeFlag(view, book, report) {
  const { team } = report;
  const own = view.teams?.[team];
  if (own) own.claims_flag = false;
  if (!isSettled(view, book, report))
    setFlags(view, book, team, [...(own?.flags_taken ?? []), inFull(view, team, report)]);
}

/** @type {OnReport} */
export function undoFlag(view, book, report) {
  const isUndone = isFlag(view, report.team, report);
  const left = view.teams?.[report.team]?.flags_taken?.filter((flag) => !isUndone(flag));
  setFlags(view, book, report.team, left ?? []);
}

/** @type {OnReport} */
export function strikeFlags(view, book, { team }) {
  setFlags(view, book, team, []);
  const sheet = view.counts?.[team];
  if (sheet?.counted) Object.assign(sheet.counted, withFlags(0));
  if (sheet?.last_count && flagsIn(sheet.last_count) && !sheet.proposed)
    sheet.last_count = { ...sheet.last_count, ...withFlags(0) };
}

/**
 * A count that says nothing of the flags follows the reports.
 * @type {(view: View, book: Book, team: Team, flags: WhichFlag[]) => void}
 */
export function setFlags(view, book, team, flags) {
  const [sheet, own] = [view.counts?.[team], view.teams?.[team]];
  if (own && mostFlags(view, book) > 1) own.flags_taken = flags;
  if (!sheet) return;
  const saysNothing = sheet.proposed
    ? flagsIn(sheet.counted) === flagsIn(sheet.reported)
    : flagsIn(sheet.last_count) === null;
  if (sheet.counted && saysNothing) Object.assign(sheet.counted, withFlags(flags.length));
  Object.assign(sheet.reported, withFlags(flags.length));
}
