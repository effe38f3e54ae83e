// Fills a phone's outbox faster than fingers could.

import { randomUUID } from 'node:crypto';

/**
 * Stores each of `actions` as a press of its own, as another tab would, and returns the commands. The last was pressed
 * ten seconds ago, and the others `apartMs` before the next.
 */
export async function stockOutbox(page, actions, words, apartMs = 0) {
  const commands = actions.map((action) => ({ round: 1, after_start: true, ...action, id: randomUUID() }));
  await page.evaluate(
    ([commands, words, apartMs]) => {
      const prefix = Object.keys(localStorage)
        .find((key) => key.endsWith(':last:view'))
        .replace('last:view', 'outbox:');
      const earlier = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
      let order = Math.max(0, ...earlier.map(([, text]) => JSON.parse(text).order));
      const first = Date.now() - 10_000 - (commands.length - 1) * apartMs;
      for (const [place, command] of commands.entries()) {
        const pressed = { wall: first + place * apartMs, steady: 0, page: 0 };
        const [key, batch, label] = [prefix + command.id, command.id, words ?? command.type];
        localStorage.setItem(key, JSON.stringify({ command, order: ++order, batch, label, pressed, state: 'waiting' }));
        dispatchEvent(new StorageEvent('storage', { key }));
      }
    },
    [commands, words, apartMs],
  );
  return commands;
}
