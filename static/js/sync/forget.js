// Clears a game off this device: its names once they are erased or its link is replaced, and all of it once it is deleted.

import { LocalStore } from '../ui/storage.js';
import { request } from './api.js';
import { withoutTypedText } from './typed-text.js';

/** @import {OutboxEntry, View} from '../game/types.js' */

/** @typedef {Partial<OutboxEntry> & {view?: View, key?: string}} Item Other things are stored too, with none of these fields. */

/** The latest erasure of each game that this device has applied. @type {LocalStore<number>} */
const erasures = new LocalStore('erased');
/** @type {LocalStore<Item> | undefined} */
let all;

/** Read only when it is needed, since it is large. */
function everything() {
  all?.reload();
  return (all ??= new LocalStore(''));
}

/** The games of which this browser holds a view or a command, in any role. */
export function storedGames() {
  const keys = everything().keys();
  return [...new Set(keys.flatMap((key) => /^([^:]+):[^:]+:(?:last|outbox):/.exec(key)?.[1] ?? []))];
}

/**
 * Each role in a game for which this browser holds a view or a command. Earlier releases did not store the key.
 * @returns {{name: string, game: string, key?: string}[]}
 */
function storedSessions() {
  const store = everything();
  const names = new Set(store.keys().flatMap((key) => /^([^:]+:[^:]+):(?:last:view|outbox:)/.exec(key)?.[1] ?? []));
  return [...names].map((name) => ({ name, game: name.split(':')[0], key: store.get(`${name}:last:link`)?.key }));
}

/**
 * Call when the server rejects a key. This device will never hear of an erasure, so it lets go of the names now. An
 * unsent report is kept, with its typed text replaced, and is sent once a new code has been scanned.
 * @param {string} session Its name.
 * @param {string} [rejectedKey] Without one, nothing shows that the link was replaced, so unsent reports keep their text.
 */
export function forgetSession(session, rejectedKey) {
  const store = everything();
  // Another tab has opened a newer link for this role, and what is stored is that tab's.
  if ((store.get(`${session}:last:link`)?.key ?? rejectedKey) !== rejectedKey) return;
  store.delete(`${session}:last:view`);
  store.delete(`${session}:last:sign-ups`);
  store.delete(`${session}:last:briefings`);
  for (const key of store.keys().filter((key) => key.startsWith(`${session}:outbox:`))) {
    if (rejectedKey !== undefined || store.get(key)?.state !== 'waiting') forgetEntry(store, key);
  }
}

/**
 * Covers every role that this browser has had in the game. An unsent report is kept, with its typed text replaced.
 * @param {string} game
 * @param {number} erasedSeq
 * @returns {boolean} Whether that is an erasure that this device had not applied yet.
 */
export function forgetNames(game, erasedSeq) {
  if (erasedSeq === 0 || erasures.get(game) === erasedSeq) return false;
  const store = everything();
  for (const key of store.keys().filter((key) => key.startsWith(`${game}:`))) {
    const { view, command } = store.get(key) ?? {};
    if (command) forgetEntry(store, key);
    else if (view && view.erased_seq < erasedSeq) store.delete(key);
  }
  erasures.set(game, erasedSeq);
  return true;
}

/**
 * @param {Pick<LocalStore<Item>, 'get' | 'delete'> & {set: (key: string, entry: OutboxEntry) => unknown}} store
 * @param {string} key Of an outbox's entry.
 */
export function forgetEntry(store, key) {
  const entry = /** @type {OutboxEntry} */ (store.get(key));
  // The leader is still to be told that the erasure itself was saved.
  if (entry.command.type === 'erase_names') return;
  if (entry.state === 'waiting') store.set(key, withoutTypedText(entry));
  else store.delete(key);
}

/**
 * A game can also be missing because the server was started on the wrong folder. So unless it is known to be deleted,
 * unsent reports are kept, with their typed text replaced.
 * @param {string} game
 * @param {'deleted' | 'missing'} why
 */
export function forgetGame(game, why) {
  if (!storedGames().includes(game)) return;
  const store = everything();
  for (const key of store.keys().filter((key) => key.split(':').slice(0, 2).includes(game))) {
    if (why === 'missing' && store.get(key)?.command) forgetEntry(store, key);
    else store.delete(key);
  }
}

let isAsking = false;

/**
 * Clears the games that are gone, whose names were erased, or whose link no longer works.
 * @param {string} [ownKey] This page's own key, which its connection is asking about already.
 */
export async function forgetStaleGames(ownKey) {
  if (isAsking) return;
  isAsking = true;
  for (const { name, game, key } of storedSessions().filter((session) => !ownKey || session.key !== ownKey)) {
    const reply = await request(`api/games/${encodeURIComponent(game)}/view`, key ?? '');
    if (reply.ok) forgetNames(game, reply.body.erased_seq);
    else if (reply.status === 404) forgetGame(game, 'missing');
    else if (reply.status === 401) forgetSession(name, key);
  }
  isAsking = false;
}
