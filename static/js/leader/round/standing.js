// A team's card on the Round tab: its score, and whether it is ready to start.

import { banner, hasStarted, playingFor } from '../../game/game.js';
import { decidingFigure } from '../../game/headlines.js';
import { t } from '../../ui/text.js';
import { checksOf, isStale } from './readiness.js';

/** @import {Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Team} id
 */
export function standing(scene, id) {
  const { view, book } = scene;
  const inSetup = view.phase === 'setup';

  // Hidden here too, since this screen may be on the projector.
  const hidden = view.options.scores_hidden;
  return {
    ...banner(view, id),
    total: hidden || view.floor ? '' : decidingFigure(view, book, id),
    note: standingNotes(scene, id).join(' · '),
    stale: view.phase !== 'finished' && isStale(scene, id) ? t('leader-as-last-heard') : '',
    checks: inSetup
      ? checksOf(view, id).map(({ text, done }) => ({
          text,
          done,
          icon: done ? 'tick' : 'blank',
          state: done ? t('leader-check-done') : t('leader-check-to-do'),
        }))
      : [],
    checkFlag:
      inSetup && view.plan.flag_points !== null
        ? {
            done: Boolean(view.teams?.[id]?.ready),
            press: () =>
              scene.send(t('leader-sent-flag-checked', { team: view.sides[id].name }), { type: 'ready', team: id }),
          }
        : null,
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
  if (book.rulebook.winner === 'rounds_won') notes.unshift(t('leader-rounds-won', { count: won }));
  if (uncounted.some((round) => round < view.round || view.phase === 'finished'))
    notes.push(t('leader-uncounted', { rounds: uncounted.map(String), count: uncounted.length }));
  if (!hasStarted(view)) return notes;
  if (typeof prisoners === 'number') notes.push(t('leader-prisoners', { count: prisoners }));
  if (prisoners !== points) notes.push(t('leader-points-this-round', { points, estimate }));
  return notes;
}
