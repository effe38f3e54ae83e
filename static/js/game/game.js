// What a view says of the teams, their players and the round.

/** @import {Book, Colour, Player, Team, View} from './types.js' */

/** @type {Team[]} */
export const TEAM_IDS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple'];

/**
 * The game's teams, in order.
 * @param {{sides: object}} view
 */
export const teamsOf = (view) => TEAM_IDS.filter((team) => team in view.sides);

/** @param {{sides: object}} view */
export const hasManyTeams = (view) => teamsOf(view).length > 2;

/** @type {(view: {sides: object}, team: Team) => Team[]} */
export const opponentsOf = (view, team) => teamsOf(view).filter((other) => other !== team);

/**
 * Who must have taken whatever a team lost. With more than two teams there is no telling.
 * @type {(view: {sides: object}, team: Team) => Team | null}
 */
export const soleOpponent = (view, team) => (hasManyTeams(view) ? null : opponent(team));

/**
 * The colour in which a team's captured cards are shown. Cards from several decks take their captors' colour.
 * @type {(view: Pick<View, 'sides'>, team: Team) => Colour}
 */
export const colourOfHaul = (view, team) => view.sides[soleOpponent(view, team) ?? team].colour;

/**
 * The teams as a screen lists them: two keep their sides, and more stand in the order of their places.
 * @param {Pick<View, 'sides'>} view
 * @param {((team: Team) => number) | null} scoreOf Null while the scores are secret.
 */
export function ranked(view, scoreOf) {
  const teams = teamsOf(view);
  if (!scoreOf || !hasManyTeams(view) || teams.every((team) => scoreOf(team) === 0))
    return teams.map((team) => ({ team, place: '' }));
  const placeOf = (/** @type {Team} */ team) => 1 + teams.filter((other) => scoreOf(other) > scoreOf(team)).length;
  return [...teams].sort((a, b) => scoreOf(b) - scoreOf(a)).map((team) => ({ team, place: String(placeOf(team)) }));
}

/**
 * The teams by how the game stands.
 * @param {View} view
 * @param {Book} book
 */
export function standings(view, book) {
  const { scores } = view;
  const isSecret = !scores || (view.options.scores_hidden && view.role === 'leader');
  return ranked(view, isSecret ? null : (team) => decidingScore(book, scores[team]));
}

/**
 * The other of two teams. It is only for the floor and a jail, which are always played by the first two teams.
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
export const hasLives = (view) => Boolean(view.lives);

/** @param {View} view */
export const hasStarted = (view) => ['running', 'paused', 'counting'].includes(view.phase);

/**
 * How many things wait for the leader's decision. Making or accepting this round's counts is not among them, since the big
 * button leads there.
 * @param {View} view
 */
export const decisionsWaiting = ({ review = [], round: current, phase }) =>
  review.filter(
    ({ kind, round }) =>
      kind !== 'count_needed' && !(kind === 'count_differs' && round === current && phase === 'counting'),
  ).length;

/**
 * Whether the number of teams can still be chosen.
 * @param {View} view
 */
export const canChangeTeams = (view) => view.round === 1 && view.phase === 'setup' && !view.floor && !hasJail(view);

/**
 * Null for a draw, and until the game is over. On the floor it is the winner of the game on the board.
 * @param {View} view
 */
export function winningSide({ floor, winner, sides }) {
  const won = floor ? floor.finish?.winner : winner;
  return won && won !== 'draw' ? sides[won] : null;
}

/**
 * A team that this page has chosen, or null if the leader has since taken it out of the game.
 * @type {(view: View, team: Team | null | undefined) => Team | null}
 */
export const ifInGame = (view, team) => (team && team in view.sides ? team : null);

/** @param {Book} book */
export const isWonByRounds = ({ rulebook }) => rulebook.winner === 'rounds_won';

/**
 * The number by which the game is won.
 * @param {Book} book
 * @param {{total: number, rounds_won: number}} score
 */
export const decidingScore = (book, score) => (isWonByRounds(book) ? score.rounds_won : score.total);

/** @type {<Value>(value: Value) => Value} */
export const copyOf = (value) => value && JSON.parse(JSON.stringify(value));
