// The answer of a route that is fetched afresh every so often, for as long as a panel shows it.

import { since, stamp } from './clock.js';
import { onForget } from './forget.js';

/** @import {Scene} from './page.js' */
/** @import {Stamp} from './types.js' */

/** @template T */
export class Polled {
  #route;
  #every;
  /** @type {Stamp | null} */
  #asked = null;
  /** @type {T | null} */
  #body = null;
  /** When the last answer was asked for. @type {Stamp | null} */
  #bodyAsked = null;

  /**
   * @param {string} route
   * @param {number} every Milliseconds.
   */
  constructor(route, every) {
    this.#route = route;
    this.#every = every;
    onForget(() => ([this.#asked, this.#body] = [null, null]));
  }

  /** The last answer, or null before the first. */
  latest() {
    return this.#body;
  }

  /** How old the last answer may be, in milliseconds. */
  age() {
    return this.#body && this.#bodyAsked ? since(this.#bodyAsked) : Infinity;
  }

  /**
   * Fetches if it is time to. Call it from a page's `react`.
   * @param {Scene} scene
   */
  poll(scene) {
    if (!this.#asked || since(this.#asked) > this.#every) this.refresh(scene);
  }

  /**
   * Fetches now, and gives the answer, or null if there is none.
   * @param {Scene} scene
   */
  async refresh(scene) {
    const asked = stamp();
    this.#asked = asked;
    const reply = await scene.seat.request(this.#route);
    if (reply.ok && (this.#asked === asked || since(asked) < this.age()))
      [this.#body, this.#bodyAsked] = [reply.body, asked];
    scene.repaint();
    return /** @type {T | null} */ (reply.ok ? reply.body : null);
  }
}
