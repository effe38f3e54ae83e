// Asks which flag a team took, where there is more than one that it could be.

import { flagsToTake } from '../game/flags.js';
import { t } from '../ui/text.js';

/** @import {Team, WhichFlag} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {(which: WhichFlag, naming: (words: string) => string) => unknown} then `naming` adds the flag to a label.
 */
export function chooseFlag(scene, team, then) {
  const flags = flagsToTake(scene.view, team);
  if (flags.length === 1) return then({}, (words) => words);
  const choices = flags.map((which) => {
    const flag = t('flag-of-team', { team: scene.view.sides[which.from ?? team].name });
    const run = () => then(which, (words) => t('flag-named', { words, flag }));
    return { label: flag, tone: /** @type {const} */ ('plain'), run };
  });
  return scene.ask({ title: t('flag-which'), choices });
}
