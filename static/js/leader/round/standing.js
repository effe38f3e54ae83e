// A team's card on the Round tab: how it stands, and whether it is ready to start.

import { banner, hasStarted, isCardless, isWonByRounds, playingFor, teamsOf } from '../../game/game.js';
import { t } from '../../ui/text.js';
import { deviceRows, polledDevices } from '../helpers/devices.js';

/** @import {Team} from '../../game/types.js' */
/** @import {Question, Scene} from '../../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export function standing(scene, id) {
  const { view } = scene;
  const inSetup = view.phase === 'setup';
  return {
    ...banner(view, id),
    note: standingNotes(scene, id).join(' · '),
    stale: view.phase !== 'finished' && isStale(scene, id) ? t('leader-as-last-heard') : '',
    checks: inSetup
      ? checksOf(scene, id).map(({ text, done }) => ({
          text,
          done,
          icon: done ? 'tick' : 'blank',
          state: done ? t('leader-check-done') : t('leader-check-to-do'),
        }))
      : [],
  };
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function standingNotes({ view, book }, team) {
  const { rounds_won: won = 0, round: points = 0, estimate = false, prisoners } = view.scores?.[team] ?? {};
  const uncounted = view.scores?.[team].uncounted_rounds ?? [];
  if (view.floor) {
    return [t('leader-games-won', { count: won }), t('leader-pieces-lost', { count: view.floor.fallen[team].length })];
  }
  const playing = playingFor(view, team).length;
  const notes = playing > 0 ? [t('teams-size', { count: playing })] : [];
  if (view.options.scores_hidden) return [...notes, t('leader-score-hidden')];
  if (isWonByRounds(book)) notes.unshift(t('leader-rounds-won', { count: won }));
  if (uncounted.some((round) => round < view.round || view.phase === 'finished'))
    notes.push(t('leader-uncounted', { rounds: uncounted.map(String), count: uncounted.length }));
  if (!hasStarted(view)) return notes;
  if (typeof prisoners === 'number') notes.push(t('leader-prisoners', { count: prisoners }));
  if (prisoners !== points) notes.push(t('leader-points-this-round', { points, estimate }));
  return notes;
}

/**
 * Whether a team's base may have done things that this phone has not heard of.
 * @param {Scene} scene
 * @param {Team} team
 */
function isStale({ inTouch, basesAway }, team) {
  const hasNoPhone = polledDevices.latest()?.devices.every(({ role }) => role !== `captain_${team}`);
  return inTouch ? basesAway.includes(team) : !hasNoPhone;
}

/**
 * Whether a team's cards are handed out on paper alone, since no captain's phone has joined and none has been noted.
 * @param {Scene} scene
 * @param {Team} team
 */
const dealsOnPaper = (scene, team) =>
  !isCardless(scene.view) &&
  playingFor(scene.view, team).every((player) => !player.card) &&
  deviceRows(scene).every(({ role }) => role !== `captain_${team}`);

/**
 * A team's checks. A countdown is time to hide the flags, so it asks for no check of them.
 * @param {Scene} scene
 * @param {Team} team
 * @param {boolean} [countdown]
 */
function checksOf(scene, team, countdown = scene.view.clock.starts_in_ms !== null) {
  const { view } = scene;
  const skipped = [...(countdown ? ['flag'] : []), ...(dealsOnPaper(scene, team) ? ['dealt', 'required_card'] : [])];
  const checks = (view.readiness?.[team] ?? []).filter(({ kind }) => !skipped.includes(kind));
  // The server's list lacks a check of the flag that is still in the outbox.
  return checks.map((check) =>
    check.kind === 'flag' && view.teams?.[team]?.ready
      ? { ...check, done: true, text: t('readiness-flag', { done: true }), wanting: null }
      : check,
  );
}

/**
 * The question to ask before starting, or null if nothing is wanting.
 * @param {Scene} scene
 * @param {boolean} countdown
 * @param {() => void} run Starts the round.
 * @returns {Question | null}
 */
export function notReadyQuestion(scene, countdown, run) {
  const wanting = (/** @type {Team} */ team) =>
    checksOf(scene, team, countdown).flatMap((check) => check.wanting ?? []);
  const unready = teamsOf(scene.view).filter((team) => wanting(team).length > 0);
  if (unready.length === 0) return null;
  const stale = unready.some((team) => isStale(scene, team));
  return {
    title: stale ? t('leader-maybe-not-ready') : t('leader-not-ready'),
    text: stale ? t('leader-maybe-not-ready-text') : '',
    points: unready.flatMap(wanting),
    choices: [{ label: t('leader-start-anyway'), run }],
    cancel: t('leader-wait'),
  };
}
