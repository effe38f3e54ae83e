// Changing the clock of a round that has started.

import { cardOf } from '../../game/cards.js';
import { formatClock } from '../../game/clock.js';
import { pageState } from '../../ui/state.js';
import { signed, t } from '../../ui/text.js';

/** @import {Scene} from '../../shell/page.js' */

/** The seconds that were left when the sheet opened, or null while it is closed. @type {{secondsLeft: number | null}} */
const ui = pageState('round', () => ({ secondsLeft: null }));
const close = () => (ui.secondsLeft = null);

/** @param {Scene} scene */
export function openClock({ view }) {
  ui.secondsLeft = Math.ceil(view.clock.remaining_ms / 1000);
}

/** @param {Scene} scene */
export function clockSheet(scene) {
  const { view, book } = scene;
  // Once the round is over, the sheet would cover the call to blow the whistle.
  if (ui.secondsLeft === null || !['running', 'paused'].includes(view.phase)) return null;
  /** @param {number} remaining */
  const set = (remaining) => {
    const run = () =>
      scene.send(t('leader-sent-clock', { time: formatClock(remaining) }), {
        type: 'set_clock',
        remaining_ms: remaining,
      });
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
    minutes: Math.floor(ui.secondsLeft / 60),
    seconds: ui.secondsLeft % 60,
    nudges: [-1, 1, 5].map((minutes) => ({
      label: t('leader-clock-nudge', { change: signed(minutes) }),
      press: () => set(Math.max(0, Math.round(view.clock.remaining_ms) + minutes * 60_000)),
    })),
    save: (/** @type {Record<string, string>} */ { minutes, seconds }) =>
      set((Number(minutes) * 60 + Number(seconds)) * 1000),
    close,
  };
}
