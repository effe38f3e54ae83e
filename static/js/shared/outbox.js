// Every command is stored before it is sent, and sent in order until it is answered. Each has a storage key of its
// own, so two tabs cannot overwrite each other's. Both may send the same one, and the server takes it once.

import { newId } from './api.js';
import { since, stamp } from './clock.js';
import { Shelf } from './shelf.js';

/** @import {Seat} from './seat.js' */
/** @import {Action, Command, Tap} from './types.js' */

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
const LAPSED = 'The server did not answer in time. See whether it happened, and try again if not.';
/** After this long the card has changed hands, whatever the pool says. */
const HAD_TO_WAIT_MS = 1500;
const OLDEST_MS = 29 * 24 * 3_600_000;
const RETRY_MS = 1000;
const MOST_FAULTS = 5;
const PRESSES_KEPT = 12;

/** @param {Action} action */
export const isReport = (action) => REPORTS.includes(action.type);

export class Outbox {
  /** @type {Shelf<Tap>} */
  #shelf;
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
    this.#shelf = new Shelf(`${seat.name}:outbox`, () => {
      changed();
      this.#sendLater();
    });
  }

  get durable() {
    return this.#shelf.durable;
  }

  taps() {
    return this.#shelf.all().sort((a, b) => a.order - b.order || a.command.id.localeCompare(b.command.id));
  }

  waiting() {
    return this.taps().filter((tap) => tap.state === 'waiting');
  }

  /**
   * @param {string} label
   * @param {(Action & {round: number})[]} actions
   */
  add(label, actions) {
    const batch = newId();
    let order = this.taps().pop()?.order ?? 0;
    for (const { undoes, ...action } of actions) {
      const command = /** @type {Command} */ ({ ...action, id: newId() });
      this.#shelf.set(command.id, {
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
      const undoes = this.#shelf.get(report)?.command;
      if (this.#shelf.get(report)?.state === 'waiting') this.#shelf.delete(report);
      return { type: 'void', report, withdraw: true, round: undoes?.round ?? round, undoes };
    });
    this.add(label, voids);
  }

  /** @param {Tap} tap */
  dismiss(tap) {
    this.#shelf.delete(tap.command.id);
    this.#changed();
  }

  reload() {
    this.#shelf.reload();
  }

  /**
   * Forgets what a view includes, but for the latest few presses.
   * @param {number} seq
   */
  tidy(seq) {
    const taps = this.taps();
    const recent = new Set([...new Set(taps.map((tap) => tap.batch))].slice(-PRESSES_KEPT));
    for (const tap of taps.filter((tap) => tap.state === 'saved')) {
      const isIncluded = (tap.seq ?? 0) <= seq;
      // A server that went back to a backup has lost it, and one that is merely slow takes it only once.
      const isMissing = !isIncluded && since(tap.pressed) > LAPSES_AFTER_MS;
      if (isMissing && CAN_WAIT.has(tap.command.type))
        this.#shelf.set(tap.command.id, { ...tap, state: 'waiting', seq: undefined });
      else if (isMissing || (isIncluded && !recent.has(tap.batch))) this.#shelf.delete(tap.command.id);
    }
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    for (let queue = this.waiting(); queue.length > 0; queue = this.waiting()) {
      const lapsed = queue.filter((tap) => !CAN_WAIT.has(tap.command.type) && since(tap.pressed) > LAPSES_AFTER_MS);
      lapsed.forEach((tap) => this.#settle(tap, { state: 'refused', refusal: LAPSED }));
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
   * @param {Tap} tap
   * @param {number} waiting
   * @returns {Promise<boolean>} Whether it was answered for good.
   */
  async #post(tap, waiting) {
    const age = Math.min(since(tap.pressed), OLDEST_MS);
    const force = age > HAD_TO_WAIT_MS && ['deal', 'swap'].includes(tap.command.type) ? { force: true } : {};
    const body = { ...tap.command, ...force, device: this.#seat.device, age_ms: age, waiting };
    const reply = await this.#seat.request('commands', { body });
    // A command that breaks the server every time must not hold up those behind it.
    this.#faults = reply.status === 500 ? this.#faults + 1 : 0;
    if (reply.ok && typeof reply.body?.seq === 'number') this.#settle(tap, { state: 'saved', seq: reply.body.seq });
    else if (!reply.ok && ([400, 403, 409, 413, 422].includes(reply.status) || this.#faults >= MOST_FAULTS)) {
      this.#settle(tap, { state: 'refused', refusal: reply.error.message });
    } else return false;
    return true;
  }

  /**
   * @param {Tap} tap
   * @param {Partial<Tap>} result
   */
  #settle(tap, result) {
    // It may have been undone meanwhile, here or in another tab.
    const stored = this.#shelf.get(tap.command.id);
    if (stored?.state === 'waiting') this.#shelf.set(tap.command.id, { ...stored, ...result });
    this.#changed(true);
  }
}
