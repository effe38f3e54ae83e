// The scripts repeat some rules in order to work out of range. The server makes seeded cases, and they must agree.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { project } from '../../static/js/shared/clock.js';
import { overlay } from '../../static/js/shared/overlay.js';

function casesFromServer() {
  const folder = mkdtempSync(join(tmpdir(), 'human-stratego-'));
  const env = { ...process.env, CASES_FILE: join(folder, 'cases.json') };
  const command = 'test --locked --quiet --bin human-stratego write_cases_for_the_scripts -- --ignored';
  execFileSync('cargo', command.split(' '), { env });
  const cases = JSON.parse(readFileSync(env.CASES_FILE, 'utf8'));
  rmSync(folder, { recursive: true });
  return cases;
}

const withoutZeros = (cards) => Object.fromEntries(Object.entries(cards).filter(([, copies]) => copies > 0));
const haul = (taken) => (taken ? { cards: withoutZeros(taken.cards), flag: taken.flag } : null);

/** All that a page out of range relies on. */
function essentials(view, countedTeams) {
  const seconds = (ms) => (ms === null ? null : Math.round(ms / 1000));
  return {
    phase: view.phase,
    clock: [seconds(view.clock.remaining_ms), seconds(view.clock.starts_in_ms), view.clock.running],
    unlocked: [...view.unlocked].sort(),
    teams: Object.values(view.teams).map((team) => ({
      pool: team.pool,
      pile: withoutZeros(team.pile),
      ready: team.ready,
      stoppedTracking: team.stopped_tracking !== null,
      players: team.players.map((player) => [
        player.id,
        player.card,
        player.tagged_out ?? null,
        Boolean(player.present),
      ]),
    })),
    counts: countedTeams.map((team) => [haul(view.counts[team].proposed), haul(view.counts[team].counted)]),
  };
}

test('a phone out of range shows what the server will', () => {
  const cases = casesFromServer();
  for (const { seed, view, saved, waiting, age_ms: age, after } of cases) {
    const entries = waiting.map(({ undoes, ...command }) => ({ command, undoes, state: 'waiting' }));
    if (saved) entries.unshift({ command: saved, state: 'saved', seq: view.seq });
    const counted = waiting.filter(({ type, team }) => type === 'count' && after.counts[team]).map(({ team }) => team);
    const shown = project(overlay(view, entries, 'phone'), age);
    assert.deepEqual(essentials(shown, counted), essentials(after, counted), `seed ${seed}`);
  }
  const kinds = new Set(cases.flatMap(({ waiting }) => waiting.map(({ type }) => type)));
  assert.ok(kinds.size >= 11, [...kinds].join());
});
