// What a report does to the hands, the piles and the count sheets, for a phone whose view does not include it yet.
// Each function changes a draft in place.

import { captures, cardOf, livesLeft, livesLost, losers } from '../game/cards.js';
import { flagsIn, withFlags } from '../game/flags.js';
import { copyOf, hasLives, hasManyTeams, soleOpponent } from '../game/game.js';
import { TYPING_LAG } from '../game/numbers.js';
import { claimFlag, strikeFlags, takeFlag, undoFlag } from './flag-reports.js';
import { cardInJail, setFree } from './rescue.js';

/** @import {ActionOf, Book, Command, Duellist, Haul, Player, Role, Team, TeamView, View} from '../game/types.js' */

/**
 * A view whose changing parts are its own. Copying all of it at each paint would be slow.
 * @param {View} view
 * @returns {View}
 */
export function draftOf(view) {
  const draft = { ...view };
  for (const part of /** @type {const} */ (['teams', 'counts', 'caught', 'taken', 'table', 'confirmed_rounds']))
    if (view[part]) Object.assign(draft, { [part]: copyOf(view[part]) });
  return draft;
}

/** @param {View} view */
const teamsOf = (view) => /** @type {[Team, TeamView][]} */ (Object.entries(view.teams ?? {}));

/**
 * The team that a command names, if it names one and the view has it.
 * @param {View} view
 * @param {Command} command
 */
const teamOf = (view, command) => ('team' in command ? view.teams?.[command.team] : undefined);

/**
 * @param {View} view
 * @param {(player: Player) => boolean} wanted
 * @param {(player: Player, team: TeamView, id: Team) => void} change
 */
function withPlayer(view, wanted, change) {
  for (const [id, team] of teamsOf(view)) team.players.filter(wanted).forEach((player) => change(player, team, id));
}

/**
 * @param {Record<string, number>} cards
 * @param {string} card
 * @param {number} more
 */
const withCopies = (cards, card, more) => ({ ...cards, [card]: Math.max(0, (cards?.[card] ?? 0) + more) });

/**
 * @param {View} view
 * @param {Pick<Duellist, 'team' | 'card'>} loss
 * @param {number} more
 */
function countLoss(view, { team, card }, more) {
  const { caught, taken } = view;
  const captors = soleOpponent(view, team);
  if (caught && card in caught[team]) caught[team] = withCopies(caught[team], card, more);
  if (taken && captors) taken[captors] = withCopies(taken[captors], card, more);
}

/**
 * With more than two teams, only a tag tells who took a card.
 * @param {View} view
 * @param {ActionOf<'tag'>} tag
 * @param {number} more
 */
function countCaptures(view, tag, more) {
  if (!view.taken || !hasManyTeams(view)) return;
  for (const { captors, loser } of captures(tag))
    view.taken[captors] = withCopies(view.taken[captors], loser.card, more);
}

/**
 * @param {View} view
 * @param {ActionOf<'add_players'>} command
 */
export function addPlayers(view, command) {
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
export function removePlayers(view, command) {
  const wasAdded = (/** @type {Player} */ player) => command.players.some(({ id }) => id === player.id);
  withPlayer(view, wasAdded, (player, team) => {
    if (player.card) team.pool[player.card] += 1;
    team.players = team.players.filter((other) => other !== player);
  });
}

/**
 * Works out what follows from the reports. Forced deals can overdraw a deck, but a pool is never shown below 0.
 * @param {View} view
 * @param {Book} book
 */
export function settleHands(view, book) {
  for (const [, { pool, players }] of teamsOf(view)) {
    for (const card in pool) pool[card] = Math.max(0, pool[card]);
    for (const player of hasLives(view) ? players : [])
      player.lives_left = player.card ? livesLeft(cardOf(book, player.card), player) : undefined;
  }
}

/**
 * A life is lost only once, although both witnesses may tell of it.
 * @param {View} view
 * @param {Player} player
 * @param {Pick<Duellist, 'team' | 'card'>} loss
 * @param {'at_base' | 'in_tags'} witness
 * @param {number} more
 */
function countLife(view, player, loss, witness, more) {
  const [before, told] = [livesLost(player), { at_base: 0, in_tags: 0, ...player.lives_lost }];
  player.lives_lost = { ...told, [witness]: told[witness] + more };
  countLoss(view, loss, livesLost(player) - before);
}

/**
 * @param {View} view
 * @param {Command} command A report for the view's round.
 * @param {number} atMs When it was tapped, on the game's own clock.
 */
export function applyReport(view, command, atMs) {
  const team = teamOf(view, command);
  if (command.type === 'tag') countCaptures(view, command, 1);
  if (command.type === 'deal' || command.type === 'swap' || command.type === 'lost') changeCard(view, command, atMs);
  else if (command.type === 'tag') losers(command).forEach((side) => tagOut(view, side, atMs));
  else if (command.type === 'pass_card') passCard(view, command);
  else if (command.type === 'freed') setFree(view, command);
  else if (command.type === 'count') applyCount(view, command);
  else if (command.type === 'flag') takeFlag(view, command);
  else if (command.type === 'strike_flag') strikeFlags(view, command.team);
  else if (command.type === 'claim_flag') claimFlag(view, command);
  else if (command.type === 'ready' && team) team.ready = true;
  else if (command.type === 'stop_tracking') setStopped(view, command.team, command.id);
  else if (command.type === 'hand_in' && team) team.pile = withCopies(team.pile, command.card, 1);
}

/**
 * @param {View} view
 * @param {Team} stopping
 * @param {string | null} report
 */
function setStopped(view, stopping, report) {
  for (const [id, team] of teamsOf(view)) {
    if (id === stopping) team.stopped_tracking = report;
    else if (!hasManyTeams(view)) team.scores_by_pile = report !== null;
  }
}

/** @param {Player} player */
const cardHeld = (player) => player.card ?? player.tagged_out ?? null;

/** @param {Player} player */
const changesOf = ({ earlier_changes: earlier = [], last_change: last }) => (last ? [...earlier, last] : []);

/**
 * @param {Player} player
 * @param {string | null} card
 * @param {ReturnType<typeof changesOf>} changes
 */
function setHand(player, card, changes) {
  const last = changes[changes.length - 1];
  Object.assign(player, { card, tagged_out: undefined, last_change: last, earlier_changes: changes.slice(0, -1) });
  player.dealt_at_ms = card && last?.in_play ? last.at_ms : undefined;
}

/**
 * @param {Player} player
 * @param {string} card
 * @param {number | null} [atMs]
 */
function noteLoss(player, card, atMs) {
  if (typeof atMs !== 'number') return;
  player.losses = [...(player.losses ?? []).filter((loss) => loss.card !== card), { card, at_ms: atMs }];
}

/**
 * @param {View} view
 * @param {Command & ActionOf<'deal' | 'swap' | 'lost'>} command
 * @param {number} atMs
 */
function changeCard(view, command, atMs) {
  const card = command.type === 'lost' ? null : command.card;
  const by = view.team ? /** @type {const} */ (`captain_${view.team}`) : /** @type {Role} */ (view.role);
  // A captain reports no tags, and is sent no times.
  const at = view.team ? undefined : atMs;
  const inPlay = Boolean(command.after_start);
  const returned =
    command.type === 'swap' || (command.type === 'deal' && (!inPlay || Boolean(view.jail) || hasLives(view)));
  withPlayer(
    view,
    (player) => player.id === command.player,
    (player, { pool }, team) => {
      const before = cardHeld(player);
      if (view.jail && !card && player.jailed) return;
      if (view.jail && !card) player.jailed = before;
      if (before && returned) pool[before] += 1;
      if (before && !returned) noteLoss(player, before, at);
      const losesLife = before && !returned && hasLives(view);
      if (losesLife) countLife(view, player, { team, card: before }, 'at_base', 1);
      else if (before && !returned && !player.tagged_out) countLoss(view, { team, card: before }, 1);
      if (card) pool[card] -= 1;
      const change = { report: command.id, before, returned, in_play: inPlay, by, at_ms: at };
      setHand(player, losesLife ? before : card, [...changesOf(player), change]);
    },
  );
}

/**
 * A tag puts its loser out, unless it was typed late for a card that their base has already replaced.
 * @param {View} view
 * @param {Duellist} side
 * @param {number} atMs
 */
function tagOut(view, side, atMs) {
  const player = view.teams?.[side.team]?.players.find(({ id }) => id === side.player);
  if (!player) return countLoss(view, side, 1);
  if (hasLives(view)) return countLife(view, player, side, 'in_tags', 1);
  const loss = player.losses?.find(({ card }) => card === side.card);
  if (loss && (cardHeld(player) !== side.card || atMs <= loss.at_ms + TYPING_LAG)) return;
  if (!view.jail || !cardInJail(player)) countLoss(view, side, 1);
  Object.assign(player, { card: null, tagged_out: cardHeld(player) });
}

/**
 * @param {View} view
 * @param {ActionOf<'pass_card'>} command
 */
function passCard(view, { from, to, exchange }) {
  for (const [, { players, pool }] of teamsOf(view)) {
    const [giver, taker] = [from, to].map((id) => players.find((player) => player.id === id));
    if (!giver || !taker) continue;
    const [card, other] = [giver, taker].map(cardHeld);
    if (!card) continue;
    if (other && !exchange && taker !== giver) pool[other] += 1;
    setHand(giver, exchange ? other : null, []);
    setHand(taker, card, []);
    if (!hasLives(view)) continue;
    const lost = livesLost(giver);
    [giver.lives_lost, taker.lives_lost] = [0, lost].map((lives) => ({ at_base: lives, in_tags: lives }));
  }
}

/**
 * A haul without its points, which `score.js` works out for the officials and no other page reads.
 * @param {Omit<Haul, 'card_points' | 'flag_points'>} taken
 */
const haulOf = (taken) => /** @type {Haul} */ (taken);

/**
 * @param {View} view
 * @param {ActionOf<'count'>} command
 */
function applyCount({ counts, role, teams }, { team, cards, unsorted = 0, flag = null, flags }) {
  if (!counts) return;
  // A captain who left range before the whistle has been sent no sheet.
  const sheet = counts[team] ?? { reported: haulOf({ cards: {}, flag: false }), counted: null };
  const haul = haulOf({ cards, unsorted, ...withFlags(flagsIn({ flag, flags }) ?? flagsIn(sheet.reported) ?? 0) });
  counts[team] = {
    ...sheet,
    ...(role === 'captain' ? { proposed: haul } : { proposed: null, counted: haul }),
    last_count: { cards, unsorted, flag, flags },
    turned_down: false,
    waiting: true,
  };
  const own = teams?.[team];
  if (own && role !== 'captain' && flagsIn({ flag, flags }) !== null) own.claims_flag = false;
}

/**
 * @param {View} view
 * @param {string} report
 * @param {Command} [command] The report's own command, where this device sent it.
 * @param {boolean} [wasShown] The view, or an earlier entry, has that command in it.
 */
export function applyVoid(view, report, command, wasShown) {
  const hasIt = (/** @type {Player} */ player) => changesOf(player).some((change) => change.report === report);
  withPlayer(view, hasIt, (player, { pool }, team) => undoChange(view, player, pool, team, report));
  for (const [id, team] of teamsOf(view)) if (team.stopped_tracking === report) setStopped(view, id, null);
  undoFlag(view, report);
  // One that was withdrawn before the server had it was never in the view.
  if (!command || !wasShown) return;
  const team = teamOf(view, command);
  if (command.type === 'tag') countCaptures(view, command, -1);
  if (command.type === 'pass_card' && command.exchange)
    passCard(view, { ...command, from: command.to, to: command.from });
  else if (command.type === 'tag') losers(command).forEach((side) => undoTag(view, side));
  else if (command.type === 'count') clearCount(view, command.team, view.role !== 'captain');
  else if (command.type === 'ready' && team) team.ready = false;
  else if (command.type === 'claim_flag' && team) team.claims_flag = false;
  else if (command.type === 'hand_in' && team) team.pile = withCopies(team.pile, command.card, -1);
}

/**
 * @param {View} view
 * @param {Team} team
 * @param {boolean} officialsToo
 */
export function clearCount({ counts }, team, officialsToo) {
  const sheet = counts?.[team];
  if (!sheet) return;
  Object.assign(sheet, { proposed: null, last_count: null, turned_down: false, waiting: false });
  if (officialsToo) sheet.counted = null;
}

/**
 * @param {View} view
 * @param {Duellist} side
 */
function undoTag(view, side) {
  const player = view.teams?.[side.team]?.players.find(({ id }) => id === side.player);
  if (player && hasLives(view)) return countLife(view, player, side, 'in_tags', -1);
  if (!player?.losses?.some(({ card }) => card === side.card) || player.tagged_out) countLoss(view, side, -1);
  if (player?.tagged_out) Object.assign(player, { card: player.tagged_out, tagged_out: undefined });
}

/**
 * Takes one deal, swap or loss out of a player's history. The next one, if any, then parts with the card from before it.
 * @param {View} view
 * @param {Player} player
 * @param {TeamView['pool']} pool
 * @param {Team} team
 * @param {string} report
 */
function undoChange(view, player, pool, team, report) {
  const [changes, taggedOut] = [changesOf(player), player.tagged_out];
  const place = changes.findIndex((change) => change.report === report);
  const [undone, next] = changes.slice(place);
  const left = changes.flatMap((change) =>
    change === undone ? [] : change === next ? { ...next, before: undone.before } : change,
  );
  const card = next ? cardHeld(player) : (undone.before ?? null);
  /** @type {(history: typeof changes, held: string | null, more: number) => void} */
  const count = (history, held, more) => {
    if (held) pool[held] -= more;
    for (const { before, returned, at_ms: atMs } of history) {
      if (!before || returned) continue;
      if (hasLives(view)) countLife(view, player, { team, card: before }, 'at_base', more);
      else {
        pool[before] -= more;
        countLoss(view, { team, card: before }, more);
      }
      if (more > 0) noteLoss(player, before, atMs);
      else player.losses = player.losses?.filter((loss) => loss.at_ms !== atMs);
    }
  };
  count(changes, cardHeld(player), -1);
  count(left, card, 1);
  if (!undone.returned) player.jailed = undefined;
  setHand(player, card, left);
  if (taggedOut && card) Object.assign(player, { card: null, tagged_out: card });
}
