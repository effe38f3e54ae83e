// On what terms the host offers this server, and the games that this browser leads on a self-serve one.

import { LocalStore } from '../ui/storage.js';

const terms = () => /** @type {HTMLElement | null} */ (document.querySelector('meta[name=terms]'))?.dataset ?? {};

/** Whether anyone may create a game here. */
export const isSelfServe = () => 'selfServe' in terms();

/** How many days a game is kept after its last change, or null for ever. */
export const keepDays = () => Number(terms().keepDays) || null;

/**
 * By the game's id. It holds no typed text, so erasing names has nothing to do here.
 * `linkKept`: the leader has said that the link with this key is safe somewhere else.
 * @type {LocalStore<{key: string, linkKept?: boolean}>}
 */
export const ownGames = new LocalStore('own');
