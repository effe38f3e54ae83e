// Players' names on small buttons.

/** @import {Player} from './types.js' */

const LONGEST_WHOLE = 11;

/** @type {Map<string, number>} */
const places = new Map();

/**
 * Those who have been given a place, in that order, and then the others alphabetically.
 * @param {Player[]} players
 */
export function inSteadyOrder(players) {
  const place = (/** @type {Player} */ { id }) => places.get(id) ?? places.size;
  return [...players].sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}

/**
 * Gives each player a lasting place in that order, so that a latecomer goes last and no button moves.
 * @param {Player[]} players
 */
export function keepPlaces(players) {
  if (players.every(({ id }) => places.has(id))) return;
  for (const { id } of inSteadyOrder(players)) if (!places.has(id)) places.set(id, places.size);
}

/** @param {string} name */
function initialled(name) {
  const [first, ...rest] = name.split(' ');
  const last = rest.filter((word) => /^\p{L}/u.test(word)).pop();
  return name.length > LONGEST_WHOLE && last ? `${first} ${[...last][0]}.` : name;
}

/**
 * Gives "Noah W." for Noah Williams, unless that could also be a teammate.
 * @param {Player[]} team
 */
export function shortNames(team) {
  const short = team.map(({ name }) => initialled(name));
  return (/** @type {string} */ name) =>
    short.indexOf(initialled(name)) === short.lastIndexOf(initialled(name)) ? initialled(name) : name;
}
