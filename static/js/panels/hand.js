// The sheet that opens on a player's name: a new card, a swap, or a loss.

import { cardOf, cardsInRound, isLocked } from '../shared/cards.js';
import { hasStarted } from '../shared/game.js';
import { cardOrRank } from '../shared/words.js';
import { drawOne } from './dealing.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Card, Player, TeamView} from '../shared/types.js' */

/**
 * @typedef {object} HandState
 * @property {string | null} player Whose sheet is open.
 * @property {boolean} swapping
 * @property {{name: string, card: Card} | null} shown A card held up for one child to see.
 */

/**
 * @param {Scene} scene
 * @param {TeamView} team
 * @param {Player} player
 * @param {HandState} ui
 */
export function handSheet(scene, team, player, ui) {
  const { view, book } = scene;
  const heldId = player.card ?? player.tagged_out;
  const held = heldId ? cardOf(book, heldId) : null;
  const inPlay = hasStarted(view);
  const bound = Boolean(inPlay && held?.required);
  const canSwap = inPlay && held !== null && !bound && book.rulebook.swaps;
  const swapping = ui.swapping && canSwap;
  const atRandom = book.rulebook.dealing === 'random';
  const cards = cardsInRound(view, book);
  const close = () => Object.assign(ui, { player: null, swapping: false });

  /**
   * @param {Card} card
   * @param {boolean} [force]
   */
  const give = (card, force) => {
    const verb = swapping ? 'swaps to' : inPlay && held ? `loses the ${held.name} and gets` : 'gets';
    scene.send(`${player.name} ${verb} the ${card.name}`, {
      type: swapping ? 'swap' : 'deal',
      player: player.id,
      card: card.id,
      force,
    });
    if (view.options.cardless || atRandom) ui.shown = { name: player.name, card };
    close();
  };
  /**
   * Only asks where the loss would end the round.
   * @param {() => void} report
   */
  const losing = (report) => {
    if (!held?.capture || !inPlay || swapping || !player.card) return report();
    const text = view.phase === 'counting' ? 'The other team scores it.' : 'This ends the round.';
    return scene.ask({
      title: `Was the ${held.name} captured?`,
      text,
      choices: [{ label: 'Yes, captured', tone: 'danger', run: report }],
    });
  };
  /** @param {Card} card */
  const pick = (card) => {
    if (team.pool[card.id] > 0 || (card === held && (swapping || !inPlay))) return losing(() => give(card));
    const text = 'By the reports so far, they are all dealt or lost.';
    return scene.ask({
      title: `No ${card.name} is left`,
      text,
      choices: [{ label: 'I am holding it', run: () => give(card, true) }],
    });
  };
  const draw = () => {
    const emptyHands = team.players.filter((other) => other.status === 'playing' && !other.card).length;
    const card = drawOne(
      cards.filter((card) => !isLocked(view, card)),
      team.pool,
      Math.max(1, emptyHands),
    );
    if (card) losing(() => give(card));
    else
      scene.ask({
        title: 'The pool is empty',
        text: `${player.name} sits out the rest of this round.`,
        choices: [],
        cancel: 'OK',
      });
  };
  const lose = () => {
    scene.send(`${player.name} loses the ${held?.name}`, { type: 'lost', player: player.id });
    close();
  };
  const change = player.last_change;
  const noun = cardOrRank(view);

  return {
    name: player.name,
    holds: player.tagged_out
      ? `A referee saw the ${held?.name} lost`
      : held
        ? `Holds the ${held.name}`
        : `Has no ${noun}`,
    modes: canSwap
      ? [false, true].map((mode) => ({
          label: mode ? 'Swap it' : 'Lost it',
          chosen: swapping === mode,
          press: () => (ui.swapping = mode),
        }))
      : null,
    cards:
      bound || atRandom
        ? null
        : cards.map((card) => ({
            key: card.id,
            name: card.name,
            insignia: isLocked(view, card) ? 'lock' : card.insignia,
            left: team.pool[card.id],
            empty: team.pool[card.id] === 0,
            locked: isLocked(view, card),
            label: `${card.name}, ${isLocked(view, card) ? 'not released' : `${team.pool[card.id]} left`}`,
            press: () => pick(card),
          })),
    draw: atRandom && !bound ? { label: `Draw a ${noun}`, press: draw } : null,
    bound: bound ? `The ${held?.name} stays in play, and is never swapped.` : '',
    lose:
      inPlay && held
        ? {
            label: bound
              ? `The ${held.name} was captured`
              : view.phase === 'counting'
                ? `Came in without a ${noun}`
                : `Lost it, no new ${noun}`,
            tone: bound ? 'danger' : view.phase === 'counting' ? 'go' : 'plain',
            press: () => losing(lose),
          }
        : null,
    show:
      view.options.cardless && player.card && held
        ? () => Object.assign(close(), { shown: { name: player.name, card: held } })
        : null,
    undo: change
      ? () => {
          scene.undo(`Undone: the last change for ${player.name}`, change.report);
          close();
        }
      : null,
    close,
  };
}
