// Lets an official stand in for a referee or a captain. Cards stay covered until a base is chosen.

import { banner, TEAMS } from '../shared/words.js';
import { basePanel } from './base.js';
import { tagPanel } from './tags.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */

/** @type {Team | 'referee' | null} */
let post = null;

export function coverField() {
  post = null;
}

/** @param {Scene} scene */
export function fieldPanel(scene) {
  const bases = TEAMS.map((team) => ({ ...banner(scene.view, team), label: `${scene.view.sides[team].name} base` }));
  const posts = [{ key: /** @type {const} */ ('referee'), label: 'Referee', shape: 'whistle', colour: null }, ...bases];
  return {
    posts: posts.map((choice) => ({ ...choice, chosen: post === choice.key, press: () => (post = choice.key) })),
    covered: post === null,
    tags: post === 'referee' ? tagPanel(scene) : null,
    base: post === 'red' || post === 'blue' ? basePanel(scene, post) : null,
  };
}
