// Asks which flag a team took, where there is more than one that it could be.

import { flagNumbers } from '../game/flags.js';
import { opponentsOf } from '../game/game.js';
import { t } from '../ui/text.js';

/** @import {Team, WhichFlag} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {(which: WhichFlag, naming: (words: string) => string) => unknown} then `naming` adds the flag to a label.
 */
export function chooseFlag(scene, team, then) {
  const { view, book } = scene;
  const [owners, numbers] = [opponentsOf(view, team), flagNumbers(book)];
  /** @type {<Option>(options: Option[], label: (option: Option) => string, run: (option: Option) => unknown) => unknown} */
  const choose = (options, label, run) =>
    options.length === 1
      ? run(options[0])
      : scene.ask({
          title: t('flag-which', { team: view.sides[team].name }),
          choices: options.map((option) => ({ label: label(option), tone: 'plain', run: () => run(option) })),
        });
  const ofTeam = (/** @type {Team} */ from) => t('flag-of-team', { team: view.sides[from].name });
  const numbered = (/** @type {number} */ number) => t('flag-numbered', { number });
  /** @type {(from: Team, number: number) => unknown} */
  const chosen = (from, number) => {
    if (owners.length === 1 && numbers.length === 1) return then({}, (words) => words);
    const both = t('flag-numbered-of-team', { team: view.sides[from].name, number });
    const flag = owners.length === 1 ? numbered(number) : numbers.length === 1 ? ofTeam(from) : both;
    return then({ from, number }, (words) => t('flag-named', { words, flag }));
  };
  return choose(owners, ofTeam, (from) => choose(numbers, numbered, (number) => chosen(from, number)));
}
