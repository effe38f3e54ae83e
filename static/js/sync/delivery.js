// One request's worth of an outbox: which commands go in it, and what the server said of each.

import { since } from '../game/clock.js';
import { OLDEST_REPORT } from '../game/numbers.js';
import { TIMEOUT_MS } from './api.js';

/** @import {OutboxEntry} from '../game/types.js' */
/** @import {Reply} from './api.js' */
/** @import {Session} from './session.js' */

/** Enough for a whole evening, but far below the server's 1 MB, so that a request takes about a second at 1 Mbit/s. */
const MOST_CHARACTERS = 128_000;
/** A request is given the time that it would take on a link this slow, which is 80 kbit/s. */
const CHARACTERS_A_MS = 10;
/** A deal or swap this old is sent with `force`: the player has left with the card, even if the pool shows none. */
const FORCE_AFTER_MS = 1500;

/**
 * Sends the head of the queue, with ages as of now.
 * @param {Session} session
 * @param {OutboxEntry[]} queue All that is waiting, in order.
 * @param {number} most
 * @returns {Promise<{sent: OutboxEntry[], reply: Reply, answers: Reply[]}>} `answers` follows `sent`, and is empty when
 *   a batch failed as a whole.
 */
export async function deliver(session, queue, most) {
  const commands = [];
  let size = 0;
  for (const entry of queue.slice(0, most)) {
    const command = { ...asOfNow(entry), device: session.device };
    const { length } = JSON.stringify(command);
    if (size > 0 && size + length > MOST_CHARACTERS) break;
    size += length;
    commands.push(command);
  }
  const posted = commands.map((command, place) => ({ ...command, waiting: queue.length - place - 1 }));
  const [sent, patience] = [queue.slice(0, posted.length), TIMEOUT_MS + size / CHARACTERS_A_MS];
  if (posted.length === 1) {
    const reply = await session.request('commands', { body: posted[0], patience });
    return { sent, reply, answers: [reply] };
  }
  const reply = await session.request('commands/batch', { body: { commands: posted }, patience });
  const answers = reply.ok && reply.body?.answers?.length === sent.length ? reply.body.answers.map(asReply) : [];
  return { sent, reply, answers };
}

/** @param {OutboxEntry} entry */
function asOfNow({ command, pressed }) {
  const age = Math.min(since(pressed), OLDEST_REPORT);
  const force = age > FORCE_AFTER_MS && ['deal', 'swap'].includes(command.type) ? { force: true } : {};
  return { ...command, ...force, age_ms: age };
}

/**
 * @param {import('../game/types.js').Schemas['BatchAnswer']} answer
 * @returns {Reply}
 */
const asReply = (answer) =>
  'error' in answer
    ? { ok: false, status: answer.status, error: answer.error }
    : { ok: true, status: answer.status, body: answer };
