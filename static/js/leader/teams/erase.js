// The question before the names are erased.

import { t } from '../../ui/text.js';

/** @import {Scene} from '../../shell/page.js' */

/** @param {Scene} scene */
export const askToErase = (scene) =>
  scene.ask({
    title: t('leader-erase-title'),
    text: t('leader-erase-text'),
    points: [t('leader-erase-others')],
    choices: [
      {
        label: t('leader-erase'),
        tone: 'danger',
        run: () => scene.send(t('leader-sent-erased'), { type: 'erase_names' }),
      },
    ],
  });
