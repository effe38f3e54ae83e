// Every team's score, as a captain sees it.

import { banner, decidingScore, isWonByRounds, teamsOf } from '../game/game.js';
import { decidingFigure } from '../game/headlines.js';
import { t } from '../ui/text.js';

/** @param {import('../shell/page.js').Scene} scene */
export const totalsOf = ({ view, book }) =>
  teamsOf(view).map((team) => ({
    ...banner(view, team),
    total: view.scores ? decidingFigure(view, book, team) : '? ? ?',
    unit:
      view.scores && isWonByRounds(book)
        ? t('base-rounds-won-unit', { count: decidingScore(book, view.scores[team]) })
        : '',
  }));
