// The one way for a page to remember things between paints. The runtime clears each piece when its scope ends.

/**
 * A `phase` ends when the game's phase changes, and a `round` when the next one is set up or this one is reopened.
 * Even `page` state is cleared when names are erased or the link is rejected, so no script can paint a name again.
 * Only `place` is never cleared. It is for the tab or the job that is open, and must hold nothing that was typed.
 * @typedef {'place' | 'page' | 'round' | 'phase'} Scope
 */

/** @type {{scope: Scope, clear: () => void}[]} */
const pieces = [];
/** How far the game had come at the last paint. @type {Partial<Record<Scope, string>> | null} */
let reached = null;

/**
 * @template {object} T
 * @param {Scope} scope
 * @param {() => T} initial
 * @returns {T}
 */
export function pageState(scope, initial) {
  const state = initial();
  pieces.push({ scope, clear: () => Object.assign(state, initial()) });
  return state;
}

/** @param {{round: number, reopenings: number, phase: string}} view */
export function clearEndedState({ round, reopenings, phase }) {
  /** @type {typeof reached} */
  const now = { round: `${round} ${reopenings}`, phase: `${round} ${phase}` };
  for (const { scope, clear } of pieces) if (reached && reached[scope] !== now[scope]) clear();
  reached = now;
}

export const clearAllState = () => pieces.forEach(({ scope, clear }) => scope === 'place' || clear());
