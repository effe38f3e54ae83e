// The jobs beside the big button: getting ready, explaining a late card, and what to keep afterwards.

import { cardOf } from '../../game/cards.js';
import { hasPlayers } from '../../game/game.js';
import { askForRecount } from '../../panels/recount.js';
import { downloadAs, openPrint, saveResults } from '../../shell/files.js';
import { t } from '../../ui/text.js';
import { printKit } from '../rules/cautions.js';
import { ownSlides } from '../screen/own-slides.js';
import { showSlide } from '../screen/tab.js';
import { askToErase } from '../teams/tab.js';
import { holdsSecret } from './secret.js';

/** @import {Scene} from '../../shell/page.js' */
/** @import {Programme} from '../screen/tab.js' */

/**
 * @param {string} icon
 * @param {string} label
 * @param {string} note
 * @param {() => unknown} press
 */
const task = (icon, label, note, press) => ({ key: label, icon, label, note, press });

/**
 * @param {Scene} scene
 * @param {(tab: string) => void} goTo
 */
export function sideTasks(scene, goTo) {
  const { view, book } = scene;

  const showing =
    (/** @type {Programme} */ screen, step = 0) =>
    () => {
      showSlide(scene, screen, step);
      goTo('screen');
    };
  const onField = view.mode === 'field';
  const reveal = task('screen', t('leader-task-reveal'), t('leader-task-reveal-note'), showing('race'));
  const erase = () => askToErase(scene);

  const recount = askForRecount(scene);
  const recounting = recount ? [task('tally', t('count-again'), t('count-again-note'), recount)] : [];
  // Only the server can put a race in order.
  if (view.phase === 'counting') return holdsSecret(view) || !scene.inTouch ? [] : [reveal];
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
  const late = ownSlides(scene, 'briefing').flatMap(({ late_card: id }, step) => {
    if (!id || view.plan.late_cards.every((planned) => planned.card !== id)) return [];
    const card = cardOf(book, id);
    return task(
      card.insignia,
      t('leader-task-late-card', { card }),
      t('leader-task-late-card-note', { card }),
      showing('briefing', step),
    );
  });
  if (view.round > 1)
    return [
      ...late,
      ...(onField && scene.inTouch
        ? [{ ...reveal, label: t('leader-task-reveal-earlier', { round: view.round - 1 }) }]
        : []),
      ...recounting,
    ];
  return [
    ...(hasPlayers(view)
      ? []
      : [task('people', t('leader-task-names'), t('leader-task-names-note'), () => goTo('teams'))]),
    task('qr', t('leader-task-helpers'), t('leader-task-helpers-note'), () => goTo('helpers')),
    task('print', t('leader-task-kit'), onField ? t('leader-task-kit-field') : t('leader-task-kit-floor'), () =>
      printKit(scene),
    ),
    ...(hasPlayers(view) && scene.inTouch
      ? [task('screen', t('screen-task-teams'), t('screen-task-teams-note'), showing('teams'))]
      : []),
    task('book', t('leader-task-briefing'), t('leader-task-briefing-note'), showing('short_briefing')),
    ...late,
  ];
}
