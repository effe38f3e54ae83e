// Which of a device's commands its last view does not include.

/** @import {OutboxEntry, View} from '../game/types.js' */

/**
 * A command whose answer was lost is still waiting, but the view names each device's latest command, and a device sends
 * in order. A view also leaves out what the server is keeping for a later round.
 * @param {View} view
 * @param {OutboxEntry[]} entries In order.
 * @param {string} device
 */
export function notYetShown(view, entries, device) {
  const latest = entries.findIndex((entry) => entry.command.id === view.answered[device]);
  const reached = latest < 0 ? orderReached(view, entries, device) : 0;
  return entries.filter((entry, place) => {
    if (entry.state === 'refused') return false;
    if (entry.command.round > view.round) return true;
    const isLater = reached ? entry.order > reached : place > latest;
    return isLater && (entry.state === 'waiting' || (entry.seq ?? 0) > view.seq);
  });
}

/**
 * Whether a report that is being undone is in the view, or among the entries that are laid over it.
 * @param {string} report
 * @param {View} view
 * @param {OutboxEntry[]} entries
 * @param {string} device
 */
export const wasShown = (report, view, entries, device) =>
  view.answered[device] === report ||
  entries.some(({ command, state, undoes, withdrawnOrder }) => {
    if (command.id === report) return state !== 'refused';
    return undoes?.id === report && (withdrawnOrder ?? Infinity) < orderReached(view, entries, device);
  });

/**
 * The `order` of the latest command that the view names, even if it has since been withdrawn, or else 0.
 * @param {View} view
 * @param {OutboxEntry[]} entries
 * @param {string} device
 */
function orderReached({ answered }, entries, device) {
  const named = entries.find(({ command }) => command.id === answered[device]);
  return named?.order ?? entries.find(({ undoes }) => undoes && undoes.id === answered[device])?.withdrawnOrder ?? 0;
}
