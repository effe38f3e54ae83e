import assert from 'node:assert/strict';
import { test } from 'node:test';
import { statusOf, standingCommands } from '../../static/js/sync/command-status.js';

const entry = (id, type, fields = {}, state = 'saved') => ({ command: { id, type, ...fields }, state, seq: 5 });
const stands = (...entries) => standingCommands(entries).some(({ id }) => id === 'first');
const tag = entry('first', 'tag');

test('a command stands unless it was refused, or an undo of it was taken', () => {
  assert.ok(!stands(entry('first', 'tag', {}, 'refused')));
  assert.ok(!stands(tag, entry('undo', 'void', { report: 'first' }, 'waiting')));
  assert.ok(!stands(entry('first', 'add_players'), entry('undo', 'undo_roster', { command: 'first' })));
  assert.ok(stands(tag, entry('undo', 'void', { report: 'first' }, 'refused')));
  assert.ok(stands(tag, entry('back', 'restore', { report: 'first' })));
});

test('a saved command waits for the view that has it, and is gone once anyone undoes it', () => {
  const views = [{ seq: 4 }, { seq: 5 }, { seq: 6, undone: ['first'] }];
  assert.deepEqual(
    views.map((view) => statusOf('first', [tag], view)),
    ['waiting', 'saved', 'gone'],
  );
});
