// Changing a round's plan before it starts.

import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { lateMinutesFor } from '../rules/fit.js';

/** @import {Card} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const ui = pageState('phase', () => ({ isOpen: false, typedMinutes: 0 }));
const close = () => Object.assign(ui, { isOpen: false, typedMinutes: 0 });

export const openPlan = () => (ui.isOpen = true);

/** @param {Scene} scene */
export function planSheet(scene) {
  const { view, book } = scene;
  if (!ui.isOpen) return null;
  const lateCards = book.rulebook.cards.filter((card) => card.unlock && card.count > 0);
  const minutes = Math.max(1, Math.round(view.plan.length_ms / 60_000));
  /** @type {(card: Card, length: number) => number} */
  const lastMinutes = ({ unlock }, length) =>
    lateMinutesFor(unlock?.last_minutes ?? 0, book.rulebook.round_minutes, length);
  return {
    title: t('round-numbered', { round: view.round }),
    minutes,
    type: (/** @type {string} */ typed) => (ui.typedMinutes = Number(typed)),
    flag: view.plan.flag_points === null ? null : { points: view.plan.flag_points },
    lateCards: lateCards.map((card) => ({
      key: card.id,
      field: `late:${card.id}`,
      label: t('leader-plan-late-card', { card, minutes: lastMinutes(card, ui.typedMinutes || minutes) }),
      on: view.plan.late_cards.some((late) => late.card === card.id),
    })),
    last: view.round === view.rounds,
    /** @param {Record<string, string>} fields */
    save(fields) {
      scene.send(t('leader-sent-plan', { round: view.round }), {
        type: 'plan_round',
        length_ms: Number(fields.minutes) * 60_000,
        flag_points: view.plan.flag_points === null ? undefined : Number(fields.flag),
        late_cards: lateCards.map((card) => card.id).filter((id) => fields[`late:${id}`]),
        last_minutes: Object.fromEntries(lateCards.map((card) => [card.id, lastMinutes(card, Number(fields.minutes))])),
        last: Boolean(fields.last),
      });
      close();
    },
    close,
  };
}
