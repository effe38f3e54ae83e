// The board on a captain's or an official's page, for setting up and then for moving.

import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';
import { boardModel, homeSquares, losses } from './board.js';
import { moving } from './moving.js';
import { selection } from './selection.js';
import { prepareSetUp, settingUp } from './setting-up.js';

/** @import {Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** The state of play in which the chosen square was chosen. */
const memory = pageState('page', () => ({ position: '' }));

/** @param {Scene} scene */
const playsASide = ({ view }) => ['captain', 'leader'].includes(view.role);

/**
 * Lets go of the chosen square once play has moved on, and keeps the side's draft in step with the game.
 * @param {Scene} scene
 * @param {Team} team
 */
export function prepareFloor(scene, team) {
  const { round, phase, floor, roll_call: rollCall } = scene.view;
  const now = `${round} ${phase} ${floor?.moves_made} ${rollCall?.alarm} ${team}`;
  if (now !== memory.position) selection.chosen = null;
  memory.position = now;
  if (playsASide(scene)) prepareSetUp(scene, team);
}

/**
 * @param {Scene} scene
 * @param {Team} team The side at the bottom, whose set-up this is.
 */
export function floorPanel(scene, team) {
  const { view, book } = scene;
  if (!view.floor) return null;
  const { pieces, targets, press, ...panel } =
    view.phase === 'setup' && playsASide(scene) ? settingUp(scene, team) : moving(scene, view.floor, team);
  // At first, the left end of the side's front row.
  const focused = selection.focused ?? homeSquares(team)[team === 'red' ? 30 : 9];
  return {
    series: '',
    ...panel,
    // A game on the floor has no clock, so only a roll call can hold a phone up.
    whistle: view.roll_call ? scene.whistle : null,
    board: boardModel(view, book, pieces, team, (square, label) => ({
      label: targets.includes(square)
        ? t('floor-square-target', { description: label, attack: Boolean(pieces[square]) })
        : label,
      chosen: square === selection.chosen,
      target: targets.includes(square),
      tab: square === focused ? 0 : -1,
      press() {
        selection.focused = square;
        press(square);
      },
    })),
    losses: view.phase === 'setup' ? [] : losses(view, book),
  };
}
