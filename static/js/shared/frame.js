// What surrounds every role's page: the clock, the state of the connection, and what became of each tap.

import { cardOf } from './cards.js';
import { face, nextRelease, roughly, since } from './clock.js';
import { whoWon, whyEnded } from './headlines.js';
import { isReport } from './outbox.js';
import { questionDialog } from './question.js';
import { sound } from './sound.js';
import { listed } from './text.js';
import { plural } from './words.js';

/** @import {Connection} from './connection.js' */
/** @import {Outbox} from './outbox.js' */
/** @import {Question, Scene} from './page.js' */
/** @import {OutboxEntry} from './types.js' */

const STATES = {
  waiting: { icon: 'clock', word: 'Waiting' },
  saved: { icon: 'tick', word: 'Saved' },
  refused: { icon: 'cross', word: 'Refused' },
};
/** A page that has only just opened has not had time to get through. */
const FIRST_TRY_MS = 1500;

let listOpen = false;

/**
 * @param {object} parts
 * @param {Scene | null} parts.scene
 * @param {Connection} parts.connection
 * @param {Outbox} parts.outbox
 * @param {{question: Question | null}} parts.ui
 * @param {(() => void) | null} parts.takeBackWhistle
 */
export function frame({ scene, connection, outbox, ui, takeBackWhistle }) {
  const entries = outbox.entries();
  const recent = presses(entries, scene);
  const waiting = entries.filter((entry) => entry.state === 'waiting').length;
  const refused = entries.filter((entry) => entry.state === 'refused');
  const closeList = () => (listOpen = false);
  return {
    link: link(connection, waiting),
    header: scene && {
      clock:
        scene.view.floor || scene.view.phase === 'finished'
          ? ''
          : face(scene.view.clock.starts_in_ms ?? scene.view.clock.remaining_ms),
      demo: scene.view.options.demo,
      ...(connection.saving ? headline(scene) : { status: 'Not saving: free some space on the server', tone: 'alarm' }),
    },
    absent: scene ? null : { ...absence(connection), unsent: recent.filter((press) => press.state === 'waiting') },
    refusal: refusal(refused, outbox),
    latest: recent[0] ?? null,
    openList: () => (listOpen = true),
    list: listOpen
      ? {
          presses: recent,
          fragile: !outbox.durable,
          takeBackWhistle,
          sound,
          /** @param {{name: string}} fields */
          name({ name }) {
            scene?.send(`This device is “${name}”`, { type: 'name_device', name });
            closeList();
          },
          close: closeList,
        }
      : null,
    question: questionDialog(ui),
  };
}

/**
 * @param {Connection} connection
 * @param {number} waiting
 */
function link({ inTouch, saving, heard, view }, waiting) {
  const held = waiting > 0 ? `${waiting} waiting` : '';
  if (inTouch)
    return saving
      ? { state: 'live', text: 'Live', detail: held }
      : { state: 'failing', text: 'Not saving', detail: held };
  if (performance.now() < FIRST_TRY_MS) return { state: 'away', text: 'Connecting', detail: held };
  return { state: 'away', text: view ? `Away ${roughly(since(heard))}` : 'Away', detail: held };
}

/** @param {Scene} scene */
function headline({ view, book }) {
  const say = (/** @type {string} */ status, tone = 'plain') => ({ status, tone });
  const round = `Round ${view.round} of ${view.rounds}`;
  if (view.roll_call) return say('Everyone come in now', 'alarm');
  if (view.phase === 'finished') return say(view.options.scores_hidden ? 'Game over' : `Game over · ${whoWon(view)}`);
  if (view.floor)
    return say(view.turn ? `Move ${view.floor.moves_made + 1} · ${view.sides[view.turn].name}` : 'Set-up');
  if (view.phase === 'counting')
    return say(view.ended_by ? `Round over · ${whyEnded(view, book).text}` : 'Round over', 'notice');
  if (view.phase === 'paused') return say(`${round} · Paused`, 'notice');
  if (view.phase === 'setup')
    return view.clock.starts_in_ms === null ? say(`${round} · Set-up`) : say(`${round} · About to start`, 'notice');
  const next = nextRelease(view);
  if (next) return say(`${round} · ${cardOf(book, next.card).name} in ${face(next.in)}`);
  if (view.unlocked.length > 0)
    return say(`${listed(view.unlocked.map((id) => cardOf(book, id).name))} released`, 'notice');
  return say(`${round} · Running`);
}

/** @param {Connection} connection */
function absence({ shutOut }) {
  if (shutOut) return { title: 'This link does not work', text: shutOut };
  if (performance.now() < FIRST_TRY_MS) return { title: 'Joining the game', text: '' };
  return {
    title: 'Looking for the game',
    text: 'Join the same Wi-Fi as the leader’s computer. This page keeps trying.',
  };
}

/**
 * The oldest refusal, with the others of the same press.
 * @param {OutboxEntry[]} refused
 * @param {Outbox} outbox
 */
function refusal(refused, outbox) {
  if (refused.length === 0) return null;
  const [first] = refused;
  const alike = refused.filter((entry) => entry.batch === first.batch || entry.refusal === first.refusal);
  const more = new Set(alike.map((entry) => entry.batch)).size - 1;
  return {
    label: more > 0 ? `${first.label}, and ${plural(more, 'other')}` : first.label,
    reason: first.refusal,
    dismiss: () => alike.forEach((entry) => outbox.dismiss(entry)),
  };
}

/**
 * Newest first.
 * @param {OutboxEntry[]} entries
 * @param {Scene | null} scene
 */
function presses(entries, scene) {
  /** @type {Map<string, OutboxEntry[]>} */
  const batches = new Map();
  for (const entry of entries) batches.set(entry.batch, [...(batches.get(entry.batch) ?? []), entry]);
  const undone = new Set(entries.filter((entry) => entry.state !== 'refused').map((entry) => entry.command.report));
  return [...batches].reverse().map(([key, batch]) => {
    const { state } =
      batch.find((entry) => entry.state === 'waiting') ?? batch.find((entry) => entry.state === 'refused') ?? batch[0];
    const { label } = batch[0];
    const standing = batch.filter(({ command, state }) => {
      const isOpen =
        command.type === 'adjust' || (command.round === scene?.view.round && scene.view.phase !== 'finished');
      return isReport(command) && isOpen && state !== 'refused' && !undone.has(command.id);
    });
    const undo = () => scene?.undo(`Undone: ${label}`, ...standing.map((entry) => entry.command.id));
    return { key, label, state, ...STATES[state], undo: standing.length > 0 ? undo : null };
  });
}
