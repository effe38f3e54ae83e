// Lays the commands that a view does not include yet over it, so that a phone works on with no connection.

import { losers } from './cards.js';
import { copyOf } from './copy.js';
import { setFree } from './rescue.js';

/** @import {ActionOf, Command, CountSheet, Duellist, Haul, OutboxEntry, Player, Role, Team, TeamView, View} from './types.js' */

/**
 * The entries that the view does not show. A command whose answer was lost is still waiting, but the view names each
 * device's latest command, and a device sends in order.
 * @param {View} view
 * @param {OutboxEntry[]} entries In order.
 * @param {string} device
 */
export function notYetShown(view, entries, device) {
  const latest = entries.findIndex((entry) => entry.command.id === view.answered[device]);
  const reached = latest < 0 ? orderReached(view, entries, device) : 0;
  const later = reached ? entries.filter((entry) => entry.order > reached) : entries.slice(latest + 1);
  return later.filter((entry) => entry.state === 'waiting' || (entry.seq ?? 0) > view.seq);
}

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

/**
 * @param {View} view
 * @param {OutboxEntry[]} entries In order.
 * @param {string} device
 * @returns {View}
 */
export function overlay(view, entries, device) {
  const pending = notYetShown(view, entries, device);
  if (pending.length === 0 || !view.teams) return view;
  const draft = { ...view };
  // Only these parts change, and copying the whole view at each paint would be slow.
  draft.teams = copyOf(view.teams);
  draft.counts = copyOf(view.counts);
  if (view.caught) draft.caught = copyOf(view.caught);
  const wasShown = (/** @type {string} */ id) =>
    view.answered[device] === id ||
    entries.some((entry) => entry.command.id === id && entry.state !== 'refused') ||
    entries.some(
      ({ undoes, withdrawnOrder = Infinity }) =>
        undoes?.id === id && withdrawnOrder < orderReached(view, entries, device),
    );
  for (const { command, undoes } of pending) {
    if (command.type === 'add_players') addPlayers(draft, command);
    else if (command.type === 'undo_roster' && undoes?.type === 'add_players') removePlayers(draft, undoes);
    else if (command.round !== view.round) continue;
    else if (command.type === 'void') applyVoid(draft, command.report, undoes, wasShown(command.report));
    else applyCommand(draft, command);
  }
  for (const { pool } of teamsOf(draft)) for (const card in pool) pool[card] = Math.max(0, pool[card]);
  return draft;
}

/** @param {View} view */
const teamsOf = (view) => Object.values(view.teams ?? {});

/**
 * The team that a command names, if it names one and the view has it.
 * @param {View} view
 * @param {Command} command
 */
const teamOf = (view, command) => ('team' in command ? view.teams?.[command.team] : undefined);

/**
 * @param {View} view
 * @param {(player: Player) => boolean} wanted
 * @param {(player: Player, team: TeamView) => void} change
 */
function withPlayer(view, wanted, change) {
  for (const team of teamsOf(view)) team.players.filter(wanted).forEach((player) => change(player, team));
}

/**
 * @param {View} view
 * @param {ActionOf<'add_players'>} command
 */
function addPlayers(view, command) {
  for (const { id, name, team } of command.players) {
    const players = team ? view.teams?.[team]?.players : undefined;
    if (players?.every((player) => player.id !== id))
      players.push({ id, name, card: null, status: 'playing', strong_cards: 0 });
  }
}

/**
 * @param {View} view
 * @param {ActionOf<'add_players'>} command
 */
function removePlayers(view, command) {
  const wasAdded = (/** @type {Player} */ player) => command.players.some(({ id }) => id === player.id);
  withPlayer(view, wasAdded, (player, team) => {
    if (player.card) team.pool[player.card] += 1;
    team.players = team.players.filter((other) => other !== player);
  });
}

/**
 * @param {View} view
 * @param {Command} command
 */
function applyCommand(view, command) {
  const named = (/** @type {Player} */ player) => 'player' in command && player.id === command.player;
  const team = teamOf(view, command);
  if (command.type === 'deal' || command.type === 'swap' || command.type === 'lost') {
    const card = command.type === 'lost' ? null : command.card;
    const by = view.team ? /** @type {const} */ (`captain_${view.team}`) : /** @type {Role} */ (view.role);
    withPlayer(view, named, (player, { pool }) => {
      const before = player.card ?? player.tagged_out ?? null;
      const returned =
        command.type === 'swap' || (command.type === 'deal' && (!command.after_start || Boolean(view.jail)));
      if (view.jail && !card && (!before || player.jailed)) return;
      if (view.jail && !card) player.jailed = before;
      if (before && returned) pool[before] += 1;
      if (card) pool[card] -= 1;
      Object.assign(player, { card, tagged_out: undefined });
      player.last_change = { report: command.id, before, returned, in_play: Boolean(command.after_start), by };
    });
  } else if (command.type === 'tag') {
    for (const side of losers(command)) {
      countCaught(view, side, 1);
      withPlayer(
        view,
        (player) => player.id === side.player,
        (player) => {
          Object.assign(player, { card: null, tagged_out: player.card ?? player.tagged_out });
        },
      );
    }
  } else if (command.type === 'pass_card') passCard(view, command);
  else if (command.type === 'freed') setFree(view, command);
  else if (command.type === 'claim_flag' && team) team.claims_flag = true;
  else if (command.type === 'ready' && team) team.ready = true;
  else if (command.type === 'stop_tracking' && team) team.stopped_tracking = command.id;
  else if (command.type === 'hand_in' && team) team.pile = withCopies(team.pile, command.card, 1);
  else if (command.type === 'count' && view.counts) applyCount(view, view.counts, command);
}

/**
 * @param {View} view
 * @param {ActionOf<'pass_card'>} command
 */
function passCard(view, { from, to, exchange }) {
  for (const { players, pool } of teamsOf(view)) {
    const [giver, taker] = [from, to].map((id) => players.find((player) => player.id === id));
    if (!giver || !taker) continue;
    const [card, other] = [giver, taker].map((player) => player.card ?? player.tagged_out ?? null);
    if (!card) continue;
    if (other && !exchange) pool[other] += 1;
    Object.assign(giver, { card: exchange ? other : null, tagged_out: undefined, last_change: undefined });
    Object.assign(taker, { card, tagged_out: undefined, last_change: undefined });
  }
}

/**
 * @param {Record<string, number>} cards
 * @param {string} card
 * @param {number} more
 */
const withCopies = (cards, card, more) => ({ ...cards, [card]: Math.max(0, (cards?.[card] ?? 0) + more) });

/**
 * @param {View} view
 * @param {Duellist} loser
 * @param {number} more
 */
function countCaught({ caught }, { team, card }, more) {
  if (caught && card in caught[team]) caught[team] = withCopies(caught[team], card, more);
}

/**
 * A haul without its points, which no page reads: they work them out from the cards.
 * @param {Omit<Haul, 'card_points' | 'flag_points'>} taken
 */
const haulOf = (taken) => /** @type {Haul} */ (taken);

/**
 * @param {View} view
 * @param {Partial<Record<Team, CountSheet>>} counts
 * @param {ActionOf<'count'>} command
 */
function applyCount(view, counts, { team, cards, unsorted, flag }) {
  // A captain who left range before the whistle has been sent no sheet.
  const sheet = counts[team] ?? { reported: haulOf({ cards: {}, flag: false }), counted: null };
  const haul = haulOf({ cards, unsorted, flag: flag ?? sheet.reported.flag });
  counts[team] = {
    ...sheet,
    ...(view.role === 'captain' ? { proposed: haul } : { proposed: null, counted: haul }),
    last_count: { cards, unsorted, flag },
    turned_down: false,
    waiting: true,
  };
}

/**
 * @param {View} view
 * @param {string} report
 * @param {Command} [command] The report's own command, where this device sent it.
 * @param {boolean} [wasShown] The view, or an earlier entry, has that command in it.
 */
function applyVoid(view, report, command, wasShown) {
  withPlayer(
    view,
    (player) => player.last_change?.report === report,
    (player, { pool }) => {
      const { before, returned } = /** @type {NonNullable<Player['last_change']>} */ (player.last_change);
      const held = player.card ?? player.tagged_out;
      if (held) pool[held] += 1;
      if (before && returned) pool[before] -= 1;
      if (!returned) player.jailed = undefined;
      Object.assign(player, { card: before, tagged_out: undefined, last_change: undefined });
    },
  );
  for (const team of teamsOf(view)) if (team.stopped_tracking === report) team.stopped_tracking = null;
  const team = command && teamOf(view, command);
  if (team && command?.type === 'ready') team.ready = false;
  if (team && command?.type === 'claim_flag') team.claims_flag = false;
  if (command?.type === 'pass_card' && command.exchange && wasShown)
    passCard(view, { ...command, from: command.to, to: command.from });
  // One that was withdrawn before the server had it was never on the pile.
  if (team && command?.type === 'hand_in' && wasShown) team.pile = withCopies(team.pile, command.card, -1);
  for (const side of command?.type === 'tag' ? losers(command) : []) {
    if (wasShown) countCaught(view, side, -1);
    withPlayer(
      view,
      (player) => player.id === side.player && player.tagged_out === side.card,
      (player) => {
        Object.assign(player, { card: side.card, tagged_out: undefined });
      },
    );
  }
}
