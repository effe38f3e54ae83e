// The names in a sign-up sheet's preview: those that were found, those that were left out, and their groups.

import { teamsOf } from '../../game/game.js';
import { t } from '../../ui/text.js';
import { sidesWith } from './own-teams.js';

/** @import {Draft, Team, View} from '../../game/types.js' */

/**
 * What the leader has changed in the preview. Each change goes by its row's key, so it outlasts reading the file again.
 * @typedef {object} Changes
 * @property {Set<string>} toggled The players who were left out, and the other rows that were put back.
 * @property {Map<string, string>} names
 * @property {Map<string, Team | null>} sides For a group, by its name.
 * @property {Map<Team, string> | null} ownTeams Each team's group, once each group is to have its own.
 * @property {boolean} isCorrecting
 * @property {boolean} showsAll
 */

/**
 * What this device remembered when the draft came.
 * @typedef {{reasons: ({why: string, isRenamed: boolean} | null)[], remembersSheets: boolean}} Earlier
 */

const LEFT_OUT_SHOWN = 12;
/** These go last, since a leader is least likely to want them back. */
const LAST_REASONS = ['on_roster', 'other_sheet', 'note', 'empty_place', 'heading'];

/** @returns {Changes} */
export const noChanges = () => ({
  toggled: new Set(),
  names: new Map(),
  sides: new Map(),
  ownTeams: null,
  isCorrecting: false,
  showsAll: false,
});

/**
 * Gives the function that makes each row of one list.
 * @param {Changes} changes
 * @param {boolean} startsKept
 */
function rowMaker({ toggled, names }, startsKept) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  return (/** @type {string} */ inSheet, /** @type {Team | null} */ team, /** @type {string} */ detail) => {
    counts.set(inSheet, (counts.get(inSheet) ?? 0) + 1);
    const key = JSON.stringify([startsKept, inSheet, counts.get(inSheet)]);
    return {
      key,
      inSheet,
      name: names.get(key)?.trim() || inSheet,
      team,
      detail,
      kept: startsKept !== toggled.has(key),
      blocked: inSheet.trim() === '',
      press: () => toggled.delete(key) || toggled.add(key),
      correctLabel: t('roster-correct-name', { name: inSheet }),
      correct: (/** @type {string} */ typed) => names.set(key, typed),
    };
  };
}

/**
 * @param {Draft} draft
 * @param {Earlier} earlier
 * @param {Changes} changes
 * @param {View} view
 */
export function namesOf({ players, left_out: leftOut, groups = [] }, earlier, changes, view) {
  const sides = changes.ownTeams ? sidesWith(view, changes.ownTeams) : view.sides;
  const teams = players.map(({ team }) => team ?? null);
  for (const { name, players: members } of groups.filter(({ name }) => changes.sides.has(name)))
    for (const place of members) teams[place] = changes.sides.get(name) ?? null;
  const [playerRow, otherRow] = [rowMaker(changes, true), rowMaker(changes, false)];
  const found = players.flatMap(({ name, maybe_seen: maybeSeen }, place) => {
    if (earlier.reasons[place]) return [];
    const side = teams[place] && sides[teams[place]];
    const doubt = maybeSeen && !earlier.remembersSheets ? t('roster-maybe-seen') : '';
    return [{ ...playerRow(name, teams[place], side?.name ?? ''), doubt, colour: side?.colour ?? null }];
  });
  const remembered = earlier.reasons.flatMap((reason, place) =>
    reason ? [{ ...otherRow(players[place].name, teams[place], reason.why), isRenamed: reason.isRenamed }] : [],
  );
  const unread = [...leftOut]
    .sort((a, b) => LAST_REASONS.indexOf(a.reason) - LAST_REASONS.indexOf(b.reason))
    .map(({ sheet, row, text, team, why }) => {
      const where = { sheet: sheet ?? '', row: String(row), why };
      return otherRow(text, team ?? null, sheet ? t('teams-preview-sheet-row', where) : t('teams-preview-row', where));
    });
  const others = [...remembered, ...unread];
  const isCut = !changes.showsAll && others.length > LEFT_OUT_SHOWN;
  return {
    players: found,
    leftOut: isCut ? others.slice(0, LEFT_OUT_SHOWN) : others,
    showAll: isCut
      ? { label: t('teams-preview-show-all', { count: others.length }), press: () => (changes.showsAll = true) }
      : null,
    groups: groups.map(({ name, players: members }) => ({
      label: t('teams-preview-group', { group: name, count: members.length }),
      sides: [...teamsOf({ sides }), null].map((side) => ({
        label: side ? sides[side].name : t('teams-preview-group-mixed'),
        colour: side && sides[side].colour,
        chosen: side === teams[members[0]],
        press: () => changes.sides.set(name, side),
      })),
    })),
    kept: [...found, ...others].filter(({ kept }) => kept),
    tappedOut: [...found, ...remembered.filter(({ isRenamed }) => !isRenamed)].filter(({ kept }) => !kept),
  };
}
