// Which of this device's reports, imports and shuffles can still be undone, and what to warn of first.

import { cardOf } from '../game/cards.js';
import { allPlayers, hasStarted } from '../game/game.js';
import { t } from '../ui/text.js';

/** @import {Book, Command, OutboxEntry, Stamp, View} from '../game/types.js' */

/**
 * Whether a report can be made and undone after its round is confirmed.
 * @param {Command} report
 */
const isCorrection = ({ type }) => type === 'adjust' || type === 'recount';

/**
 * Whether the server would take an undo of this report.
 * @param {Command} report
 * @param {View} view
 * @param {string} device
 */
export function canUndo(report, view, device) {
  if (isCorrection(report)) return true;
  const basePhone = view.team && view.teams[view.team]?.base_phone;
  return report.round >= view.round && view.phase !== 'finished' && (basePhone ?? device) === device;
}

/**
 * The whistle that has gone since a press, if any.
 * @param {OutboxEntry} entry
 * @param {View} view
 * @param {Stamp | null} overSince When this page first showed the round as over.
 */
export function whistleSince({ command, pressed }, view, overSince) {
  if (isCorrection(command) || command.round !== view.round || !hasStarted(view)) return null;
  if (!command.after_start) return 'start';
  if (view.phase !== 'counting' || command.type === 'count') return null;
  return overSince && pressed.page === overSince.page && pressed.steady >= overSince.steady ? null : 'end';
}

/**
 * The card that must be in play, if undoing these reports takes it from its holder.
 * @param {Command[]} reports
 * @param {View} view
 * @param {Book} book
 */
export function requiredCardIn(reports, view, book) {
  const players = allPlayers(view);
  const dealt = reports.flatMap((report) => (report.type === 'deal' || report.type === 'swap' ? [report.card] : []));
  return dealt
    .map((id) => cardOf(book, id))
    .find(({ id, required }) => required && players.some(({ card }) => card === id));
}

/**
 * @param {Command} change
 * @param {View} view
 * @param {Command[]} later This device's commands since, without those that were refused or undone.
 */
export function canUndoRosterChange(change, view, later) {
  const isSameStage = change.round === view.round && Boolean(change.after_start) === hasStarted(view);
  if (view.role !== 'leader' || view.phase === 'finished' || !isSameStage) return false;
  if (change.type === 'even_teams') return later.every(({ type }) => type !== 'even_teams');
  return !hasStarted(view) || !holdsCard(change, view);
}

/**
 * @param {Command} change
 * @param {View} view
 * @param {Command[]} later
 * @returns {string[]}
 */
export function rosterUndoWarnings(change, view, later) {
  const anyCard = holdsCard(change, view);
  if (change.type === 'even_teams') return anyCard ? [t('frame-undo-shuffle-cards')] : [];
  const isEdited = later.some(({ type }) => type === 'update_players' || type === 'even_teams');
  return [...(anyCard ? [t('frame-undo-import-cards')] : []), ...(isEdited ? [t('frame-undo-import-edits')] : [])];
}

/**
 * Whether anyone whom the change may concern has a card.
 * @param {Command} change
 * @param {View} view
 */
function holdsCard(change, view) {
  const holders = allPlayers(view).filter(({ card }) => card);
  return holders.some(({ id }) => change.type !== 'add_players' || change.players.some((added) => added.id === id));
}
