// The scripts repeat some rules in order to work out of range. The server makes seeded cases, and they must agree.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { viewAt } from '../../static/js/predict/timeline.js';

function casesFromServer() {
  const folder = mkdtempSync(join(tmpdir(), 'human-stratego-'));
  const env = { ...process.env, CASES_FILE: join(folder, 'cases.json') };
  const command = 'test --locked --quiet --bin human-stratego write_cases_for_the_scripts -- --ignored';
  execFileSync('cargo', command.split(' '), { env });
  const cases = JSON.parse(readFileSync(env.CASES_FILE, 'utf8'));
  rmSync(folder, { recursive: true });
  return cases;
}

/** Fields that a phone leaves as it last heard them. Each is the end of a path in the view. */
const NEVER_WORKED_OUT = [
  // The state of the connection.
  /^(seq|answered|heard_late)$/,
  // What only the server can word, and what it asks the officials.
  /^(review|reports|readiness|undone|enders|kept_reports|rescue)$/,
  /^show\.(titles|slide|to_explain)$/,
  // A hint for sharing out the next round's cards.
  /\.strong_cards$/,
];
/** The phone's own notes, which the server does not send. */
const PHONES_OWN = [/^(assumed|adjustments)$/, /\.waiting$/];
/** A helper's phone works out no score. */
const SCORE = [
  /^(scores|table|confirmed_rounds|ending|ended_by|ending_undone|reported_endings|stopped_by|unclaimed_ending)$/,
];
/** A phone does not pair tags with losses as the server does, so with both its estimate can differ. */
const FROM_PAIRING = [/^taken$/, /^counts\.\w+\.reported\.(cards|card_points)$/, /\.jail$/];

const isNothing = (value) => !value || (typeof value === 'object' && Object.values(value).every(isNothing));

/** Each path at which two views differ. Nothing, zero and empty are alike, and lists of cards have no order. */
function differences(ours, theirs, ignored, path = '') {
  if (ignored.some((field) => field.test(path)) || (isNothing(ours) && isNothing(theirs))) return [];
  if (/(unlocked|losses)$/.test(path))
    [ours, theirs] = [ours, theirs].map((list = []) => list.map((it) => it.card + it.at_ms || it).sort());
  // The server sends only the last few.
  if (path.endsWith('earlier_changes')) [ours, theirs] = [ours, theirs].map((list = []) => list.slice(-1));
  if (ours && theirs && typeof ours === 'object')
    return Object.keys({ ...ours, ...theirs }).flatMap((key) =>
      differences(ours[key], theirs[key], ignored, path ? `${path}.${key}` : key),
    );
  return ours === theirs ? [] : [`${path}: ${JSON.stringify(ours)}, and on the server ${JSON.stringify(theirs)}`];
}

const { on_the_field: onTheField, evenings, changes_of_round: changesOfRound } = casesFromServer();
const at = (ms) => ({ wall: ms, steady: ms, page: 1 });

function shownOutOfRange({ rulebook, view, saved = [], waiting = [], after }, steps = []) {
  const entry = ({ undoes, tapped_ms: tapped, ...command }) => ({ command, undoes, pressed: at(tapped) });
  const entries = [
    ...saved.map((command) => ({ ...entry(command), state: 'saved', seq: view.seq })),
    ...waiting.map((command) => ({ ...entry(command), state: 'waiting' })),
  ];
  const known = { view, receivedAt: at(view.now_ms), book: { rulebook }, inTouch: false, device: 'phone' };
  return viewAt(at(after.now_ms), known, entries, steps);
}

function check(cases, ignoredIn) {
  const found = cases.flatMap((it) =>
    differences(shownOutOfRange(it), it.after, [...NEVER_WORKED_OUT, ...PHONES_OWN, ...ignoredIn(it)]).map(
      (difference) => `${it.name} (${it.view.role}), ${difference}`,
    ),
  );
  assert.deepEqual(found, []);
  return new Set(cases.flatMap(({ waiting }) => waiting.map(({ type }) => type)));
}

test('a leader who runs the evening out of range sees what the server will', () => {
  const kinds = check(evenings, () => []);
  assert.ok(kinds.size >= 19, [...kinds].join());
  assert.ok(evenings.some(({ view, after }) => after.round >= view.round + 3 && after.winner && after.jail));
});

test('a phone on the field sees the hands, the piles and the clock that the server will', () => {
  // A captain is sent a sheet only after the whistle, and cannot tell whether a count has answered their claim.
  const forCaptain = ({ view }) => (view.role === 'captain' ? [/^counts$/, /\.claims_flag$/] : []);
  // Passing a card wipes both players' earlier deals from the view, so undoing that cannot bring them back. After an
  // exchange the cards themselves are still known. After a plain pass, the card that the taker had is not.
  const afterUndoingPass = ({ waiting }) =>
    waiting
      .filter(({ undoes }) => undoes?.type === 'pass_card')
      .map(({ undoes }) =>
        undoes.exchange ? /\.(last_change|earlier_changes)$/ : /^(caught|teams\.\w+\.(players|pool))$/,
      );
  const kinds = check(onTheField, (it) => [...SCORE, ...FROM_PAIRING, ...forCaptain(it), ...afterUndoingPass(it)]);
  assert.ok(kinds.size >= 22, [...kinds].join());
});

test('a phone that goes on to the next round sets it up as the server will', () => {
  for (const change of changesOfRound) {
    const step = { kind: 'next_round', round: change.view.round, at: at(change.view.now_ms) };
    const ignored = [...NEVER_WORKED_OUT, ...PHONES_OWN, /^(scores|table|confirmed_rounds)$/];
    assert.deepEqual(differences(shownOutOfRange(change, [step]), change.after, ignored), []);
    assert.ok(change.view.teams.red.claims_flag);
  }
  assert.ok(changesOfRound.some(({ after }) => after.plan.late_cards.length > 1));
});
