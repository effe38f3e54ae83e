// Gives each group in a sign-up sheet a team of its own, under the group's name.

import { canChangeTeams, TEAM_IDS, teamsOf } from '../../game/game.js';
import { COLOURS } from '../../game/names.js';
import { t } from '../../ui/text.js';

/** @import {Action, Draft, Team, View} from '../../game/types.js' */

const LONGEST_TEAM_NAME = 30;

/**
 * The name of each team's group, or null where the game cannot have a team for each.
 * @param {View} view
 * @param {Draft} draft
 * @returns {Map<Team, string> | null}
 */
export function teamForEachGroup(view, { groups = [] }) {
  const teams = TEAM_IDS.slice(0, groups.length);
  const canHaveThem = groups.length === teamsOf(view).length || canChangeTeams(view);
  if (groups.length < 2 || groups.length > TEAM_IDS.length || !canHaveThem) return null;
  // Two teams cannot share a name even for a moment, so a group that is called like a team gets that one.
  const called = (/** @type {Team} */ team) => (view.sides[team]?.name ?? t(COLOURS[team])).toLowerCase();
  const namesakes = teams.map((team) => groups.find(({ name }) => name.toLowerCase() === called(team)));
  const others = groups.filter((group) => !namesakes.includes(group));
  return new Map(teams.map((team, place) => [team, (namesakes[place] ?? others.shift())?.name ?? '']));
}

/**
 * The teams as they will be, for the preview.
 * @param {View} view
 * @param {Map<Team, string>} own
 */
export const sidesWith = ({ sides }, own) =>
  /** @type {View['sides']} */ (
    Object.fromEntries([...own].map(([team, name]) => [team, { name, colour: sides[team]?.colour ?? team }]))
  );

/**
 * @param {View} view
 * @param {Map<Team, string>} own
 * @returns {Action[]}
 */
export const commandsFor = (view, own) => [
  ...(own.size === teamsOf(view).length ? [] : [/** @type {const} */ ({ type: 'set_teams', teams: own.size })]),
  ...[...own].map(
    ([team, name]) =>
      /** @type {const} */ ({ type: 'update_team', team, name: [...name].slice(0, LONGEST_TEAM_NAME).join('') }),
  ),
];

/**
 * What to tell the leader if the groups differ in size.
 * @param {Map<Team, string>} own
 * @param {{team: Team | null}[]} players
 */
export function unevenNote(own, players) {
  const sizes = [...own.keys()].map((team) => players.filter((player) => player.team === team).length);
  return new Set(sizes).size > 1 ? t('teams-own-uneven', { fewest: Math.min(...sizes), most: Math.max(...sizes) }) : '';
}
