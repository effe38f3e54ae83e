import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutTypedText } from '../../static/js/sync/typed-text.js';

const MESSAGES = Object.fromEntries(
  ['label', 'name', 'reason', 'device'].map((part) => [`frame-erased-${part}`, part]),
);
globalThis.document = { getElementById: () => ({ textContent: JSON.stringify({ messages: MESSAGES, forms: {} }) }) };

test('nothing typed is left in a waiting command, or in the one that it undoes', () => {
  for (const typed of [
    { type: 'adjust', reason: 'Zelda was rude' },
    { type: 'name_device', name: 'Zelda’s phone' },
    { type: 'add_players', players: [{ id: 'z', name: 'Zelda' }] },
    { type: 'update_players', players: [{ id: 'z', name: 'Zelda' }] },
  ]) {
    for (const entry of [{ command: typed }, { command: { type: 'void' }, undoes: typed }]) {
      const kept = withoutTypedText({ ...entry, label: 'About Zelda' });
      assert.doesNotMatch(JSON.stringify(kept), /Zelda/);
      assert.deepEqual(Object.keys(kept.undoes ?? kept.command), Object.keys(typed));
    }
  }
});
