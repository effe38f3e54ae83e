// Every command is stored before it is sent, and sent in order until it is answered. Each has a storage key of its
// own, so two tabs cannot overwrite each other's. Both may send the same one, and the server takes it once.

import { newId } from './api.js';
import { since, stamp } from './clock.js';
import { LocalStore } from './storage.js';
import { t } from './text.js';

/** @import {Seat} from './seat.js' */
/** @import {Action, Command, OutboxEntry} from './types.js' */

const REPORTS = [
  'deal',
  'swap',
  'lost',
  'pass_card',
  'ready',
  'stop_tracking',
  'tag',
  'flag',
  'hand_in',
  'count',
  'uphold',
  'adjust',
];
const CAN_WAIT = new Set([...REPORTS, 'add_players', 'void']);
/** A "pause" that turned up minutes later would do harm. */
const LAPSES_AFTER_MS = 8000;
/** After this long the card has changed hands, whatever the pool says. */
const HAD_TO_WAIT_MS = 1500;
const OLDEST_MS = 29 * 24 * 3_600_000;
const RETRY_MS = 1000;
const MOST_FAULTS = 5;
const PRESSES_KEPT = 12;

/** @param {Action} action */
export const isReport = (action) => REPORTS.includes(action.type);

export class Outbox {
  /** @type {LocalStore<OutboxEntry>} */
  #store;
  #seat;
  #changed;
  #sending = false;
  #retry = 0;
  #faults = 0;

  /**
   * @param {Seat} seat
   * @param {(answered?: boolean) => void} changed
   */
  constructor(seat, changed) {
    this.#seat = seat;
    this.#changed = changed;
    this.#store = new LocalStore(`${seat.name}:outbox`, () => {
      changed();
      this.#sendLater();
    });
  }

  get durable() {
    return this.#store.durable;
  }

  entries() {
    return this.#store.all().sort((a, b) => a.order - b.order || a.command.id.localeCompare(b.command.id));
  }

  waiting() {
    return this.entries().filter((entry) => entry.state === 'waiting');
  }

  /**
   * @param {string} label
   * @param {(Action & {round: number})[]} actions
   */
  add(label, actions) {
    const batch = newId();
    let order = this.entries().pop()?.order ?? 0;
    for (const { undoes, ...action } of actions) {
      const command = /** @type {Command} */ ({ ...action, id: newId() });
      this.#store.set(command.id, {
        command,
        order: ++order,
        batch,
        label,
        pressed: stamp(),
        state: 'waiting',
        undoes,
      });
    }
    this.#changed();
    this.send();
  }

  /**
   * Voids reports. One that is still waiting here may have reached the server all the same, so it is not just
   * dropped: it is withdrawn, which undoes it if it arrived and bars it if it is still on its way.
   * @param {string} label
   * @param {string[]} reports
   * @param {number} round
   */
  undo(label, reports, round) {
    const voids = [...reports].reverse().map((report) => {
      const undoes = this.#store.get(report)?.command;
      if (this.#store.get(report)?.state === 'waiting') this.#store.delete(report);
      return { type: 'void', report, withdraw: true, round: undoes?.round ?? round, undoes };
    });
    this.add(label, voids);
  }

  /** @param {OutboxEntry} entry */
  dismiss(entry) {
    this.#store.delete(entry.command.id);
    this.#changed();
  }

  reload() {
    this.#store.reload();
  }

  /**
   * Forgets what a view includes, but for the latest few presses.
   * @param {number} seq
   */
  tidy(seq) {
    const entries = this.entries();
    const recent = new Set([...new Set(entries.map((entry) => entry.batch))].slice(-PRESSES_KEPT));
    for (const entry of entries.filter((entry) => entry.state === 'saved')) {
      const isIncluded = (entry.seq ?? 0) <= seq;
      // A server that went back to a backup has lost it, and one that is merely slow takes it only once.
      const isMissing = !isIncluded && since(entry.pressed) > LAPSES_AFTER_MS;
      if (isMissing && CAN_WAIT.has(entry.command.type))
        this.#store.set(entry.command.id, { ...entry, state: 'waiting', seq: undefined });
      else if (isMissing || (isIncluded && !recent.has(entry.batch))) this.#store.delete(entry.command.id);
    }
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    for (let queue = this.waiting(); queue.length > 0; queue = this.waiting()) {
      const lapsed = queue.filter(
        (entry) => !CAN_WAIT.has(entry.command.type) && since(entry.pressed) > LAPSES_AFTER_MS,
      );
      lapsed.forEach((entry) => this.#settle(entry, { state: 'refused', refusal: t('frame-timed-out') }));
      if (lapsed.length === 0 && !(await this.#post(queue[0], queue.length - 1))) break;
    }
    this.#sending = false;
    this.#sendLater();
  }

  #sendLater() {
    clearTimeout(this.#retry);
    if (this.waiting().length > 0) this.#retry = setTimeout(() => this.send(), RETRY_MS);
  }

  /**
   * @param {OutboxEntry} entry
   * @param {number} waiting
   * @returns {Promise<boolean>} Whether it was answered for good.
   */
  async #post(entry, waiting) {
    const age = Math.min(since(entry.pressed), OLDEST_MS);
    const force = age > HAD_TO_WAIT_MS && ['deal', 'swap'].includes(entry.command.type) ? { force: true } : {};
    const body = { ...entry.command, ...force, device: this.#seat.device, age_ms: age, waiting };
    const reply = await this.#seat.request('commands', { body });
    // A command that breaks the server every time must not hold up those behind it.
    this.#faults = reply.status === 500 ? this.#faults + 1 : 0;
    if (reply.ok && typeof reply.body?.seq === 'number') this.#settle(entry, { state: 'saved', seq: reply.body.seq });
    else if (!reply.ok && ([400, 403, 409, 413, 422].includes(reply.status) || this.#faults >= MOST_FAULTS)) {
      this.#settle(entry, { state: 'refused', refusal: reply.error.message });
    } else return false;
    return true;
  }

  /**
   * @param {OutboxEntry} entry
   * @param {Partial<OutboxEntry>} result
   */
  #settle(entry, result) {
    // It may have been undone meanwhile, here or in another tab.
    const stored = this.#store.get(entry.command.id);
    if (stored?.state === 'waiting') this.#store.set(entry.command.id, { ...stored, ...result });
    this.#changed(true);
  }
}
