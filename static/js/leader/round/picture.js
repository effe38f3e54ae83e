// A picture of the result, to send to the parents. It is drawn on the device, so it needs no connection.

import { banner, isHere, isWonByRounds, playersOf, standings } from '../../game/game.js';
import { decidingFigure, roundPoints, whoWon } from '../../game/headlines.js';
import { saveFile, share } from '../../shell/files.js';
import { t } from '../../ui/text.js';

/** @import {Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const [WIDTH, MARGIN, GAP, PANEL_HEIGHT, LINE] = [1080, 60, 24, 300, 56];
/** A picture looks the same to everyone, so it has the dark scheme's colours whatever this device has. */
const [GROUND, INK, SOFT, BRASS] = ['#0f1819', '#f4f0e3', '#b3c0b8', '#f2c14e'];

/**
 * A team's fill, the colour of text on it, and the display font, as the style sheet has them.
 * @param {string} colour
 */
function styleOf(colour) {
  const sample = document.body.appendChild(document.createElement('i'));
  sample.dataset.colour = colour;
  const style = getComputedStyle(sample);
  const [fill, ink, font] = ['--team', '--on-team', '--display'].map((name) => style.getPropertyValue(name));
  sample.remove();
  return { fill, ink, font };
}

/** Draws centred text and the page's symbols. */
class Pen {
  #font = styleOf('').font;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
  }

  /**
   * Text that is too wide is set smaller.
   * @param {string} text
   * @param {{x: number, y: number, size: number, colour: string, room: number}} how `y` is the baseline.
   */
  write(text, { x, y, size, colour, room }) {
    const { context } = this;
    Object.assign(context, { font: `700 ${size}px ${this.#font}`, fillStyle: colour, textAlign: 'center' });
    context.font = `700 ${size * Math.min(1, room / context.measureText(text).width)}px ${this.#font}`;
    context.fillText(text, x, y);
  }

  /**
   * @param {string} id One of the insignia, which are drawn in a square of 48 units.
   * @param {{x: number, y: number, size: number, colour: string}} how `y` is the top.
   */
  stamp(id, { x, y, size, colour }) {
    const { context } = this;
    context.setTransform(size / 48, 0, 0, size / 48, x - size / 2, y);
    context.fillStyle = colour;
    for (const path of document.querySelectorAll(`#${id} path`))
      context.fill(new Path2D(path.getAttribute('d') ?? ''), 'evenodd');
    context.resetTransform();
  }
}

/**
 * Draws a team's column, and gives the height at which it ends.
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Team} team
 * @param {{left: number, top: number, width: number}} place
 */
function drawTeam(pen, { view, book }, team, { left, top, width }) {
  const { name, colour, shape } = banner(view, team);
  const { fill, ink } = styleOf(colour);
  const centred = { x: left + width / 2, room: width - GAP };
  pen.context.fillStyle = fill;
  pen.context.fillRect(left, top, width, PANEL_HEIGHT);
  pen.stamp(shape, { ...centred, y: top + 26, size: 48, colour: ink });
  pen.write(name, { ...centred, y: top + 130, size: 52, colour: ink });
  pen.write(decidingFigure(view, book, team), { ...centred, y: top + 260, size: 130, colour: ink });
  let y = top + PANEL_HEIGHT + GAP / 2;
  for (const row of view.table) {
    const line = t('picture-round', { round: row.round, points: roundPoints(row, team) });
    pen.write(line, { ...centred, y: (y += LINE), size: 38, colour: row.winner === team ? BRASS : SOFT });
  }
  const players = view.options.show_names ? playersOf(view, team).filter(isHere) : [];
  if (players.length > 0) y += GAP;
  for (const player of players) pen.write(player.name, { ...centred, y: (y += 42), size: 32, colour: INK });
  return y;
}

/**
 * Draws it all, and gives the height that it takes.
 * @param {HTMLCanvasElement} canvas
 * @param {Scene} scene
 */
function draw(canvas, scene) {
  const { view, book } = scene;
  const pen = new Pen(/** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d')));
  const across = { x: WIDTH / 2, room: WIDTH - 2 * MARGIN };
  pen.context.fillStyle = GROUND;
  pen.context.fillRect(0, 0, canvas.width, canvas.height);
  pen.stamp('crown', { ...across, y: MARGIN, size: 110, colour: BRASS });
  pen.write(view.name, { ...across, y: 240, size: 48, colour: INK });
  pen.write(whoWon(view), { ...across, y: 370, size: 112, colour: BRASS });
  const unit = isWonByRounds(book) ? t('desk-rounds-won') : t('picture-points');
  pen.write(unit, { ...across, y: 455, size: 34, colour: SOFT });
  const teams = standings(view, book);
  const columns = teams.length > 3 ? Math.ceil(teams.length / 2) : teams.length;
  const width = (across.room + GAP) / columns - GAP;
  let foot = 480;
  for (const row of [teams.slice(0, columns), teams.slice(columns)].filter(({ length }) => length > 0)) {
    const ends = row.map(({ team }, place) =>
      drawTeam(pen, scene, team, { left: MARGIN + place * (width + GAP), top: foot, width }),
    );
    foot = Math.max(...ends) + 90;
  }
  const note = view.winner_estimate ? t('headlines-estimate-key') : t('product-name');
  pen.write(note, { ...across, y: foot, size: 30, colour: SOFT });
  return foot + MARGIN;
}

/**
 * Shares the picture where the device can share files, and otherwise saves it.
 * @param {Scene} scene
 */
export async function sendPicture(scene) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH });
  // The first drawing only finds the height, and setting that clears the canvas.
  canvas.height = draw(canvas, scene);
  draw(canvas, scene);
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  const name = `${t('desk-spreadsheet-file', { game: scene.view.name })}.png`;
  const files = [new File([picture], name, { type: 'image/png' })];
  if (!navigator.canShare?.({ files }) || !(await share({ files }))) saveFile(picture, name);
}
