// Whether the leader can still undo an import or a shuffle, and what to warn of first.

import { allPlayers, hasStarted } from '../game/game.js';
import { t } from '../ui/text.js';

/** @import {Command, View} from '../game/types.js' */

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
