// The winner, on the whole screen.

import { banner, teamsOf, winningSide } from '../game/game.js';
import { whoWon } from '../game/headlines.js';
import { t } from '../ui/text.js';

/** @import {Slide} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

const CONFETTI = 28;

/**
 * A number between 0 and 1 that looks random, and is the same at each paint.
 * @type {(place: number, step: number) => string}
 */
const scattered = (place, step) => ((place ** 2 * step) % 1).toFixed(3);

/**
 * @param {Pick<Scene, 'view' | 'book'>} scene
 * @param {Extract<Slide, {kind: 'winner'}>} slide
 */
export function winner({ view, book }, slide) {
  const celebrated = teamsOf(view).filter((team) => view.winner === team || view.winner === 'draw');
  const confetti = Array.from({ length: celebrated.length > 0 ? CONFETTI : 0 }, (_, place) => ({
    shape: banner(view, celebrated[place % celebrated.length]).shape,
    across: place / CONFETTI,
    depth: scattered(place, Math.SQRT2),
    delay: scattered(place, Math.sqrt(13)),
  }));
  return {
    colour: winningSide(view)?.colour ?? null,
    text: whoWon(view),
    confetti,
    teams: teamsOf(view).map((team) => ({
      ...banner(view, team),
      result:
        book.rulebook.winner === 'rounds_won'
          ? t('scoreboard-rounds-won', { count: slide.rounds_won[team] })
          : t(slide.totals_estimate[team] ? 'scoreboard-haul-estimate' : 'points-amount', {
              points: slide.totals[team],
            }),
    })),
  };
}
