// Changing a round: its plan before the start, and its clock after.

import { cardOf } from '../shared/cards.js';
import { face } from '../shared/clock.js';
import { listed } from '../shared/text.js';
import { plural } from '../shared/words.js';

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
    title: `Round ${view.round}`,
    minutes: Math.max(1, Math.round(view.plan.length_ms / 60_000)),
    flag: view.plan.flag_points === null ? null : { points: view.plan.flag_points },
    lateCards: lateCards.map((card) => ({
      key: card.id,
      field: `late:${card.id}`,
      label: `${card.name} in the last ${plural(card.unlock?.last_minutes ?? 0, 'minute')}`,
      on: view.plan.late_cards.some((late) => late.card === card.id),
    })),
    last: view.round === view.rounds,
    /** @param {Record<string, string>} fields */
    save(fields) {
      scene.send(`Round ${view.round} changed`, {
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
    const run = () => scene.send(`Clock set to ${face(remaining)}`, { type: 'set_clock', remaining_ms: remaining });
    const due = view.plan.late_cards.filter(
      (late) => !view.unlocked.includes(late.card) && late.at_remaining_ms >= remaining,
    );
    const names = listed(due.map((late) => cardOf(book, late.card).name));
    close();
    if (remaining === 0)
      scene.ask({ title: 'This ends the round', choices: [{ label: 'End the round', tone: 'danger', run }] });
    else if (due.length === 0) run();
    else
      scene.ask({
        title: `This releases the ${names}`,
        text: 'A released card stays in play for the round.',
        choices: [{ label: 'Set the clock', run }],
      });
  };
  return {
    minutes: Math.floor(ui.clock / 60),
    seconds: ui.clock % 60,
    nudges: [-1, 1, 5].map((minutes) => ({
      label: `${minutes < 0 ? '−' : '+'}${Math.abs(minutes)} min`,
      press: () => set(Math.max(0, Math.round(view.clock.remaining_ms) + minutes * 60_000)),
    })),
    save: (/** @type {Record<string, string>} */ { minutes, seconds }) =>
      set((Number(minutes) * 60 + Number(seconds)) * 1000),
    close,
  };
}
