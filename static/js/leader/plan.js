// Changing a round's plan before it starts.

import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */

/** The round that the sheet is open for. @type {number | null} */
let round = null;
const close = () => (round = null);

/** @param {Scene} scene */
export function openPlan({ view }) {
  round = view.round;
}

/**
 * Closes the sheet once it is too late for it.
 * @param {Scene} scene
 */
export function preparePlan({ view }) {
  if (view.phase !== 'setup' || view.round !== round) close();
}

/** @param {Scene} scene */
export function planSheet(scene) {
  const { view, book } = scene;
  if (round === null) return null;
  const lateCards = book.rulebook.cards.filter((card) => card.unlock && card.count > 0);
  return {
    title: t('round-numbered', { round: view.round }),
    minutes: Math.max(1, Math.round(view.plan.length_ms / 60_000)),
    flag: view.plan.flag_points === null ? null : { points: view.plan.flag_points },
    lateCards: lateCards.map((card) => ({
      key: card.id,
      field: `late:${card.id}`,
      label: t('leader-plan-late-card', { card, minutes: card.unlock?.last_minutes ?? 0 }),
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
        last: Boolean(fields.last),
      });
      close();
    },
    close,
  };
}
