// Keeps the latest view and rulebook coming: by socket where that works, and by polling where it does not.

import { since, stamp } from './clock.js';
import { LocalStore } from './storage.js';

/** @import {Seat} from './seat.js' */
/** @import {Book, Stamp, View} from './types.js' */

/** The server sends a heartbeat every 2 s. A socket can be dead and still claim to be open. */
const SILENCE_MS = 4500;
const REDIAL_MS = 1000;
const POLL_MS = 1000;
const CHECK_MS = 250;

export class Connection {
  #seat;
  #waiting;
  #changed;
  /** @type {LocalStore<any>} */
  #store;
  /** @type {WebSocket | null} */
  #socket = null;
  #socketWorks = false;
  #socketHeard = stamp();
  #polled = stamp();
  #polling = false;
  #fetchingBook = false;
  #reached = false;
  /** How many reports the socket last said were waiting. */
  #toldWaiting = 0;
  /** @type {View | null} */
  view;
  /** When the view's clock was true. @type {Stamp} */
  heard;
  /** @type {Book | null} */
  book;
  /** Why the server turns this page away, if it does. @type {string | null} */
  shutOut = null;
  /** False while the server cannot write to its disk. */
  saving = true;

  /**
   * @param {Seat} seat
   * @param {() => number} waiting How many reports this device still holds.
   * @param {(fresh?: View) => void} changed
   */
  constructor(seat, waiting, changed) {
    this.#seat = seat;
    this.#waiting = waiting;
    this.#changed = changed;
    this.#store = new LocalStore(`${seat.name}:last`);
    this.view = this.#store.get('view')?.view ?? null;
    this.heard = this.#store.get('view')?.heard ?? stamp();
    this.book = this.#store.get('book') ?? null;
  }

  start() {
    const wake = () => {
      if (document.hidden) return;
      this.#dial();
      this.#poll();
    };
    document.addEventListener('visibilitychange', wake);
    addEventListener('online', wake);
    addEventListener('pageshow', (event) => event.persisted && wake());
    setInterval(() => this.#check(), CHECK_MS);
    this.#dial();
    this.#poll();
  }

  get inTouch() {
    return this.#reached && since(this.heard) < SILENCE_MS;
  }

  #check() {
    if (since(this.#socketHeard) > (this.#socket || this.shutOut ? SILENCE_MS : REDIAL_MS)) this.#dial();
    if (since(this.#polled) > (this.shutOut ? SILENCE_MS : POLL_MS)) this.#poll();
  }

  #dial() {
    this.#socket?.close();
    const address = new URL(this.#seat.path('live'), location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = new WebSocket(address);
    [this.#socket, this.#socketWorks, this.#socketHeard] = [socket, false, stamp()];
    socket.onopen = () => this.#checkIn({ key: this.#seat.key, device: this.#seat.device });
    socket.onclose = () => {
      if (socket === this.#socket) [this.#socket, this.#socketWorks] = [null, false];
    };
    socket.onmessage = ({ data }) => {
      const { view, clock, saving } = JSON.parse(data);
      if (socket !== this.#socket || !(view || clock)) return;
      [this.#socketWorks, this.#socketHeard] = [true, stamp()];
      this.saving = saving ?? this.saving;
      const phaseBefore = this.view?.phase;
      if (view) this.#take(view);
      else if (this.view) this.#take({ ...this.view, clock });
      // At once after a whistle, since the leader is waiting to hear from every phone.
      if (clock || view.phase !== phaseBefore) this.#checkIn();
    };
  }

  #checkIn(extra = {}) {
    this.#toldWaiting = this.#waiting();
    this.#socket?.send(JSON.stringify({ ...extra, waiting: this.#toldWaiting }));
  }

  /** After a command's answer. A check-in that crossed with it has left the server expecting one report too many. */
  catchUp() {
    if (!this.#socketWorks) this.#poll();
    else if (this.#toldWaiting > 0 && this.#waiting() === 0) this.#checkIn();
  }

  /** Fetches the view, unless the socket is bringing them. */
  async #poll() {
    if (this.#polling || this.#socketWorks) return;
    this.#polling = true;
    const reply = await this.#seat.request(`view?device=${this.#seat.device}&waiting=${this.#waiting()}`);
    [this.#polling, this.#polled] = [false, stamp()];
    if (this.#socketWorks) return;
    if (reply.ok) {
      this.saving = reply.body.saving ?? true;
      this.#take(reply.body);
    } else if ([401, 404].includes(reply.status)) this.#turnedAway(reply.error.message);
    else this.#reached = false;
    this.#changed();
  }

  /** @param {View} view */
  #take(view) {
    [this.view, this.heard, this.#reached, this.shutOut] = [view, stamp(), true, null];
    this.#store.set('view', { view, heard: this.heard });
    if (this.book?.seq !== view.rulebook_seq) this.#fetchBook();
    this.#changed(view);
  }

  /**
   * A phone that is shut out keeps its unsent reports, and nothing else.
   * @param {string} reason
   */
  #turnedAway(reason) {
    [this.view, this.#reached, this.shutOut] = [null, false, reason];
    this.#store.delete('view');
  }

  async #fetchBook() {
    if (this.#fetchingBook) return;
    this.#fetchingBook = true;
    const reply = await this.#seat.request('rulebook');
    this.#fetchingBook = false;
    if (reply.ok) this.book = this.#store.set('book', reply.body);
    this.#changed();
  }
}
