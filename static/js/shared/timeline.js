// The game as a phone believes it to be: its last view, and all that has happened on the phone since, each at its time.

import { project, since } from './clock.js';
import { notYetShown, overlay } from './overlay.js';
import { afterStep, nextRound } from './steps.js';
import { afterWhistle, headsIn, ROLL_CALL, WHISTLES } from './whistles.js';

/** @import {Step} from './steps.js' */
/** @import {Book, OutboxEntry, Stamp, View} from './types.js' */

const TIMED = new Set([...WHISTLES, ...ROLL_CALL]);

/**
 * @param {Stamp} now
 * @param {{view: View, receivedAt: Stamp, book: Book, inTouch: boolean, device: string}} known
 * @param {OutboxEntry[]} entries In order.
 * @param {Step[]} steps In order.
 * @returns {View}
 */
export function viewAt(now, { view: last, receivedAt, book, inTouch, device }, entries, steps) {
  let view = last;
  for (const { kind, round } of steps) if (kind === 'next_round' && round === view.round) view = nextRound(view, book);
  view = overlay(view, entries, device);
  if (view.roll_call) {
    const expected = view.roll_call.expected + headsIn(view).length - headsIn(last).length;
    view = { ...view, roll_call: { ...view.roll_call, expected } };
  }

  let age = since(receivedAt, now);
  for (const event of eventsOf(view.round, now, notYetShown(last, entries, device), steps)) {
    view = event.apply(project(view, age - event.age));
    age = event.age;
  }
  view = project(view, age);
  const hasMovedOn = view.phase !== last.phase || view.unlocked.length > last.unlocked.length;
  const isByClock = hasMovedOn && !inTouch && view.role !== 'leader';
  return isByClock ? { ...view, assumed: view.assumed ?? 'by_clock' } : view;
}

/**
 * @param {View} last
 * @param {OutboxEntry[]} entries In order.
 * @param {string} device
 */
export const hasWaitingWhistles = (last, entries, device) =>
  notYetShown(last, entries, device).some(({ command }) => WHISTLES.includes(command.type));

/**
 * A round's whistles, marks and steps, oldest first.
 * @param {number} round
 * @param {Stamp} now
 * @param {OutboxEntry[]} pending
 * @param {Step[]} steps
 */
function eventsOf(round, now, pending, steps) {
  /** @type {{age: number, apply: (view: View) => View}[]} */
  const events = [];
  let latest = Infinity;
  for (const [place, { command, pressed }] of pending.entries()) {
    if (command.round !== round || !TIMED.has(command.type)) continue;
    const later = command.type === 'mark_all_present' ? pending.slice(place) : [];
    const added = later.flatMap(({ command }) => (command.type === 'add_players' ? command.players : []));
    // Like the server, it keeps a device's taps in order, whatever has happened to its date.
    latest = Math.min(latest, since(pressed, now));
    events.push({ age: latest, apply: (view) => afterWhistle(view, command, new Set(added.map(({ id }) => id))) });
  }
  latest = Infinity;
  for (const { kind, at } of steps.filter((step) => step.round === round)) {
    latest = Math.min(latest, since(at, now));
    if (kind !== 'next_round') events.push({ age: latest, apply: (view) => afterStep(view, kind) });
  }
  return events.sort((a, b) => b.age - a.age);
}
