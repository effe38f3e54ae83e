// The names in a sign-up sheet's preview: those that were found, those that were left out, and their groups.

import { teamsOf } from '../../game/game.js';
import { t } from '../../ui/text.js';

/** @import {Draft, Team, View} from '../../game/types.js' */

/**
 * What the leader has changed in the preview.
 * @typedef {object} Ticks
 * @property {Set<number>} dropped Places among the players.
 * @property {Set<number>} restored Places among the rows that were left out.
 * @property {Map<number, Team | null>} sides For a group, by its place.
 * @property {boolean} showsAll
 */

const LEFT_OUT_SHOWN = 12;
/** These go last, since a leader is least likely to want them back. */
const LAST_REASONS = ['on_roster', 'other_sheet', 'note', 'empty_place', 'heading'];

/** @type {(set: Set<number>, place: number) => () => unknown} */
const toggle = (set, place) => () => set.delete(place) || set.add(place);

/**
 * @param {Draft} draft
 * @param {Ticks} ticks
 * @param {View} view
 */
export function namesOf({ players, left_out: leftOut, groups = [] }, ticks, { sides }) {
  const teams = players.map(({ team }) => team ?? null);
  for (const [group, side] of ticks.sides) for (const place of groups[group].players) teams[place] = side;
  const found = players.map(({ name }, place) => ({
    name,
    team: teams[place],
    detail: teams[place] ? sides[teams[place]].name : '',
    colour: teams[place] && sides[teams[place]].colour,
    kept: !ticks.dropped.has(place),
    press: toggle(ticks.dropped, place),
  }));
  const others = leftOut
    .map(({ sheet, row, text, team, reason, why }, place) => ({
      name: text,
      team: team ?? null,
      detail: sheet
        ? t('teams-preview-sheet-row', { sheet, row: String(row), why })
        : t('teams-preview-row', { row: String(row), why }),
      order: LAST_REASONS.indexOf(reason),
      kept: ticks.restored.has(place),
      blocked: text.trim() === '',
      press: toggle(ticks.restored, place),
    }))
    .sort((a, b) => a.order - b.order);
  const isCut = !ticks.showsAll && others.length > LEFT_OUT_SHOWN;
  return {
    players: found,
    leftOut: isCut ? others.slice(0, LEFT_OUT_SHOWN) : others,
    showAll: isCut
      ? { label: t('teams-preview-show-all', { count: others.length }), press: () => (ticks.showsAll = true) }
      : null,
    groups: groups.map(({ name, players: members }, place) => ({
      label: t('teams-preview-group', { group: name, count: members.length }),
      sides: [...teamsOf({ sides }), null].map((side) => ({
        label: side ? sides[side].name : t('teams-preview-group-mixed'),
        colour: side && sides[side].colour,
        chosen: side === teams[members[0]],
        press: () => ticks.sides.set(place, side),
      })),
    })),
    kept: [...found, ...others].filter(({ kept }) => kept).map(({ name, team }) => ({ name, team })),
  };
}
