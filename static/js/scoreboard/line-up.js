// Who is on which team, in the columns that let the names be largest.

import { banner, teamsOf } from '../game/game.js';
import { numeral, t } from '../ui/text.js';
import { gridOfTeams } from './grid.js';

/** @import {Slide, View} from '../game/types.js' */

/** In the scoreboard's unit, `--u`. */
const LIST_HEIGHT = 60;
/** The height of all but the list, on an upright screen. */
const UPRIGHT_SURROUND = 45;
/** A team's heading, and the gap above it. */
const TEAM_HEADING = 14;
const LARGEST_SIZE = 8;
/** A line's height and a letter's width, as multiples of the font size. */
const LINE_HEIGHT = 1.3;
const LETTER_WIDTH = 0.45;
/** The share of the names that a column is made wide enough for. The longer ones shrink by themselves. */
const USUAL_SHARE = 0.9;

/**
 * @param {View} view
 * @param {number} count Of the largest team.
 * @param {number} letters
 */
function bestGrid(view, count, letters) {
  const teams = gridOfTeams(view);
  const isUpright = innerHeight >= innerWidth;
  const unit = isUpright ? innerWidth / 100 : Math.min(innerHeight / 100, innerWidth * 0.0072);
  const height = isUpright ? innerHeight / unit - UPRIGHT_SURROUND : LIST_HEIGHT;
  const listHeight = (height + TEAM_HEADING) / teams.rows - TEAM_HEADING;
  const listWidth = innerWidth / unit / teams.across - 10;
  const grids = [1, 2, 3, 4, 5].map((columns) => {
    const rows = Math.max(1, Math.ceil(count / columns));
    const byWidth = listWidth / columns / ((letters + 2) * LETTER_WIDTH);
    return { columns, rows, size: Math.min(LARGEST_SIZE, listHeight / rows / LINE_HEIGHT, byWidth) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}

/**
 * @param {View} view
 * @param {Extract<Slide, {kind: 'teams'}>} slide
 */
export function lineUp(view, { members, sizes, page, pages }) {
  const lengths = teamsOf(view)
    .flatMap((team) => members[team].map(({ name }) => name.length))
    .sort((a, b) => a - b);
  const letters = lengths[Math.floor((lengths.length - 1) * USUAL_SHARE)] ?? 0;
  const teams = teamsOf(view).map((team) => ({
    ...banner(view, team),
    count: sizes[team] > 0 ? numeral(sizes[team]) : '',
    members: members[team],
  }));
  return lengths.length === 0
    ? {
        title: t('scoreboard-no-names'),
        sides: teamsOf(view).map((team) => ({ ...banner(view, team), total: '', note: '', place: '' })),
      }
    : {
        title: t('scoreboard-teams', { page, pages }),
        lineUp: { teams, ...bestGrid(view, Math.max(...Object.values(members).map(({ length }) => length)), letters) },
      };
}
