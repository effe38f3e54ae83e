// What a view says of the teams, their players and the round.

/** @import {Book, Player, Team, View} from './types.js' */

/** @type {Team[]} */
const TEAM_IDS = ['red', 'blue'];

/**
 * The game's teams, in order.
 * @param {{sides: object}} view
 */
export const teamsOf = (view) => TEAM_IDS.filter((team) => team in view.sides);

/**
 * Only for rules that need exactly two teams, such as the floor, a jail, and whose cards a team can have taken.
 * @param {Team} team
 * @returns {Team}
 */
export const opponent = (team) => (team === 'red' ? 'blue' : 'red');

/**
 * @template T
 * @param {Pick<View, 'sides'>} view
 * @param {(team: Team) => T} value
 */
export const byTeam = (view, value) =>
  /** @type {Record<Team, T>} */ (Object.fromEntries(teamsOf(view).map((team) => [team, value(team)])));

/**
 * A team's name, colour and shape.
 * @param {Pick<View, 'sides'>} view
 * @param {Team} team
 */
export const banner = (view, team) => ({ key: team, ...view.sides[team], shape: `team-${team}` });

/**
 * Empty for a team that this role cannot see.
 * @param {View} view
 * @param {Team} team
 */
export const playersOf = (view, team) => view.teams?.[team]?.players ?? [];

/** @param {View} view */
export const allPlayers = (view) => teamsOf(view).flatMap((team) => playersOf(view, team));

/** @param {View} view */
export const hasPlayers = (view) => allPlayers(view).length > 0;

/**
 * Whether a roll call expects this player.
 * @param {Player} player
 */
export const isHere = ({ status }) => status !== 'gone_home';

/**
 * A team without its captains, and those who sit out or have gone home.
 * @param {View} view
 * @param {Team} team
 */
export const playingFor = (view, team) => playersOf(view, team).filter(({ status }) => status === 'playing');

/** @param {View} view */
export const isCardless = (view) => Boolean(view.options.cardless);

/** @param {View} view */
export const hasJail = (view) => Boolean(view.jail);

/** @param {View} view */
export const hasStarted = (view) => ['running', 'paused', 'counting'].includes(view.phase);

/**
 * Null for a draw, and until the game is over. On the floor it is the winner of the game on the board.
 * @param {View} view
 */
export function winningSide({ floor, winner, sides }) {
  const won = floor ? floor.finish?.winner : winner;
  return won && won !== 'draw' ? sides[won] : null;
}

/**
 * The number by which the game is won.
 * @param {Book} book
 * @param {{total: number, rounds_won: number}} score
 */
export const decidingScore = ({ rulebook }, score) =>
  rulebook.winner === 'rounds_won' ? score.rounds_won : score.total;

/** @type {<Value>(value: Value) => Value} */
export const copyOf = (value) => value && JSON.parse(JSON.stringify(value));
