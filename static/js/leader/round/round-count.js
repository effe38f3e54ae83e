// Playing more rounds than were planned, or fewer.

import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { finishingChoices } from './closing.js';
import { afterRollCall } from './roll-call.js';
import { step } from './step-button.js';

/** @import {Scene} from '../../shell/page.js' */

/** The round that this page last added. A view tells of an added round only if it goes beyond the rulebook's. */
const ui = pageState('page', () => ({ added: 0 }));

/** @param {Scene} scene */
export function addRoundStep(scene) {
  const round = scene.view.rounds + 1;
  const late = scene.book.rulebook.cards.flatMap(({ count, unlock }) => (count > 0 && unlock ? [unlock.rounds] : []));
  const lacksLateCards = late.length > 0 && !late.some((rounds) => rounds.includes(round));
  const run = () => {
    ui.added = round;
    scene.send(t('leader-sent-round-added'), { type: 'add_round' });
  };
  return step(t('leader-add-round'), 'plus', () =>
    scene.ask({
      title: t('leader-add-round-title'),
      text: t('leader-add-round-text'),
      points: lacksLateCards ? [t('leader-add-round-late', { round })] : [],
      choices: [{ label: t('leader-add-round-confirm', { round }), run }],
    }),
  );
}

/**
 * Finishes the game from a round's set-up, which is also how an added round is backed out of.
 * @param {Scene} scene
 */
export function finishStep(scene) {
  const { round, table, kept_reports: kept = 0 } = scene.view;
  const isAdded = round === ui.added || round > scene.book.rulebook.rounds;
  const labels = { plain: t('leader-finish'), hiding: t('leader-finish-hiding'), sent: t('leader-sent-finished') };
  const ask = () =>
    scene.ask({
      title: isAdded ? t('leader-drop-round-title', { round }) : t('leader-finish-title'),
      text: t('leader-finish-text'),
      points: [
        ...(kept > 0 ? [t('leader-finish-kept', { count: kept })] : []),
        ...(table.some((row) => row.round === round) ? [t('leader-finish-adjusted', { round: round - 1 })] : []),
      ],
      choices: finishingChoices(scene, labels, { type: 'finish' }),
    });
  const label = isAdded ? t('leader-drop-round', { round }) : t('leader-finish-early');
  return step(label, isAdded ? 'undo' : 'trophy', () => afterRollCall(scene, ask));
}
