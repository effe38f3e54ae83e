// What surrounds every role's page: the clock, the state of the connection, and what became of each tap.

import { cardOf } from './cards.js';
import { face, nextRelease, roughly, since } from './clock.js';
import { whoWon, whyEnded } from './headlines.js';
import { isReport } from './outbox.js';
import { questionDialog } from './question.js';
import { sound } from './sound.js';
import { t } from './text.js';

/** @import {Connection} from './connection.js' */
/** @import {Outbox} from './outbox.js' */
/** @import {Question, Scene} from './page.js' */
/** @import {OutboxEntry} from './types.js' */

const STATES = /** @type {const} */ ({
  waiting: { icon: 'clock', message: 'frame-waiting' },
  saved: { icon: 'tick', message: 'frame-saved' },
  refused: { icon: 'cross', message: 'frame-refused' },
});
/** For this long after opening, a page with no connection says that it is connecting, not that it is away. */
const CONNECTING_MS = 1500;

let listOpen = false;

/**
 * @param {object} parts
 * @param {Scene | null} parts.scene
 * @param {Connection} parts.connection
 * @param {Outbox} parts.outbox
 * @param {{question: Question | null}} parts.ui
 * @param {Scene['whistle']} parts.takeBackWhistle
 */
export function frame({ scene, connection, outbox, ui, takeBackWhistle }) {
  const entries = outbox.entries();
  const recent = presses(entries, scene);
  const waiting = entries.filter((entry) => entry.state === 'waiting').length;
  const refused = entries.filter((entry) => entry.state === 'refused');
  const closeList = () => (listOpen = false);
  /** @param {Scene['whistle']} button */
  const closing = (button) =>
    button && {
      label: button.label,
      press() {
        closeList();
        button.press();
      },
    };
  return {
    link: link(connection, waiting),
    header: scene && {
      clock:
        scene.view.floor || scene.view.phase === 'finished'
          ? ''
          : face(scene.view.clock.starts_in_ms ?? scene.view.clock.remaining_ms),
      demo: scene.view.options.demo,
      ...(connection.saving ? headline(scene) : { status: t('frame-disk-full'), tone: 'alarm' }),
    },
    absent: scene ? null : { ...absence(connection), unsent: recent.filter((press) => press.state === 'waiting') },
    refusal: refusal(refused, outbox),
    latest: recent[0] ?? null,
    openList: () => (listOpen = true),
    list: listOpen
      ? {
          presses: recent,
          noStorage: !outbox.durable,
          whistle: closing(scene?.whistle ?? null),
          takeBackWhistle: closing(takeBackWhistle),
          sound,
          /** @param {{name: string}} fields */
          name({ name }) {
            scene?.send(t('frame-device-named', { name }), { type: 'name_device', name });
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
function link({ inTouch, saving, receivedAt, view }, waiting) {
  const held = waiting > 0 ? t('frame-waiting-count', { count: waiting }) : '';
  if (inTouch)
    return saving
      ? { state: 'live', text: t('frame-live'), detail: held }
      : { state: 'failing', text: t('frame-not-saving'), detail: held };
  if (performance.now() < CONNECTING_MS) return { state: 'away', text: t('frame-connecting'), detail: held };
  return {
    state: 'away',
    text: view ? t('frame-away-for', { time: roughly(since(receivedAt)) }) : t('frame-away'),
    detail: held,
  };
}

/** @param {Scene} scene */
function headline({ view, book }) {
  /** @type {(tone: 'plain' | 'notice' | 'alarm', ...labels: string[]) => {status: string, tone: string}} */
  const say = (tone, ...labels) => ({ status: labels.filter(Boolean).join(' · '), tone });
  if (view.roll_call) return say('alarm', t('frame-come-in'));
  if (view.phase === 'finished')
    return say('plain', t('frame-game-over'), view.options.scores_hidden ? '' : whoWon(view));
  if (view.floor) {
    if (!view.turn) return say('plain', t('frame-set-up'));
    return say('plain', t('frame-move', { move: view.floor.moves_made + 1 }), view.sides[view.turn].name);
  }
  if (view.phase === 'counting')
    return say('notice', t('frame-round-over'), view.ended_by ? whyEnded(view, book).text : '');

  const round = t('round-of-rounds', { round: view.round, rounds: view.rounds });
  if (view.phase === 'paused') return say('notice', round, t('frame-paused'));
  if (view.phase === 'setup') {
    if (view.clock.starts_in_ms === null) return say('plain', round, t('frame-set-up'));
    return say('notice', round, t('frame-about-to-start'));
  }
  const next = nextRelease(view);
  if (next) return say('plain', round, t('frame-release-in', { card: cardOf(book, next.card), time: face(next.in) }));
  const released = view.unlocked.map((id) => cardOf(book, id).name);
  if (released.length > 0) return say('notice', t('frame-released', { cards: released }));
  return say('plain', round, t('frame-running'));
}

/** @param {Connection} connection */
function absence({ rejection }) {
  if (rejection) return { title: t('frame-bad-link'), text: rejection };
  if (performance.now() < CONNECTING_MS) return { title: t('frame-joining'), text: '' };
  return { title: t('frame-looking'), text: t('frame-looking-advice') };
}

/**
 * The oldest refusal. Dismissing it also dismisses those from the same press or with the same reason.
 * @param {OutboxEntry[]} refused
 * @param {Outbox} outbox
 */
function refusal(refused, outbox) {
  if (refused.length === 0) return null;
  const [first] = refused;
  const related = refused.filter((entry) => entry.batch === first.batch || entry.refusal === first.refusal);
  const others = new Set(related.map((entry) => entry.batch)).size - 1;
  return {
    title: t('frame-refusal', { label: first.label, others }),
    reason: first.refusal,
    dismiss: () => related.forEach((entry) => outbox.dismiss(entry)),
  };
}

/**
 * The outbox grouped by press, newest first.
 * @param {OutboxEntry[]} entries
 * @param {Scene | null} scene
 */
function presses(entries, scene) {
  /** @type {Map<string, OutboxEntry[]>} */
  const batches = new Map();
  for (const entry of entries) batches.set(entry.batch, [...(batches.get(entry.batch) ?? []), entry]);
  const undone = new Set(
    entries.flatMap(({ command, state }) => (state !== 'refused' && 'report' in command ? [command.report] : [])),
  );
  return [...batches].reverse().map(([key, batch]) => {
    const { state } =
      batch.find((entry) => entry.state === 'waiting') ?? batch.find((entry) => entry.state === 'refused') ?? batch[0];
    const { label } = batch[0];
    const undoable = batch.filter(({ command, state }) => {
      const isOpen =
        command.type === 'adjust' || (command.round === scene?.view.round && scene.view.phase !== 'finished');
      return isReport(command) && isOpen && state !== 'refused' && !undone.has(command.id);
    });
    const undo = () => scene?.undo(t('frame-undone', { label }), ...undoable.map((entry) => entry.command.id));
    const { icon, message } = STATES[state];
    return { key, label, state, icon, word: t(message), undo: undoable.length > 0 ? undo : null };
  });
}
