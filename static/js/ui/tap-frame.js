// The first frame after a tap. It shows what the tap did, and work that can wait is left until it has been drawn.

/** After the next frame has begun, this is long enough for the first to be drawn undisturbed. */
const DRAWN_AFTER_MS = 15;

/** @type {'click' | 'touch' | null} */
let cause = null;

export const isTapFrame = () => cause !== null;
export const isTouchFrame = () => cause === 'touch';

/**
 * Call on a tap, before it is painted.
 * @param {'click' | 'touch'} kind
 * @param {() => void} catchUp Does the work that waited.
 */
export function beginTapFrame(kind, catchUp) {
  cause = kind;
  requestAnimationFrame(() => {
    cause = null;
    requestAnimationFrame(() => setTimeout(catchUp, DRAWN_AFTER_MS));
  });
}
