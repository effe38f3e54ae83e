// Whether a base is run by name or by the pile. A captain's choice is kept on the phone, and the server is told of each
// round that is run by the pile, so that nobody trusts its hands. An official's choice only changes what they see.
// With a jail a base needs both, so there the choice only changes what anybody sees.

import { hasJail, hasStarted, isCardless } from '../../game/game.js';
import { pageState } from '../../ui/state.js';
import { LocalStore } from '../../ui/storage.js';
import { t } from '../../ui/text.js';

/** @import {Team, TeamView} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @type {LocalStore<{byName: boolean, stoppedRound?: number}>} By session. */
const captains = new LocalStore('base-way');
const memory = pageState('page', () => ({
  officialByName: /** @type {Partial<Record<Team, boolean>>} */ ({}),
  /** With a jail, whether the names are shown. A choice lasts until play starts or the round changes. */
  showsNames: /** @type {Map<string, boolean>} */ (new Map()),
}));

/** @type {(view: Scene['view'], id: Team) => string} */
const stretchOf = (view, id) => `${id} ${view.round} ${hasStarted(view)}`;

/**
 * Once the round is over, whether its hands were followed is settled.
 * @param {Scene} scene
 */
const canChangeTracking = ({ view }) => ['setup', 'running', 'paused'].includes(view.phase);

/**
 * @param {Scene} scene
 * @param {TeamView} team
 */
export const isTakenOver = ({ view, session }, team) =>
  view.role === 'captain' && Boolean(team.base_phone) && team.base_phone !== session.device;

/**
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function isByName({ view, session }, id, team) {
  if (hasJail(view))
    return (
      memory.showsNames.get(stretchOf(view, id)) ??
      (!hasStarted(view) && team.players.length > 0 && !team.stopped_tracking)
    );
  const chosen = view.role === 'captain' ? captains.get(session.name)?.byName : memory.officialByName[id];
  return isCardless(view) || (chosen ?? (team.players.length > 0 && !team.stopped_tracking));
}

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export const stopTracking = (scene, id) =>
  scene.send(t('base-stop-tracking-sent', { jail: hasJail(scene.view) }), { type: 'stop_tracking', team: id });

/**
 * @param {Scene} scene
 * @param {TeamView} team
 */
export function trackAgain(scene, { stopped_tracking: report }) {
  if (report) scene.undo(t('base-track-again-sent'), report);
}

/**
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function prepareBaseMode(scene, id, team) {
  const { view, session } = scene;
  if (hasJail(view)) return;
  if (view.role !== 'captain' || isCardless(view) || isTakenOver(scene, team) || !canChangeTracking(scene)) return;
  const way = captains.get(session.name);
  if (team.players.length === 0) {
    // So that a first name, added during play, does not take the pile away.
    if (!way && hasStarted(view)) captains.set(session.name, { byName: false });
  } else if (way?.byName === false && way.stoppedRound !== view.round) {
    if (!team.stopped_tracking) stopTracking(scene, id);
    captains.set(session.name, { byName: false, stoppedRound: view.round });
  } else if (way?.byName === false && !team.stopped_tracking) {
    // The report has been undone, and with it the choice.
    captains.set(session.name, { byName: true });
  }
}

/**
 * @param {Scene} scene
 * @param {Team} id
 * @param {boolean} byName
 */
function choose(scene, id, byName) {
  const team = /** @type {TeamView} */ (scene.view.teams?.[id]);
  if (hasJail(scene.view)) memory.showsNames.set(stretchOf(scene.view, id), byName);
  else if (scene.view.role !== 'captain') memory.officialByName[id] = byName;
  else if (byName !== isByName(scene, id, team)) {
    captains.set(scene.session.name, { byName });
    if (byName && canChangeTracking(scene) && !isTakenOver(scene, team)) trackAgain(scene, team);
  }
}

/**
 * The two buttons that choose.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function ways(scene, id, team) {
  const jail = hasJail(scene.view);
  return [true, false].map((byName) => ({
    label: byName ? t('base-by-name', { jail }) : t('base-by-pile', { jail }),
    chosen: isByName(scene, id, team) === byName,
    press: () => choose(scene, id, byName),
  }));
}

/**
 * The same choice, for a captain who has just read their job. Only a base with cards and no jail has it to make.
 * @param {Scene} scene
 * @param {Team} id
 */
export function waysToRunBase(scene, id) {
  const { view, session } = scene;
  if (view.floor || hasJail(view) || isCardless(view)) return [];
  // It must outlast the arrival of the names, so it is stored even where the base has no other way yet.
  const byPile = () => captains.set(session.name, { byName: false });
  return [
    { label: t('base-by-pile', { jail: false }), note: t('job-by-pile-note'), run: byPile },
    { label: t('base-by-name', { jail: false }), note: t('job-by-name-note'), run: () => choose(scene, id, true) },
  ];
}
