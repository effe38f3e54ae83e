// Which game this page is at, in which role, and on which device.

import { newId, request } from './api.js';
import { LocalStore } from './storage.js';

/** @import {Options} from './api.js' */

export class Seat {
  /** @param {string} job The name of the page. */
  constructor(job) {
    const link = new URLSearchParams(location.hash.slice(1));
    this.game = link.get('game') ?? '';
    this.key = link.get('key') ?? '';
    /** The prefix of what this device stores for the role. */
    this.name = `${this.game}:${[job, link.get('team')].filter(Boolean).join('_')}`;
    /** @type {LocalStore<string>} */
    const own = new LocalStore('device');
    this.device = own.get('id') ?? own.set('id', newId());
    // Scanning a new code for the same page changes only the fragment.
    addEventListener('hashchange', () => location.reload());
  }

  /** @param {string} route */
  path(route) {
    return `api/games/${encodeURIComponent(this.game) || '-'}/${route}`;
  }

  /**
   * @param {string} route
   * @param {Options} [options]
   */
  request(route, options) {
    return request(this.path(route), this.key, options);
  }
}
