// Reloads a page that a phone has kept from before the server was upgraded, once nothing would be lost by it.

import { since, stamp } from '../game/clock.js';
import { request } from '../sync/api.js';
import { isTyping } from '../ui/dialogs.js';
import { LocalStore } from '../ui/storage.js';
import { sound } from './sound.js';

/** @import {Scene} from './page.js' */

/** Scripts are served from a folder that is named after the build. */
const OWN_BUILD = /assets\/(\w+)\//.exec(import.meta.url)?.[1];
const IDLE_MS = 5000;
/** If a proxy keeps serving the old page, it is not reloaded more often than this. */
const AGAIN_AFTER_MS = 10 * 60_000;

/** @type {LocalStore<import('../game/types.js').Stamp>} */
const reloads = new LocalStore('reloaded');
let isOutdated = false;
let usedAt = stamp();
const noteUse = () => (usedAt = stamp());

export async function checkBuild() {
  const reply = await request('build', '');
  if (!reply.ok || !reply.body.build) return;
  isOutdated = reply.body.build !== OWN_BUILD;
  if (!isOutdated) return;
  noteUse();
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, noteUse);
}

/**
 * Never during play, since a phone that left range while it was loading would have no page.
 * @param {Scene} scene
 * @param {boolean} hasUnsent
 */
export function reloadIfOutdated({ view, inTouch }, hasUnsent) {
  if (!isOutdated || !inTouch || hasUnsent) return;
  const isBetweenRounds = view.phase === 'finished' || (view.phase === 'setup' && view.clock.starts_in_ms === null);
  if (isBetweenRounds && !view.roll_call && !isInUse()) reloadOnce();
}

/** For a page that has only just been opened, and so has nothing to lose. */
export async function reloadNowIfOutdated() {
  await checkBuild();
  if (isOutdated && !isTyping()) reloadOnce();
}

function reloadOnce() {
  const last = reloads.get(location.pathname);
  if (last && since(last) < AGAIN_AFTER_MS) return;
  reloads.set(location.pathname, stamp());
  // Without storage, nothing would stop it from reloading for ever.
  if (reloads.durable) location.reload();
}

/** Full screen and sound need a tap to come back. */
function isInUse() {
  const isBusy = document.querySelector('dialog[open]') || document.fullscreenElement || sound.on;
  return Boolean(isTyping() || isBusy || since(usedAt) < IDLE_MS);
}
