// Takes what people typed out of an entry in the outbox, and leaves a command that the server still accepts.

import { t } from '../ui/text.js';

/** @import {Command, OutboxEntry} from '../game/types.js' */

/**
 * @param {OutboxEntry} entry
 * @returns {OutboxEntry}
 */
export const withoutTypedText = (entry) => ({
  ...entry,
  label: t('frame-erased-label'),
  command: withoutNames(entry.command),
  undoes: entry.undoes && withoutNames(entry.undoes),
});

/**
 * @param {Command} command
 * @returns {Command}
 */
function withoutNames(command) {
  const name = t('frame-erased-name');
  if (command.type === 'adjust') return { ...command, reason: t('frame-erased-reason') };
  if (command.type === 'set_briefing') return { ...command, own_lines: [], flag_rules: [] };
  if (command.type === 'name_device') return { ...command, name: t('frame-erased-device') };
  if (command.type === 'add_players')
    return { ...command, players: command.players.map((player) => ({ ...player, name })) };
  if (command.type === 'update_players')
    return { ...command, players: command.players.map((player) => ({ ...player, name: player.name && name })) };
  return command;
}
