// Players' names on small buttons.

/** @import {Player} from './types.js' */

const LONGEST_WHOLE = 11;

/** @type {Map<string, number>} */
const places = new Map();

/**
 * Alphabetical as this page first saw them. Latecomers go last, so that no button moves.
 * @param {Player[]} players
 */
export function inSteadyOrder(players) {
  const unseen = players.filter(({ id }) => !places.has(id)).sort((a, b) => a.name.localeCompare(b.name));
  for (const { id } of unseen) places.set(id, places.size);
  return [...players].sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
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
