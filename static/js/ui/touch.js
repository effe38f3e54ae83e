// Buttons inside `data-instant` act as the finger lifts. The browser's own click comes only after it has imitated a
// mouse and moved the focus, which on a slow phone is a third of the wait.
//
// Nothing with a field may be marked, since a field that keeps the focus does not report its change.

/** @typedef {{clientX: number, clientY: number}} Point */

/** Whether a finger that moved further still meant a tap is left to the browser. */
const STILL_PX = 8;

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

/** Where the only finger on the screen came down, until the browser takes it for a scroll. @type {Point | null} */
let start = null;

/** @param {PointerEvent} event Every `pointerdown`. */
export const beginTouch = (event) => (start = event.isPrimary ? event : null);

/** @param {(event: Event, point: Point) => void} tap Called in place of the click. */
export function onInstantTap(tap) {
  addEventListener('pointercancel', () => (start = null));
  addEventListener('touchend', (event) => {
    const point = event.changedTouches[0];
    // A touch that stops a moving page is not cancelable.
    if (!start || !event.cancelable || distance(start, point) > STILL_PX) return;
    if (!(/** @type {Element} */ (event.target).closest('[data-instant] button[data-tap]:enabled'))) return;
    event.preventDefault();
    tap(event, point);
  });
}
