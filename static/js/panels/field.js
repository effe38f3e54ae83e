// Lets an official stand in for a referee or a captain. Cards stay covered until a base is chosen.

import { floorPanel, prepareFloor } from '../floor/play.js';
import { banner, TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';
import { basePanel, prepareBase } from './base.js';
import { prepareTags, tagPanel } from './tags.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */

/** @type {Team | 'referee' | null} */
let standingInFor = null;

/** Hides the cards again, until a job is chosen. */
export function coverField() {
  standingInFor = null;
}

/** @param {Scene} scene */
export function prepareField(scene) {
  if (standingInFor === 'referee') prepareTags(scene);
  else if (standingInFor && scene.view.mode === 'floor') prepareFloor(scene, standingInFor);
  else if (standingInFor) prepareBase(scene, standingInFor);
}

/** @param {Scene} scene */
export function fieldPanel(scene) {
  const onFloor = scene.view.mode === 'floor';
  const team = standingInFor === 'referee' ? null : standingInFor;
  const bases = TEAMS.map((team) => ({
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
      chosen: standingInFor === choice.key,
      press: () => (standingInFor = choice.key),
    })),
    covered: standingInFor === null,
    tags: standingInFor === 'referee' ? tagPanel(scene) : null,
    base: team && !onFloor ? basePanel(scene, team) : null,
    floor: team && onFloor ? floorPanel(scene, team) : null,
  };
}
