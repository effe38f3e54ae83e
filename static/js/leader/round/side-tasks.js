// The jobs beside the big button: what is left of getting ready, and what to keep afterwards.

import { askForRecount } from '../../panels/recount.js';
import { downloadAs, openPrint, saveResults } from '../../shell/files.js';
import { t } from '../../ui/text.js';
import { askToErase } from '../teams/tab.js';
import { present } from './before-start.js';
import { checklist, preparations } from './getting-ready.js';

/** @import {Scene} from '../../shell/page.js' */

/**
 * @param {string} icon
 * @param {string} label
 * @param {string} note
 * @param {() => unknown} press
 */
const task = (icon, label, note, press) => ({ key: label, icon, label, note, press });

/** @param {Scene} scene */
export function sideTasks(scene) {
  const { view } = scene;
  const onField = view.mode === 'field';
  const erase = () => askToErase(scene);

  const recount = askForRecount(scene);
  const recounting = recount ? [task('tally', t('count-again'), t('count-again-note'), recount)] : [];
  if (view.phase === 'finished') {
    return [
      ...recounting,
      task(
        'print',
        t('leader-task-report'),
        onField ? t('leader-task-report-field') : t('leader-task-report-floor'),
        () => openPrint(scene, 'report'),
      ),
      task('download', t('leader-task-results'), t('leader-task-results-note'), () => saveResults(scene)),
      task('download', t('leader-task-export'), t('leader-task-export-note'), () =>
        downloadAs(scene, 'export', `${view.name}.json`),
      ),
      task(
        'bin',
        t('leader-task-erase'),
        view.erased_seq > 0 ? t('leader-task-erase-done') : t('leader-task-erase-note'),
        erase,
      ),
    ];
  }
  if (view.phase !== 'setup') return [];
  if (view.round === 1) return checklist(scene) ? [] : preparations(scene).filter(({ done }) => !done);
  const label = t('leader-task-reveal', { round: view.round - 1 });
  const reveal = task('screen', label, t('leader-task-reveal-note'), () => present(scene, 'race'));
  // Only the server can put a race in order.
  const canReveal = onField && scene.inTouch && view.show?.screen !== 'race';
  return [...(canReveal ? [reveal] : []), ...recounting];
}
