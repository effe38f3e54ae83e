// A named part of localStorage. Where storage is blocked or full it works in memory, and `durable` is false.

/** The 1 is the version of what is stored. */
const ROOT = 'human-stratego:1:';

/** @template T */
export class LocalStore {
  /** @type {Map<string, T>} */
  #items = new Map();
  #prefix;
  /** False once something could not be stored, and so would not survive a closed tab. */
  durable = true;
  /** Goes up whenever the items may have changed. */
  revision = 0;

  /**
   * @param {string} name An empty one stands for all the parts together.
   * @param {() => void} [changedElsewhere] Called when another tab changes the store.
   */
  constructor(name, changedElsewhere) {
    this.#prefix = name ? `${ROOT}${name}:` : ROOT;
    this.reload();
    let telling = 0;
    addEventListener('storage', ({ key }) => {
      if (!key || !this.#load(key) || !changedElsewhere) return;
      // Each key has an event of its own, and another tab may have changed hundreds.
      clearTimeout(telling);
      telling = setTimeout(changedElsewhere);
    });
    // A frozen tab is sent no storage events.
    document.addEventListener('visibilitychange', () => this.reload());
  }

  reload() {
    if (!this.durable) return;
    this.#items.clear();
    this.#attempt(() => Object.keys(localStorage).forEach((key) => this.#load(key)));
  }

  /** @param {string} storageKey */
  #load(storageKey) {
    if (!storageKey.startsWith(this.#prefix)) return false;
    this.revision += 1;
    const [key, text] = [storageKey.slice(this.#prefix.length), localStorage.getItem(storageKey)];
    try {
      if (text === null) this.#items.delete(key);
      else this.#items.set(key, JSON.parse(text));
    } catch {
      // One unreadable item must not hide the rest.
    }
    return true;
  }

  /** @param {() => void} change */
  #attempt(change) {
    this.revision += 1;
    try {
      change();
    } catch {
      this.durable = false;
    }
  }

  /** @param {string} key */
  get(key) {
    return this.#items.get(key);
  }

  keys() {
    return [...this.#items.keys()];
  }

  all() {
    return [...this.#items.values()];
  }

  /**
   * @param {string} key
   * @param {T} value
   */
  set(key, value) {
    this.#items.set(key, value);
    this.#attempt(() => localStorage.setItem(this.#prefix + key, JSON.stringify(value)));
    return value;
  }

  /** @param {string} key */
  delete(key) {
    this.#items.delete(key);
    this.#attempt(() => localStorage.removeItem(this.#prefix + key));
  }
}
