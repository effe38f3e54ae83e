// Teams, cards and results as the pages show them.

/** @import {Book, Card, Ending, EndedBy, Team, View} from './types.js' */

/** @type {Team[]} */
export const TEAMS = ['red', 'blue'];

/**
 * @param {Team} team
 * @returns {Team}
 */
export const opponent = (team) => (team === 'red' ? 'blue' : 'red');

/**
 * This and `listed` do without `Intl`, which is slow enough to delay a tap.
 * @param {number} points
 */
export const numeral = (points) =>
  String(points)
    .replace(/\B(?=(\d{3})+$)/g, ',')
    .replace('-', '−');

/**
 * @param {number} count
 * @param {string} noun
 */
export const plural = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {(string | number)[]} items */
export const listed = (items) =>
  [items.slice(0, -1).join(', '), ...items.slice(-1)].filter((part) => part !== '').join(' and ');

/**
 * A team's name, colour and shape.
 * @param {Pick<View, 'sides'>} view
 * @param {Team} team
 */
export const banner = (view, team) => ({ key: team, ...view.sides[team], shape: `team-${team}` });

/**
 * Never fails: for a moment after a change of rules, a view can name a card that the book does not have.
 * @param {Book} book
 * @param {string} id
 * @returns {Card}
 */
export function cardOf({ rulebook }, id) {
  return (
    rulebook.cards.find((card) => card.id === id) ?? {
      ...rulebook.cards[0],
      id,
      name: id,
      required: false,
      capture: null,
    }
  );
}

/**
 * @param {View} view
 * @param {Card} card
 */
export const isLocked = (view, card) => card.unlock !== null && !view.unlocked.includes(card.id);

/**
 * The cards that can turn up in this round.
 * @param {View} view
 * @param {Book} book
 */
export function cardsInRound(view, { rulebook }) {
  return rulebook.cards.filter(
    (card) => card.count > 0 && (!card.unlock || view.plan.late_cards.some((late) => late.card === card.id)),
  );
}

/**
 * What a player carries, which is only a rank where there are no cards.
 * @param {View} view
 */
export const cardOrRank = (view) => (view.options.cardless ? 'rank' : 'card');

/** @param {View} view */
export const hasPlayers = (view) => TEAMS.some((team) => view.teams?.[team]?.players.length);

/**
 * A team without its captains, and those who sit out or have gone home.
 * @param {View} view
 * @param {Team} team
 */
export const playingFor = (view, team) =>
  view.teams?.[team]?.players.filter(({ status }) => status === 'playing') ?? [];

/** @param {View} view */
export const hasStarted = (view) => ['running', 'paused', 'counting'].includes(view.phase);

/**
 * A team's points in a row of the round table, marked while they are an estimate.
 * @param {View} view
 * @param {import('./types.js').Row} row
 * @param {Team} team
 */
export const roundPoints = (view, row, team) =>
  `${row.round === view.round && view.scores?.[team].estimate ? '≈' : ''}${numeral(row.points[team])}`;

/**
 * Why a round ended, with an icon for it.
 * @param {Pick<View, 'sides'> & {ended_by: EndedBy | null, ending: Ending | null, ending_undone: boolean}} round
 * @param {Book} book
 */
export function whyEnded({ sides, ended_by: endedBy, ending, ending_undone: undone }, book) {
  const colour = ending && sides[ending.team].colour;
  if (ending?.card) {
    const { name, insignia } = cardOf(book, ending.card);
    return { text: `${sides[ending.team].name} captured the ${name}`, icon: insignia, colour };
  }
  if (ending) return { text: `${sides[ending.team].name} took the flag`, icon: 'flag', colour };
  if (endedBy === 'time') return { text: 'Time is up', icon: 'clock', colour };
  return {
    text: endedBy === 'leader' && !undone ? 'The leader ended the round' : 'The round is over',
    icon: 'whistle',
    colour,
  };
}

/**
 * Null for a draw, and until the game is over. On the floor it is the winner of the game on the board.
 * @param {View} view
 */
export function winningSide({ floor, winner, sides }) {
  const won = floor ? floor.finish?.winner : winner;
  return won && won !== 'draw' ? sides[won] : null;
}

/** @param {View} view */
export function whoWon(view) {
  const side = winningSide(view);
  return side ? `${side.name} wins` : 'It is a draw';
}

/** @param {View} view */
export const whoseMove = ({ turn, sides }) => (turn ? `${sides[turn].name} to move` : 'Setting up');

/**
 * How a game on the floor came to its end.
 * @param {View} view
 */
export function whyFinished({ floor, sides }) {
  const winner = floor?.finish?.winner;
  const loser = winner === 'red' || winner === 'blue' ? sides[opponent(winner)].name : null;
  if (floor?.finish?.why === 'resignation') return `${loser} resigned`;
  if (floor?.finish?.why === 'no_move') return loser ? `${loser} cannot move` : 'Neither side can move';
  return floor?.finish?.why === 'capture' ? 'The last attack decided it' : 'The leader called it a draw';
}

/**
 * The sides of a tag that lose their card.
 * @param {Record<string, any>} tag
 * @returns {import('./types.js').Duellist[]}
 */
export function losers({ tagger, tagged, outcome }) {
  return { tagger_wins: [tagged], tagged_wins: [tagger], both_lose: [tagger, tagged] }[String(outcome)] ?? [];
}
