// What a rescue does to a view, for a phone that has not yet been able to tell the server of it.

import { opponent } from '../game/game.js';

/** @import {ActionOf, Player, View} from '../game/types.js' */

/**
 * The card of a player who is known to be a prisoner.
 * @param {Player} player
 */
export const cardInJail = (player) => player.jailed ?? player.tagged_out ?? null;

/**
 * Changes the teams of `view` in place.
 * @param {View} view
 * @param {ActionOf<'freed'>} rescue
 */
export function setFree({ teams, caught, taken }, { team, card, player: id }) {
  const [own, jailers] = [teams?.[team], teams?.[opponent(team)]];
  const players = own?.players ?? [];
  const one = players.find((player) => (id ? player.id === id : cardInJail(player) === card));
  const named = jailers?.jail?.named.find((prisoner) => (id ? prisoner.id === id : prisoner.card === card));
  const leaving = card ?? (one && (one.jailed ?? one.card ?? one.tagged_out)) ?? named?.card;
  const freesAll = !card && !id;
  for (const player of players.filter((player) => freesAll || player === one)) {
    const held = player.card ?? player.tagged_out;
    if (own && held && player.jailed) own.pool[player.jailed] += 1;
    if (player.jailed) Object.assign(player, { last_change: undefined, earlier_changes: [], dealt_at_ms: undefined });
    player.losses = [];
    Object.assign(player, { card: held ?? player.jailed ?? null, jailed: undefined, tagged_out: undefined });
  }
  for (const cards of [caught?.[team], taken?.[opponent(team)], jailers?.pile, jailers?.jail?.cards]) {
    for (const held in cards) {
      if (cards && (freesAll || held === leaving)) cards[held] = freesAll ? 0 : Math.max(0, cards[held] - 1);
    }
  }
  if (jailers?.jail) jailers.jail.named = jailers.jail.named.filter((prisoner) => !freesAll && prisoner !== named);
}
