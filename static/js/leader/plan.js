// Changing a round: its plan before the start, and its clock after.

import { cardOf } from '../shared/cards.js';
import { face } from '../shared/clock.js';
import { signed, t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */

/** @type {{planning: boolean, clock: number | null}} */
const ui = { planning: false, clock: null };

export function openPlan() {
  ui.planning = true;
}

/** @param {Scene} scene */
export function openClock({ view }) {
  ui.clock = Math.ceil(view.clock.remaining_ms / 1000);
}

/** @param {Scene} scene */
export function planSheet(scene) {
  const { view, book } = scene;
  if (!ui.planning) return null;
  const close = () => (ui.planning = false);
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

/** @param {Scene} scene */
export function clockSheet(scene) {
  const { view, book } = scene;
  if (ui.clock === null) return null;
  const close = () => (ui.clock = null);
  /** @param {number} remaining */
  const set = (remaining) => {
    const run = () =>
      scene.send(t('leader-sent-clock', { time: face(remaining) }), { type: 'set_clock', remaining_ms: remaining });
    const due = view.plan.late_cards.filter(
      (late) => !view.unlocked.includes(late.card) && late.at_remaining_ms >= remaining,
    );
    const cards = due.map((late) => cardOf(book, late.card).name);
    close();
    if (remaining === 0)
      scene.ask({
        title: t('leader-clock-ends-round'),
        choices: [{ label: t('leader-end-round'), tone: 'danger', run }],
      });
    else if (due.length === 0) run();
    else
      scene.ask({
        title: t('leader-clock-releases', { cards }),
        text: t('leader-clock-releases-text'),
        choices: [{ label: t('leader-clock-set'), run }],
      });
  };
  return {
    minutes: Math.floor(ui.clock / 60),
    seconds: ui.clock % 60,
    nudges: [-1, 1, 5].map((minutes) => ({
      label: t('leader-clock-nudge', { change: signed(minutes) }),
      press: () => set(Math.max(0, Math.round(view.clock.remaining_ms) + minutes * 60_000)),
    })),
    save: (/** @type {Record<string, string>} */ { minutes, seconds }) =>
      set((Number(minutes) * 60 + Number(seconds)) * 1000),
    close,
  };
}
