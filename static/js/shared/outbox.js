// Every command is stored before it is sent, and sent in order until it is answered. Each has a storage key of its
// own, so two tabs cannot overwrite each other's. Both may send the same one, and the server takes it once.

import { newId } from './api.js';
import { since, stamp } from './clock.js';
import { LocalStore } from './storage.js';
import { t } from './text.js';

/** @import {Seat} from './seat.js' */
/** @import {Action, Command, OutboxEntry} from './types.js' */

/** @typedef {Action & {round: number, after_start?: boolean, undoes?: Command}} Unsent */

/** @type {Action['type'][]} */
const REPORTS = [
  'deal',
  'swap',
  'lost',
  'pass_card',
  'ready',
  'stop_tracking',
  'tag',
  'flag',
  'claim_flag',
  'hand_in',
  'count',
  'uphold',
  'adjust',
];
/** @type {Set<Action['type']>} */
const WHISTLES = ['start_round', 'cancel_start', 'pause', 'resume', 'end_round'];
const ROLL_CALL = ['call_in', 'end_call', 'mark_present', 'mark_all_present'];
const CAN_WAIT = new Set([...REPORTS, ...WHISTLES, ...ROLL_CALL, 'add_players', 'void']);
/** Commands outside `CAN_WAIT` expire, because a "pause" that arrived minutes late would do harm. */
const EXPIRES_AFTER_MS = 8000;
/** A deal or swap this old is sent with `force`: the player has left with the card, even if the pool shows none. */
const FORCE_AFTER_MS = 1500;
const MAX_AGE_MS = 29 * 24 * 3_600_000;
const RETRY_MS = 1000;
const MAX_SERVER_ERRORS = 5;
const PRESSES_KEPT = 12;

/** @param {Pick<Action, 'type'>} action */
export const isReport = (action) => REPORTS.includes(action.type);

export class Outbox {
  /** @type {LocalStore<OutboxEntry>} */
  #store;
  #seat;
  #changed;
  #sending = false;
  #retry = 0;
  #serverErrors = 0;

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
   * @param {Unsent[]} actions
   * @returns {string[]} The commands' ids.
   */
  add(label, actions) {
    const batch = newId();
    let order = this.entries().pop()?.order ?? 0;
    for (const { undoes, ...action } of actions) {
      const command = { ...action, id: newId() };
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
    return this.entries().flatMap((entry) => (entry.batch === batch ? [entry.command.id] : []));
  }

  /**
   * Voids reports. One that is still waiting here may have reached the server all the same, so it is not just
   * dropped: it is withdrawn, which undoes it if it arrived and bars it if it is still on its way.
   * @param {string} label
   * @param {string[]} reports
   * @param {number} round
   */
  undo(label, reports, round) {
    /** @type {Unsent[]} */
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
   * Drops the saved entries that the view at `seq` includes, except for the latest few presses.
   * @param {number} seq
   */
  prune(seq) {
    const entries = this.entries();
    const recent = new Set([...new Set(entries.map((entry) => entry.batch))].slice(-PRESSES_KEPT));
    for (const entry of entries.filter((entry) => entry.state === 'saved')) {
      const isIncluded = (entry.seq ?? 0) <= seq;
      // Saved but not in the view: the server may have been restored from a backup. Sending it again is safe, because
      // the server takes each id once.
      const isMissing = !isIncluded && since(entry.pressed) > EXPIRES_AFTER_MS;
      if (isMissing && CAN_WAIT.has(entry.command.type))
        this.#store.set(entry.command.id, { ...entry, state: 'waiting', seq: undefined });
      else if (isMissing || (isIncluded && !recent.has(entry.batch))) this.#store.delete(entry.command.id);
    }
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    for (let queue = this.waiting(); queue.length > 0; queue = this.waiting()) {
      const expired = queue.filter(
        (entry) => !CAN_WAIT.has(entry.command.type) && since(entry.pressed) > EXPIRES_AFTER_MS,
      );
      expired.forEach((entry) => this.#recordResult(entry, { state: 'refused', refusal: t('frame-timed-out') }));
      if (expired.length === 0 && !(await this.#post(queue[0], queue.length - 1))) break;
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
   * @returns {Promise<boolean>} Whether the answer is final. If not, the entry is sent again later.
   */
  async #post(entry, waiting) {
    const age = Math.min(since(entry.pressed), MAX_AGE_MS);
    const force = age > FORCE_AFTER_MS && ['deal', 'swap'].includes(entry.command.type) ? { force: true } : {};
    const body = { ...entry.command, ...force, device: this.#seat.device, age_ms: age, waiting };
    const reply = await this.#seat.request('commands', { body });
    // A command that breaks the server every time must not hold up those behind it.
    this.#serverErrors = reply.status === 500 ? this.#serverErrors + 1 : 0;
    if (reply.ok && typeof reply.body?.seq === 'number')
      this.#recordResult(entry, { state: 'saved', seq: reply.body.seq });
    else if (
      !reply.ok &&
      ([400, 403, 409, 413, 422].includes(reply.status) || this.#serverErrors >= MAX_SERVER_ERRORS)
    ) {
      this.#recordResult(entry, { state: 'refused', refusal: reply.error.message });
    } else return false;
    return true;
  }

  /**
   * @param {OutboxEntry} entry
   * @param {Partial<OutboxEntry>} result
   */
  #recordResult(entry, result) {
    // It may have been undone meanwhile, here or in another tab.
    const stored = this.#store.get(entry.command.id);
    if (stored?.state === 'waiting') this.#store.set(entry.command.id, { ...stored, ...result });
    this.#changed(true);
  }
}
