// What surrounds every role's page: the clock, the state of the connection, and what became of each tap.

import { formatClock, roughly, since, stamp } from '../game/clock.js';
import { standingCommands } from '../sync/command-status.js';
import { isReport, isRosterChange } from '../sync/outbox.js';
import { questionDialog } from '../ui/question.js';
import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';
import { codeForm } from './code-form.js';
import { sound } from './sound.js';
import { strip } from './strip.js';
import { isSelfServe } from './terms.js';
import { canUndo, canUndoRosterChange, requiredCardIn, rosterUndoWarnings, whistleSince } from './undo.js';

/** @import {Command, OutboxEntry} from '../game/types.js' */
/** @import {Connection} from '../sync/connection.js' */
/** @import {Outbox} from '../sync/outbox.js' */
/** @import {Question, Scene} from './page.js' */

const STATES = /** @type {const} */ ({
  waiting: { icon: 'clock', message: 'frame-waiting' },
  saved: { icon: 'tick', message: 'frame-saved' },
  refused: { icon: 'cross', message: 'frame-refused' },
});
/** For this long after opening, a page with no connection says that it is connecting, not that it is away. */
const CONNECTING_MS = 1500;
/** In range, a tap is counted as waiting only after this long, so that the top bar does not flicker at each one. */
const USUAL_SAVE_MS = 1000;

const bar = pageState('page', () => ({ listOpen: false }));
const shownPhase = pageState('phase', () => ({ since: stamp() }));

/** Shows all that was done on this device, where each press can be undone. */
export const openList = () => (bar.listOpen = true);

/**
 * @param {object} parts
 * @param {string} parts.job
 * @param {Scene | null} parts.scene
 * @param {Connection} parts.connection
 * @param {Outbox} parts.outbox
 * @param {{question: Question | null}} parts.ui
 * @param {Scene['whistle']} parts.takeBackWhistle
 */
export function frame({ job, scene, connection, outbox, ui, takeBackWhistle }) {
  const entries = outbox.entries();
  const recent = () => presses(entries, scene);
  /** @param {OutboxEntry['state']} wanted */
  const inState = (wanted) => entries.filter(({ state }) => state === wanted);
  const closeList = () => (bar.listOpen = false);
  /** @param {Scene['whistle']} button */
  const closing = (button) =>
    button && {
      label: button.label,
      press() {
        closeList();
        button.press();
      },
    };
  // The bars are worked out only when they are painted, which the first frame after a touch does not do.
  return {
    get link() {
      return link(connection, inState('waiting'));
    },
    get header() {
      return scene && header(scene, connection.saving);
    },
    get refusal() {
      return refusal(
        inState('refused').filter((entry) => !isOldNews(entry, scene)),
        outbox,
      );
    },
    get latest() {
      return isOldNews(entries[entries.length - 1], scene) ? null : (recent()[0] ?? null);
    },
    absent: scene
      ? null
      : {
          ...absence(connection),
          unsent: recent().filter((press) => press.state === 'waiting'),
          newCode: job === 'scoreboard' && connection.rejection ? codeForm() : null,
          toGames: job === 'leader' && Boolean(connection.rejection),
        },
    openList,
    list: bar.listOpen
      ? {
          presses: recent(),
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
 * @param {Scene} scene
 * @param {boolean} isSaving
 */
function header(scene, isSaving) {
  const { floor, phase, clock, options } = scene.view;
  return {
    clock: floor || phase === 'finished' ? '' : formatClock(clock.starts_in_ms ?? clock.remaining_ms),
    demo: options.demo,
    ...(isSaving ? strip(scene) : { status: t('frame-disk-full'), tone: 'alarm' }),
  };
}

/**
 * @param {Connection} connection
 * @param {OutboxEntry[]} waiting Oldest first.
 */
function link({ inTouch, saving, receivedAt, view }, waiting) {
  const isHeldUp = waiting.length > 0 && (!inTouch || since(waiting[0].pressed) > USUAL_SAVE_MS);
  const held = isHeldUp ? t('frame-waiting-count', { count: waiting.length }) : '';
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

/** @param {Connection} connection */
function absence({ rejection }) {
  if (rejection) return { title: t('frame-bad-link'), text: rejection };
  if (performance.now() < CONNECTING_MS) return { title: t('frame-joining'), text: '' };
  return { title: t('frame-looking'), text: isSelfServe() ? t('shared-looking-advice') : t('frame-looking-advice') };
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
 * Whether a press was answered in an earlier round. It stays in the list, but on a bar it would read as news of this one.
 * @param {OutboxEntry | undefined} entry
 * @param {Scene | null} scene
 */
const isOldNews = (entry, scene) =>
  Boolean(scene && entry && entry.state !== 'waiting' && (entry.answeredIn ?? entry.command.round) < scene.view.round);

/**
 * The outbox grouped by press, newest first.
 * @param {OutboxEntry[]} entries
 * @param {Scene | null} scene
 */
function presses(entries, scene) {
  /** @type {Map<string, OutboxEntry[]>} */
  const batches = new Map();
  for (const entry of entries) batches.set(entry.batch, [...(batches.get(entry.batch) ?? []), entry]);
  const standing = standingCommands(entries);
  const stands = new Set(standing);
  const undone = new Set(scene?.view.undone);
  const after = (/** @type {Command} */ command) => standing.slice(standing.indexOf(command) + 1);
  return [...batches].reverse().map(([key, batch]) => {
    const { state } =
      batch.find((entry) => entry.state === 'waiting') ?? batch.find((entry) => entry.state === 'refused') ?? batch[0];
    // An official can undo a report too. One that this device undid has a press of its own.
    const isOverruled = batch.every(({ command }) => stands.has(command) && undone.has(command.id));
    const label = isOverruled ? t('frame-undone', { label: batch[0].label }) : batch[0].label;
    const undoable = batch.filter(
      ({ command }) =>
        scene &&
        !isOverruled &&
        stands.has(command) &&
        (isRosterChange(command)
          ? canUndoRosterChange(command, scene.view, after(command))
          : isReport(command) && canUndo(command, scene.view, scene.session.device)),
    );
    const undo = () => scene && undoOrAsk(scene, undoable, after(undoable[0].command));
    const { icon, message } = STATES[state];
    const isUndone = state !== 'refused' && batch.every(({ command }) => !stands.has(command));
    return { key, label, isUndone, state, icon, word: t(message), undo: undoable.length > 0 ? undo : null };
  });
}

/**
 * @param {Scene} scene
 * @param {OutboxEntry[]} entries Those of one press.
 * @param {Command[]} later
 */
function undoOrAsk(scene, entries, later) {
  const [{ label }] = entries;
  const reports = entries.map((entry) => entry.command);
  const run = () => scene.undo(t('frame-undone', { label }), ...reports.map((report) => report.id));
  const whistle = whistleSince(entries[0], scene.view, scene.view.phase === 'counting' ? shownPhase.since : null);
  const card = requiredCardIn(reports, scene.view, scene.book);
  const points = isRosterChange(reports[0])
    ? rosterUndoWarnings(reports[0], scene.view, later)
    : [
        ...(whistle ? [whistle === 'start' ? t('frame-undo-before-start') : t('frame-undo-before-end')] : []),
        ...(card ? [t('frame-undo-required', { card })] : []),
      ];
  if (points.length === 0) return run();
  bar.listOpen = false;
  const choices = [{ label: t('frame-undo-confirm'), tone: /** @type {const} */ ('danger'), run }];
  scene.ask({ title: t('frame-undo-title', { label }), points, choices, cancel: t('frame-undo-keep') });
}

/** Keeps `--top-bar` at the bar's height, for what must stay in view just under it. */
export function measureTopBar() {
  const bar = document.querySelector('.top');
  if (!(bar instanceof HTMLElement)) return;
  const measure = () => document.documentElement.style.setProperty('--top-bar', `${bar.offsetHeight}px`);
  new ResizeObserver(measure).observe(bar);
}
