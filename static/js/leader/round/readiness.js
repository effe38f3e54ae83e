// Whether each team is ready to start, as far as this phone knows.

import { teamsOf } from '../../game/game.js';
import { t } from '../../ui/text.js';

/** @import {Team, View} from '../../game/types.js' */
/** @import {Question, Scene} from '../../shell/page.js' */

/**
 * Whether a team's base may have done things that this phone has not heard of.
 * @param {Scene} scene
 * @param {Team} team
 */
export const isStale = ({ inTouch, basesAway }, team) => !inTouch || basesAway.includes(team);

/**
 * A team's checks. A countdown is time to hide the flags, so it asks for no check of them.
 * @param {View} view
 * @param {Team} team
 * @param {boolean} [countdown]
 */
export function checksOf(view, team, countdown = view.clock.starts_in_ms !== null) {
  const checks = (view.readiness?.[team] ?? []).filter(({ kind }) => !(countdown && kind === 'flag'));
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
    checksOf(scene.view, team, countdown).flatMap((check) => check.wanting ?? []);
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
