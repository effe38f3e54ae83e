// The games that this browser leads on a self-serve server.

import { LocalStore } from '../ui/storage.js';

/**
 * By the game's id. It holds no typed text, so erasing names has nothing to do here.
 * `linkKept`: the leader has said that the link with this key is safe somewhere else.
 * @type {LocalStore<{key: string, linkKept?: boolean}>}
 */
export const ownGames = new LocalStore('own');
