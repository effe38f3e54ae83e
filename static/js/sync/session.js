// Which game this page is at, in which role, and on which device.

import { LocalStore } from '../ui/storage.js';
import { newId, request } from './api.js';

/** @import {Options} from './api.js' */

/**
 * A field of a link's fragment, such as `key`. Empty if it has none.
 * @param {string} name
 */
export const linkField = (name, link = location.href) => new URLSearchParams(link.split('#')[1]).get(name) ?? '';

export class Session {
  /** @type {Map<string, LocalStore<any>>} */
  #stores = new Map();

  /** @param {string} job The name of the page. */
  constructor(job) {
    this.game = linkField('game');
    this.key = linkField('key');
    /** The prefix of what this device stores for the role. */
    this.name = `${this.game}:${[job, linkField('team')].filter(Boolean).join('_')}`;
    /** @type {LocalStore<string>} */
    const own = new LocalStore('device');
    this.device = own.get('id') ?? own.set('id', newId());
    // Scanning a new code for the same page changes only the fragment.
    addEventListener('hashchange', () => location.reload());
  }

  /**
   * A part of what this device stores for the role.
   * @param {string} part
   */
  store(part) {
    const store = this.#stores.get(part) ?? new LocalStore(`${this.name}:${part}`);
    this.#stores.set(part, store);
    return store;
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
