// A captain's word that their team has the flag, which the leader answers from any tab.

import { since, stamp } from '../../game/clock.js';
import { isFlagCarried, mostFlags } from '../../game/flags.js';
import { teamsOf } from '../../game/game.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {ReviewItem, Stamp, Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** The answers are blocked at first, since they appear over whatever the leader was about to press. */
const BLOCKED_MS = 1000;

/** @type {{shown: {team: Team, item: ReviewItem, at: Stamp} | null}} */
const ui = pageState('page', () => ({ shown: null }));

/** @param {Scene} scene */
function openClaims({ view }) {
  return teamsOf(view)
    .filter((team) => view.teams?.[team]?.claims_flag)
    .flatMap((team) => {
      const item = view.review?.find(({ kind, round, remedies }) => {
        const [command] = remedies[0].commands;
        return kind === 'flag_claimed' && round === view.round && command.type === 'flag' && command.team === team;
      });
      return item ? [{ team, item }] : [];
    });
}

/** @param {Scene} scene */
export function trackClaims(scene) {
  const [next] = openClaims(scene);
  if (next?.item.id !== ui.shown?.item.id) ui.shown = next ? { ...next, at: stamp() } : null;
}

/** @param {Scene} scene */
export function flagClaim(scene) {
  if (!ui.shown) return null;
  const [{ view, book }, { team, item, at }] = [scene, ui.shown];
  const blocked = since(at) < BLOCKED_MS;
  return {
    title:
      mostFlags(view, book) > 1
        ? item.sentence
        : t('leader-flag-claimed', { team: view.sides[team].name, carried: isFlagCarried(book) }),
    answers: item.remedies.map(({ label, commands }) => ({
      label,
      blocked,
      press: () => scene.send(label, ...commands),
    })),
  };
}
