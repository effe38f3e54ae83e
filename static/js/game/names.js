// Players' names on small buttons.

import { pageState } from '../ui/state.js';

/** @import {Player} from './types.js' */

const LONGEST_WHOLE = 11;

/** The order that each team was last shown in. @type {{orders: Set<{ids: string[], round?: number}>}} */
const memory = pageState('page', () => ({ orders: new Set() }));

/**
 * The order that holds the most of these players.
 * @param {Player[]} players
 */
function orderOf(players) {
  const ids = new Set(players.map(({ id }) => id));
  const [best] = [...memory.orders]
    .map((order) => ({ order, kept: order.ids.filter((id) => ids.has(id)).length }))
    .sort((a, b) => b.kept - a.kept);
  return best?.kept ? best : null;
}

/**
 * Those in `ids` in that order, and then the others alphabetically.
 * @param {Player[]} players
 * @param {string[]} ids
 */
export function inOrderOf(players, ids) {
  const places = new Map(ids.map((id, place) => [id, place]));
  const place = (/** @type {Player} */ { id }) => places.get(id) ?? ids.length;
  return [...players].sort((a, b) => place(a) - place(b) || a.name.localeCompare(b.name));
}

/**
 * A team in the order that `keepPlaces` gave it.
 * @param {Player[]} players
 */
export const inSteadyOrder = (players) => inOrderOf(players, orderOf(players)?.order.ids ?? []);

/**
 * Gives each of a team a lasting place, so that a latecomer goes last and no button moves. A team that has been
 * shuffled or mostly replaced, or has begun another round, is one alphabetical run again.
 * @param {Player[]} players
 * @param {number} [round]
 */
export function keepPlaces(players, round) {
  if (players.length === 0) return;
  const { order, kept } = orderOf(players) ?? { order: null, kept: 0 };
  const [arrived, left] = [players.length - kept, (order?.ids.length ?? 0) - kept];
  const sameRound = round === undefined || order?.round === round;
  if (sameRound && arrived === 0 && left === 0) return;
  const isNewTeam = arrived > kept || (arrived > 0 && left > 0);
  const ids = inOrderOf(players, order && sameRound && !isNewTeam ? order.ids : []).map(({ id }) => id);
  if (order) memory.orders.delete(order);
  memory.orders.add({ ids, round: round ?? order?.round });
}

/** @param {string} name */
function initialled(name) {
  const [first, ...rest] = name.split(' ');
  const last = rest.filter((word) => /^\p{L}/u.test(word)).pop();
  return name.length > LONGEST_WHOLE && last ? `${first} ${[...last][0]}.` : name;
}

/** @param {string} name */
const firstAndLast = (name) => name.replace(/ .* /, ' ');

/**
 * Gives "Noah W." for Noah Williams. Where that could also be a teammate, it gives the first and last names, or else
 * the whole.
 * @param {Player[]} team
 */
export function shortNames(team) {
  const forms = [initialled, firstAndLast].map((shorten) => ({ shorten, all: team.map(({ name }) => shorten(name)) }));
  return (/** @type {string} */ name) =>
    forms.find(({ shorten, all }) => all.indexOf(shorten(name)) === all.lastIndexOf(shorten(name)))?.shorten(name) ??
    name;
}

/** The message that names each colour. */
export const COLOURS = /** @type {const} */ ({
  red: 'colour-red',
  blue: 'colour-blue',
  green: 'colour-green',
  yellow: 'colour-yellow',
  orange: 'colour-orange',
  purple: 'colour-purple',
});
