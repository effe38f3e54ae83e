// The answer of a route that is fetched afresh every so often, for as long as a panel shows it.

import { since, stamp } from '../game/clock.js';
import { pageState } from '../ui/state.js';

/** @import {Stamp} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** @template T */
export class Polled {
  #route;
  #every;
  /** `bodyAsked` is when the last answer was asked for. @type {{asked: Stamp | null, body: T | null, bodyAsked: Stamp | null}} */
  #last = pageState('page', () => ({ asked: null, body: null, bodyAsked: null }));

  /**
   * @param {string} route
   * @param {number} every Milliseconds.
   */
  constructor(route, every) {
    this.#route = route;
    this.#every = every;
  }

  /** The last answer, or null before the first. */
  latest() {
    return this.#last.body;
  }

  /** How old the last answer may be, in milliseconds. */
  age() {
    return this.#last.body && this.#last.bodyAsked ? since(this.#last.bodyAsked) : Infinity;
  }

  /**
   * Fetches if it is time to. Call it from a page's `react`.
   * @param {Scene} scene
   */
  poll(scene) {
    if (!this.#last.asked || since(this.#last.asked) > this.#every) this.refresh(scene);
  }

  /**
   * Fetches now, whether or not it is time to.
   * @param {Scene} scene
   */
  async refresh(scene) {
    const asked = stamp();
    this.#last.asked = asked;
    const reply = await scene.session.request(this.#route);
    if (reply.ok && (this.#last.asked === asked || since(asked) < this.age()))
      [this.#last.body, this.#last.bodyAsked] = [reply.body, asked];
    scene.repaint();
  }
}
