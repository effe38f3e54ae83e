// Lets an official stand in for a referee or a captain. Cards stay covered until a base is chosen.

import { floorPanel, prepareFloor } from '../floor/play.js';
import { banner, ifInGame, teamsOf } from '../game/game.js';
import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';
import { basePanel, prepareBase } from './base/panel.js';
import { prepareTags, tagPanel } from './tags.js';

/** @import {Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** @type {{standingInFor: Team | 'referee' | null}} */
const ui = pageState('place', () => ({ standingInFor: null }));

/** Hides the cards again, until a job is chosen. */
export function coverField() {
  ui.standingInFor = null;
}

/** @param {Scene} scene */
export function prepareField(scene) {
  if (ui.standingInFor !== 'referee' && !ifInGame(scene.view, ui.standingInFor)) coverField();
  if (ui.standingInFor === 'referee') prepareTags(scene);
  else if (ui.standingInFor && scene.view.mode === 'floor') prepareFloor(scene, ui.standingInFor);
  else if (ui.standingInFor) prepareBase(scene, ui.standingInFor);
}

/** @param {Scene} scene */
export function fieldPanel(scene) {
  const onFloor = scene.view.mode === 'floor';
  const team = ui.standingInFor === 'referee' ? null : ifInGame(scene.view, ui.standingInFor);
  const bases = teamsOf(scene.view).map((team) => ({
    ...banner(scene.view, team),
    label: t(onFloor ? 'desk-stand-in-side' : 'desk-stand-in-base', { team: scene.view.sides[team].name }),
  }));
  const posts = [
    { key: /** @type {const} */ ('referee'), label: t('role-referee'), shape: 'whistle', colour: null },
    ...bases,
  ];
  return {
    posts: (onFloor ? bases : posts).map((choice) => ({
      ...choice,
      chosen: ui.standingInFor === choice.key,
      press: () => (ui.standingInFor = choice.key),
    })),
    covered: ui.standingInFor === null,
    tags: ui.standingInFor === 'referee' ? tagPanel(scene) : null,
    base: team && !onFloor ? basePanel(scene, team) : null,
    floor: team && onFloor ? floorPanel(scene, team) : null,
  };
}
