// The opening deal: picking who gets the key cards, dealing the rest, and listing the team by rank to hand them out.

import { cardsInRound, isLocked } from '../../game/cards.js';
import { isCardless, playingFor } from '../../game/game.js';
import { inOrderOf } from '../../game/names.js';
import { pageState } from '../../ui/state.js';
import { LocalStore } from '../../ui/storage.js';
import { t } from '../../ui/text.js';
import { dealAround, keyCards } from './dealing.js';

/** @import {Action, Card, Player, Team, TeamView} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @type {LocalStore<{round: number, ids: string[], holder?: string}>} By session and team. Kept, so that no update moves a tile. */
const rankOrders = new LocalStore('base-ranks');

/** @type {{picking: {team: Team, moving: boolean} | null, toRank: Team | null, moved: Card | null}} */
const ui = pageState('page', () => ({ picking: null, toRank: null, moved: null }));

/**
 * Players draw real cards unseen, so the page is told each card and chooses none.
 * @param {Scene} scene
 */
export const usesBag = ({ view, book }) => book.rulebook.dealing === 'random' && !isCardless(view);

/** @param {Scene} scene */
export const dealable = ({ view, book }) => cardsInRound(view, book).filter((card) => !isLocked(view, card));

/** @param {Scene} scene */
const keyCardsOf = (scene) =>
  scene.book.rulebook.dealing === 'random' ? [] : keyCards({ ...scene.book.rulebook, cards: dealable(scene) });

/**
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function prepareOpening(scene, id, team) {
  const { view, book, session } = scene;
  if (!currentPick(scene, id, team)) ui.picking = null;
  const key = `${session.name}:${id}`;
  // A card that was moved from this page takes its place in the order along, also when the move is undone.
  const holder = ui.moved ? holderOf(team, ui.moved)?.id : undefined;
  const hasMoved = holder && holder !== rankOrders.get(key)?.holder && byRank(scene, id, team);
  if (ui.toRank !== id && !hasMoved) return;
  ui.toRank = null;
  const players = inOrderOf(team.players, []);
  const ids = book.rulebook.cards.flatMap((card) => players.filter((p) => p.card === card.id).map((p) => p.id));
  rankOrders.set(key, { round: view.round, ids, holder });
}

/**
 * The team in the deck's order, from "Deal to everyone" until the start.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function byRank({ view, session }, id, team) {
  const order = rankOrders.get(`${session.name}:${id}`);
  if (view.phase !== 'setup' || isCardless(view) || order?.round !== view.round) return null;
  // After an undo or a shuffle, most of those cards have gone back.
  const holders = team.players.filter((player) => player.card && order.ids.includes(player.id));
  return holders.length * 2 > order.ids.length ? inOrderOf(team.players, order.ids) : null;
}

/**
 * Deals to all who have no card. Null when there is nothing to deal.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function dealToEveryone(scene, id, team) {
  const waiting = playingFor(scene.view, id).filter((player) => !player.card && !player.tagged_out && !player.jailed);
  const cards = dealable(scene);
  if (usesBag(scene) || waiting.length === 0 || !cards.some((card) => team.pool[card.id] > 0)) return null;
  return () => {
    const deals = dealAround(waiting, cards, team.pool, scene.book.strong);
    /** @type {Action[]} */
    const actions = deals.map(({ player, card }) => ({ type: 'deal', player: player.id, card: card.id }));
    scene.send(t('base-dealt', { players: deals.length }), ...actions);
    ui.toRank = id;
  };
}

/**
 * The button that starts picking the key cards' holders, or moving the required card once it is dealt.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function startPicking(scene, id, team) {
  const cards = keyCardsOf(scene);
  if (cards.length === 0) return null;
  const moving = cards.every((card) => !card.required || holderOf(team, card));
  const pick =
    cards.length > 2 ? t('base-pick-first-many') : t('base-pick-first', { cards: cards.map(({ name }) => name) });
  return {
    label: moving ? t('base-move', { card: cards[0] }) : pick,
    press: () => (ui.picking = { team: id, moving }),
  };
}

/**
 * @param {TeamView} team
 * @param {Card} card
 */
export const holderOf = (team, card) => team.players.find((player) => player.card === card.id);

/**
 * While picking: the card that the next tap on a name gives, who may get it, and the way out.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function currentPick(scene, id, team) {
  if (ui.picking?.team !== id || scene.view.phase !== 'setup' || scene.view.roll_call || team.stopped_tracking)
    return null;
  const cards = keyCardsOf(scene);
  const from = ui.picking.moving && cards.length > 0 ? holderOf(team, cards[0]) : undefined;
  const card = ui.picking.moving
    ? from && cards[0]
    : cards.find((card) => (card.required ? !holderOf(team, card) : team.pool[card.id] > 0));
  /** @param {Player} player */
  const allows = (player) =>
    player.status === 'playing' && (from ? player !== from : !cards.some((key) => key.id === player.card));
  if (!card || !team.players.some(allows)) return null;
  const stop = () => (ui.picking = null);
  return {
    card,
    allows,
    stop: { label: from ? t('base-move-cancel', { player: from.name }) : t('base-pick-done'), press: stop },
    /** @param {Player} player */
    give(player) {
      const words = { card, player: player.name };
      if (byRank(scene, id, team)) ui.toRank = id;
      if (!from) return scene.send(t('base-gets', words), { type: 'deal', player: player.id, card: card.id });
      stop();
      ui.moved = card;
      return scene.send(t('base-moved', words), { type: 'pass_card', from: from.id, to: player.id, exchange: true });
    },
  };
}
