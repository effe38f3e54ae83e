// When each turn of a race is shown and scored. All times are in milliseconds from its start.

const LEAD_IN_MS = 1200;
/** The plain cards share this, within the limits for one card. */
const CARDS_MS = 10_000;
const QUICKEST_MS = 240;
const SLOWEST_MS = 800;
/** The hush before what is no plain card, and how long that is held up before it scores. */
const HUSH_MS = 700;
const HELD_UP_MS = 1300;
const VERDICT_AFTER_MS = 900;

/** @param {{what: string}[]} turns */
export function paceOf(turns) {
  const cards = turns.filter(({ what }) => what === 'cards').length;
  const beat = Math.round(Math.min(SLOWEST_MS, Math.max(QUICKEST_MS, CARDS_MS / cards)));
  let next = LEAD_IN_MS;
  const times = turns.map(({ what }) => {
    const shown = next + (what === 'cards' ? 0 : HUSH_MS);
    const scored = shown + (what === 'cards' ? beat / 2 : HELD_UP_MS);
    next = scored + beat / 2;
    return { shown, scored };
  });
  return { beat, times, end: next + VERDICT_AFTER_MS };
}
