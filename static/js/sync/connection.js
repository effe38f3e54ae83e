// Keeps the latest view and rulebook coming: by socket where that works, and by polling where it does not.

import { since, stamp } from '../game/clock.js';
import { LocalStore } from '../ui/storage.js';
import { forgetSession } from './forget.js';

/** @import {Book, Clock, Stamp, Team, View} from '../game/types.js' */
/** @import {Session} from './session.js' */

/** @typedef {{away: boolean, silent_ms: number}} LeaderContact */

/** The server sends a heartbeat every 2 s. A socket that is silent for this long is dead, even if it says it is open. */
const SILENCE_MS = 4500;
const RECONNECT_MS = 1000;
const POLL_MS = 1000;
const CHECK_MS = 250;

/**
 * Null if the browser forbids the socket, which Safari does by throwing.
 * @param {string} path
 */
function dial(path) {
  const address = new URL(path, location.href);
  address.protocol = address.protocol.replace('http', 'ws');
  try {
    return new WebSocket(address);
  } catch {
    return null;
  }
}

export class Connection {
  #session;
  #waiting;
  #changed;
  /** Keeps the last view and rulebook for when the page is reopened out of range, and the key that they came by. */
  #store;
  /** @type {WebSocket | null} */
  #socket = null;
  #socketWorks = false;
  #socketActiveAt = stamp();
  #polledAt = stamp();
  #polling = false;
  #fetchingBook = false;
  #reached = false;
  /** The number of waiting reports in the last check-in. */
  #reportedWaiting = 0;
  /** @type {View | null} */
  view;
  /** When the view's clock was last received. @type {Stamp} */
  receivedAt;
  /** @type {Book | null} */
  book;
  /** The server's message, while it rejects this page's link. @type {string | null} */
  rejection = null;
  /** The server has said that it has no such game. */
  isGone = false;
  /** How often another page has cleared this game from the device while this one was out of touch. */
  timesForgotten = 0;
  /** False while the server cannot write to its disk. */
  saving = true;
  /** The teams whose base the server has not heard from just now. @type {Team[]} */
  basesAway = [];
  /** What the server last said of its contact with the leader, and when. @type {(LeaderContact & {at: Stamp}) | null} */
  leader = null;
  /** Called on each new contact with the server, which may have been restarted since the last. */
  connected = () => {};

  /**
   * @param {Session} session
   * @param {() => number} waiting How many reports this device still holds.
   * @param {(fresh?: View, isBack?: boolean) => void} changed `isBack` marks the first view after being out of touch.
   */
  constructor(session, waiting, changed) {
    this.#session = session;
    this.#waiting = waiting;
    this.#changed = changed;
    /** @type {LocalStore<{view: View, heard: Stamp} | {seq: number, clock: Clock, now_ms: number, heard: Stamp} | Book | {key: string}>} */
    const store = new LocalStore(`${session.name}:last`, () => this.#dropForgottenView());
    const [last, beat, book] = [store.get('view'), store.get('heartbeat'), store.get('book')];
    this.#store = store;
    // A view that an earlier release stored lacks things that the pages need. A fresh one follows at once.
    this.view = last && 'view' in last && 'now_ms' in last.view ? last.view : null;
    this.receivedAt = last && 'heard' in last ? last.heard : stamp();
    if (beat && 'clock' in beat && this.view?.seq === beat.seq)
      [this.view, this.receivedAt] = [{ ...this.view, clock: beat.clock, now_ms: beat.now_ms }, beat.heard];
    this.book = book && 'rulebook' in book ? book : null;
  }

  start() {
    const reconnect = () => {
      if (document.hidden) return;
      this.#dropForgottenView();
      this.#openSocket();
      this.#poll();
    };
    document.addEventListener('visibilitychange', reconnect);
    addEventListener('online', reconnect);
    addEventListener('pageshow', (event) => event.persisted && reconnect());
    setInterval(() => this.#check(), CHECK_MS);
    this.#openSocket();
    this.#useEarlyAnswers();
    this.#poll();
    if (!this.book) this.#fetchBook();
  }

  /** They are a moment old, so they are only for a page that has nothing else to show. See `early.js`. */
  #useEarlyAnswers() {
    const { view, rulebook } = Reflect.get(window, 'earlyAnswers') ?? {};
    Reflect.deleteProperty(window, 'earlyAnswers');
    if (this.view || !view || !rulebook) return;
    this.#setBook(rulebook);
    this.#setPolledView(view);
  }

  get inTouch() {
    return this.#reached && since(this.receivedAt) < SILENCE_MS;
  }

  /** How long ago the server is known to have been up to date with the leader. */
  get leaderSilentMs() {
    return this.leader ? this.leader.silent_ms + since(this.leader.at) : Infinity;
  }

  /** A page in another tab, or one that Back has brought to life again, must not go on showing what was cleared. */
  #dropForgottenView() {
    if (!this.view || this.inTouch || !this.#store.durable) return;
    this.#store.reload();
    if (this.#store.get('view')) return;
    this.view = null;
    this.timesForgotten += 1;
    this.#changed();
  }

  #check() {
    if (since(this.#socketActiveAt) > (this.#socket || this.rejection ? SILENCE_MS : RECONNECT_MS)) this.#openSocket();
    if (since(this.#polledAt) > (this.rejection ? SILENCE_MS : POLL_MS)) this.#poll();
  }

  #openSocket() {
    this.#socket?.close();
    // Out of touch, the first view announces the contact. In touch, a new socket may be the only sign of a restart.
    const wasInTouch = this.inTouch;
    const socket = dial(this.#session.path('live'));
    [this.#socket, this.#socketWorks, this.#socketActiveAt] = [socket, false, stamp()];
    if (!socket) return;
    socket.onopen = () => {
      this.#checkIn({ key: this.#session.key, device: this.#session.device });
      if (wasInTouch) this.connected();
    };
    socket.onclose = () => {
      if (socket === this.#socket) [this.#socket, this.#socketWorks] = [null, false];
    };
    socket.onmessage = ({ data }) => {
      /** @type {{view?: View, clock?: Clock, now_ms: number, saving?: boolean, bases_away?: Team[], leader?: LeaderContact}} */
      const { view, clock, now_ms: now, saving, bases_away: basesAway, leader } = JSON.parse(data);
      if (socket !== this.#socket || !(view || clock)) return;
      [this.#socketWorks, this.#socketActiveAt] = [true, stamp()];
      this.saving = saving ?? this.saving;
      this.basesAway = basesAway ?? this.basesAway;
      if (leader) this.leader = { ...leader, at: stamp() };
      const phaseBefore = this.view?.phase;
      if (view) this.#setView({ ...view, now_ms: now });
      else if (this.view && clock) this.#setView({ ...this.view, clock, now_ms: now }, true);
      // Checks in on each heartbeat, and at once when the phase changes, when the leader waits for every phone.
      if (clock || view?.phase !== phaseBefore) this.#checkIn();
    };
  }

  #checkIn(extra = {}) {
    this.#reportedWaiting = this.#waiting();
    this.#socket?.send(JSON.stringify({ ...extra, waiting: this.#reportedWaiting }));
  }

  /**
   * Call when a command is answered. Without a socket it fetches the view. With one it corrects the number of waiting
   * reports, which a check-in sent while the command was in flight has left too high.
   */
  afterCommand() {
    if (!this.#socketWorks) this.#poll();
    else if (this.#reportedWaiting > 0 && this.#waiting() === 0) this.#checkIn();
  }

  /** Fetches the view, unless the socket is bringing them. */
  async #poll() {
    if (this.#polling || this.#socketWorks) return;
    this.#polling = true;
    const reply = await this.#session.request(`view?device=${this.#session.device}&waiting=${this.#waiting()}`);
    [this.#polling, this.#polledAt] = [false, stamp()];
    if (this.#socketWorks) return;
    if (reply.ok) this.#setPolledView(reply.body);
    else if ([401, 404].includes(reply.status)) this.#reject(reply.error.message, reply.status === 404);
    else this.#reached = false;
    this.#changed();
  }

  /** @param {View & {saving?: boolean, bases_away?: Team[], leader?: LeaderContact}} view */
  #setPolledView(view) {
    this.saving = view.saving ?? true;
    this.basesAway = view.bases_away ?? [];
    if (view.leader) this.leader = { ...view.leader, at: stamp() };
    this.#setView(view);
  }

  /**
   * @param {View} view
   * @param {boolean} [isHeartbeat] Only its clock is new, so only that is stored.
   */
  #setView(view, isHeartbeat = false) {
    const [heard, isBack] = [stamp(), !this.inTouch];
    [this.view, this.receivedAt, this.#reached, this.rejection] = [view, heard, true, null];
    this.isGone = false;
    if (isHeartbeat) this.#store.set('heartbeat', { seq: view.seq, clock: view.clock, now_ms: view.now_ms, heard });
    else {
      this.#store.delete('heartbeat');
      this.#store.set('view', { view, heard });
    }
    if (isBack) {
      this.#store.set('link', { key: this.#session.key });
      this.connected();
    }
    if (this.book?.seq !== view.rulebook_seq) this.#fetchBook();
    this.#changed(view, isBack);
  }

  /**
   * Drops the view, which a rejected link may no longer show. The outbox is kept, without its names.
   * @param {string} reason
   * @param {boolean} isGone
   */
  #reject(reason, isGone) {
    if (!this.rejection) this.connected();
    [this.view, this.#reached, this.rejection, this.isGone] = [null, false, reason, isGone];
    if (isGone) this.book = null;
    forgetSession(this.#session.name, this.#session.key);
  }

  async #fetchBook() {
    if (this.#fetchingBook) return;
    this.#fetchingBook = true;
    const reply = await this.#session.request('rulebook');
    this.#fetchingBook = false;
    if (reply.ok) this.#setBook(reply.body);
    this.#changed();
  }

  /** @param {Book} book */
  #setBook(book) {
    this.book = book;
    this.#store.set('book', book);
  }
}
