// Fills a phone's outbox faster than fingers could.

import { randomUUID } from 'node:crypto';

/** Stores each of `actions` as a press of its own from ten seconds ago, as another tab would. Returns the commands. */
export async function stockOutbox(page, actions, words) {
  const commands = actions.map((action) => ({ round: 1, after_start: true, ...action, id: randomUUID() }));
  await page.evaluate(
    ([commands, words]) => {
      const prefix = Object.keys(localStorage)
        .find((key) => key.endsWith(':last:view'))
        .replace('last:view', 'outbox:');
      const earlier = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
      let order = Math.max(0, ...earlier.map(([, text]) => JSON.parse(text).order));
      const pressed = { wall: Date.now() - 10_000, steady: 0, page: 0 };
      for (const command of commands) {
        const [key, batch, label] = [prefix + command.id, command.id, words ?? command.type];
        localStorage.setItem(key, JSON.stringify({ command, order: ++order, batch, label, pressed, state: 'waiting' }));
        dispatchEvent(new StorageEvent('storage', { key }));
      }
    },
    [commands, words],
  );
  return commands;
}
