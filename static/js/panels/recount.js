// Choosing a confirmed round, and a team in it, to count again.

import { teamsOf } from '../game/game.js';
import { t } from '../ui/text.js';
import { openCount } from './count.js';

/** @import {Scene} from '../shell/page.js' */

/**
 * Null while no round is confirmed.
 * @param {Scene} scene
 */
export function askForRecount(scene) {
  const { view } = scene;
  const rows = view.floor ? [] : view.table.filter((row) => row.winner);
  /** @param {(typeof rows)[number]} row */
  const whichTeam = ({ round, estimate }) =>
    scene.ask({
      title: t('count-again-team', { round }),
      choices: teamsOf(view).map((team) => ({
        label: t('count-again-choice', { name: view.sides[team].name, estimate: estimate[team] }),
        tone: 'plain',
        run: () => openCount(team, round),
      })),
    });
  const whichRound = () =>
    scene.ask({
      title: t('count-again-round'),
      choices: rows.map((row) => ({
        label: t('count-again-choice', {
          name: t('round-numbered', { round: row.round }),
          estimate: teamsOf(view).some((team) => row.estimate[team]),
        }),
        tone: 'plain',
        run: () => whichTeam(row),
      })),
    });
  if (rows.length === 0) return null;
  return rows.length === 1 ? () => whichTeam(rows[0]) : whichRound;
}
