// The leader's Rules tab: the rules as the children are told them, and the ways to change them.

import { readingPanel } from '../../panels/reading.js';
import { t } from '../../ui/text.js';
import { goTo } from '../places.js';
import { openOwnBriefing } from '../screen/own-briefing.js';
import { printKit } from './cautions.js';
import { draftOf } from './draft.js';

/** @import {View} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @param {Scene} scene */
export const rulesTab = (scene) => ({
  language: {
    code: scene.view.language,
    choose: (/** @type {View['language']} */ language) =>
      scene.send(t('rules-form-sent-language'), { type: 'set_options', language }),
  },
  hasDraft: draftOf(scene) !== undefined,
  change: () => goTo('rules-form'),
  openOwnBriefing,
  print: () => printKit(scene),
  reading: readingPanel(scene),
});
