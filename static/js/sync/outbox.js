// Every command is stored before it is sent, and sent in order until it is answered. Each has a storage key of its
// own, so two tabs cannot overwrite each other's. Both may send the same one, and the server takes it once.

import { since, stamp } from '../game/clock.js';
import { LARGEST_BATCH } from '../game/numbers.js';
import { ROUND_STEPS } from '../predict/rounds.js';
import { ROLL_CALL, WHISTLES } from '../predict/whistles.js';
import { LocalStore } from '../ui/storage.js';
import { t } from '../ui/text.js';
import { newId } from './api.js';
import { deliver } from './delivery.js';
import { forgetEntry } from './forget.js';

/** @import {Action, Command, OutboxEntry, Stamp, View} from '../game/types.js' */
/** @import {Reply} from './api.js' */
/** @import {Session} from './session.js' */

/** @typedef {Action & {round: number, after_start?: boolean, undoes?: Command, withdrawnOrder?: number}} Unsent */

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
  'freed',
  'count',
  'recount',
  'uphold',
  'adjust',
];
const CORRECTIONS = ['void', 'strike_flag', 'dismiss'];
const OF_SCREEN = ['show', 'hide_scores', 'set_briefing'];
const CAN_WAIT = new Set([...REPORTS, ...ROLL_CALL, ...CORRECTIONS, ...OF_SCREEN, 'add_players', 'undo_roster']);
/** A command that cannot wait expires, because it takes effect when it arrives, and minutes late that would do harm. */
const EXPIRES_AFTER_MS = 8000;
/** Starting a request takes long enough to delay the frame that shows the press, so that frame goes first. */
const AFTER_PRESS_MS = 80;
/** The wait after the server has asked for one, or has failed. */
const RETRY_MS = 1000;
/** The wait after no answer. It is short because a phone is not always told that it is back in range. */
const PROBE_MS = 300;
/** A request that is this old when the phone gets back in touch was probably sent into the void. */
const STALLED_AFTER_MS = 1000;
/** Sending the same again would get the same answer. */
const FINAL_STATUSES = [400, 403, 409, 413, 422];
const MAX_SERVER_ERRORS = 5;
const PRESSES_KEPT = 12;

/** @param {Pick<Action, 'type'>} action */
export const isReport = (action) => REPORTS.includes(action.type);

/** @param {Pick<Action, 'type'>} action */
export const isRosterChange = ({ type }) => type === 'add_players' || type === 'even_teams';

export class Outbox {
  /** @type {LocalStore<OutboxEntry>} */
  #store;
  #session;
  #changed;
  #onFloor;
  /** @type {{revision: number, entries: OutboxEntry[]}} */
  #sorted = { revision: -1, entries: [] };
  /** When the request that is under way was sent. @type {Stamp | null} */
  #sending = null;
  /** How many commands go in a request. It is halved until one that fails a whole batch is alone. */
  #most = LARGEST_BATCH;
  #retry = 0;
  #serverErrors = 0;

  /**
   * @param {Session} session
   * @param {(answered?: boolean) => void} changed
   * @param {() => boolean} onFloor
   */
  constructor(session, changed, onFloor) {
    this.#onFloor = onFloor;
    this.#session = session;
    this.#changed = changed;
    this.#store = new LocalStore(`${session.name}:outbox`, () => {
      changed();
      this.#sendLater(RETRY_MS);
    });
    addEventListener('online', () => this.send(true));
  }

  get durable() {
    return this.#store.durable;
  }

  entries() {
    const { revision } = this.#store;
    if (revision !== this.#sorted.revision) {
      const entries = this.#store.all().sort((a, b) => a.order - b.order || a.command.id.localeCompare(b.command.id));
      this.#sorted = { revision, entries };
    }
    return [...this.#sorted.entries];
  }

  /** The latest round that the server is known to take this device's commands for. Later ones are held back. */
  lastRound = () => Infinity;
  /** The round that the page shows. @type {number | undefined} */
  shownRound;

  #waiting() {
    return this.entries().filter((entry) => entry.state === 'waiting' && !(entry.command.round > this.lastRound()));
  }

  /**
   * @param {string} label
   * @param {Unsent[]} actions
   * @returns {string[]} The commands' ids.
   */
  add(label, actions) {
    const batch = newId();
    let order = this.entries().pop()?.order ?? 0;
    const ids = actions.map(({ undoes, withdrawnOrder, ...action }) => {
      if (undoes && withdrawnOrder !== undefined) this.#store.delete(undoes.id);
      const command = { ...action, id: newId() };
      this.#store.set(command.id, {
        command,
        order: ++order,
        batch,
        label,
        pressed: stamp(),
        state: 'waiting',
        undoes,
        withdrawnOrder,
      });
      return command.id;
    });
    this.#changed();
    this.#sendLater(AFTER_PRESS_MS);
    return ids;
  }

  /**
   * Voids reports, or takes back an import or a shuffle. One that is still waiting here may have reached the server all
   * the same, so it is not just dropped: it is withdrawn, which undoes it if it arrived and bars it if it is on its way.
   * @param {string} label
   * @param {string[]} reports
   * @param {number} round
   */
  undo(label, reports, round) {
    /** @type {Unsent[]} */
    const voids = [...reports].reverse().map((report) => {
      const { command: undoes, state, order } = this.#store.get(report) ?? {};
      const withdrawnOrder = state === 'waiting' ? order : undefined;
      const common = { round: undoes?.round ?? round, undoes, withdrawnOrder };
      return undoes && isRosterChange(undoes)
        ? { type: 'undo_roster', command: report, ...common }
        : { type: 'void', report, withdraw: true, ...common };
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

  /** Also reaches the entries that the browser would not store. */
  forgetNames() {
    this.reload();
    for (const key of this.#store.keys()) forgetEntry(this.#store, key);
  }

  /**
   * Drops the saved entries that a view includes, except for the latest few presses. It includes none for a later round.
   * @param {View} view
   */
  prune({ seq, round, phase }) {
    const entries = this.entries();
    const recent = new Set([...new Set(entries.map((entry) => entry.batch))].slice(-PRESSES_KEPT));
    const isAhead = (/** @type {OutboxEntry} */ entry) => entry.command.round > round && phase !== 'finished';
    for (const entry of entries.filter((entry) => entry.state === 'saved')) {
      const isIncluded = (entry.seq ?? 0) <= seq;
      // Saved but not in the view: the server may have been restored from a backup. Sending it again is safe, because
      // the server takes each id once.
      const isMissing = !isIncluded && since(entry.pressed) > EXPIRES_AFTER_MS;
      if (isMissing && this.#canWait(entry))
        this.#store.set(entry.command.id, { ...entry, state: 'waiting', seq: undefined });
      else if (isMissing || (isIncluded && !isAhead(entry) && !recent.has(entry.batch)))
        this.#store.delete(entry.command.id);
    }
  }

  /**
   * Only on the field are the leader's steps placed by their time. On the floor, a start or a draw counts from when it arrives.
   * @param {OutboxEntry} entry
   */
  #canWait({ command: { type } }) {
    return CAN_WAIT.has(type) || ([...WHISTLES, ...ROUND_STEPS].includes(type) && !this.#onFloor());
  }

  /**
   * Sends all that is waiting. Every request starts from the head of the queue, so one that overtakes another keeps
   * the order.
   * @param {boolean} [isBack] The phone has just got back in touch, so a stalled request is not waited for.
   */
  async send(isBack = false) {
    if (this.#sending && !(isBack && since(this.#sending) > STALLED_AFTER_MS)) return;
    for (let queue = this.#expire(); queue.length > 0; queue = this.#expire()) {
      const sending = (this.#sending = stamp());
      const { sent, reply, answers } = await deliver(this.#session, queue, this.#most);
      const isOvertaken = this.#sending !== sending;
      if (!isOvertaken) this.#serverErrors = reply.status === 500 ? this.#serverErrors + 1 : 0;
      const results = answers.map((answer) => this.#resultOf(answer));
      this.#record(sent, results);
      if (isOvertaken) return;
      if (sent.length > 1 && (reply.status === 500 || FINAL_STATUSES.includes(reply.status))) {
        [this.#most, this.#serverErrors] = [Math.ceil(sent.length / 2), 0];
      } else if (results.length === 0 || results.includes(null)) {
        this.#sending = null;
        return this.#sendLater(reply.status === 0 ? PROBE_MS : RETRY_MS);
      } else if (!reply.ok) [this.#most, this.#serverErrors] = [LARGEST_BATCH, 0];
    }
    [this.#sending, this.#most] = [null, LARGEST_BATCH];
  }

  /** @param {number} ms */
  #sendLater(ms) {
    clearTimeout(this.#retry);
    if (this.#waiting().length > 0) this.#retry = setTimeout(() => this.send(), ms);
  }

  /** Refuses what has waited too long, and returns what still waits. */
  #expire() {
    const expired = this.#waiting().filter((entry) => !this.#canWait(entry) && since(entry.pressed) > EXPIRES_AFTER_MS);
    this.#record(
      expired,
      expired.map(() => ({ state: 'refused', refusal: t('frame-timed-out') })),
    );
    return this.#waiting();
  }

  /**
   * @param {Reply} answer To one command.
   * @returns {Partial<OutboxEntry> | null} Null if the command is to be sent again.
   */
  #resultOf(answer) {
    if (answer.ok) return typeof answer.body?.seq === 'number' ? { state: 'saved', seq: answer.body.seq } : null;
    // A command that breaks the server every time must not hold up those behind it.
    const isHopeless = answer.status === 500 && this.#serverErrors >= MAX_SERVER_ERRORS;
    return isHopeless || FINAL_STATUSES.includes(answer.status)
      ? { state: 'refused', refusal: answer.error.message }
      : null;
  }

  /**
   * @param {OutboxEntry[]} entries
   * @param {(Partial<OutboxEntry> | null)[]} results
   */
  #record(entries, results) {
    results.forEach((result, place) => {
      // It may have been undone meanwhile, here or in another tab.
      const stored = this.#store.get(entries[place].command.id);
      if (result && stored?.state === 'waiting')
        this.#store.set(stored.command.id, { ...stored, ...result, answeredIn: this.shownRound });
    });
    if (results.some(Boolean)) this.#changed(true);
  }
}
