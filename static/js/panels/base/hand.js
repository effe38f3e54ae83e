// The sheet that opens on a player's name: a new card, a swap, or a loss. With a jail, a loser keeps their card.

import { isLastToLose, mayHaveMissedRescue, needsEvery } from '../../game/captures.js';
import { cardOf, cardsInRound, isLocked, tileFace } from '../../game/cards.js';
import { hasJail, hasLives, hasStarted, isCardless } from '../../game/game.js';
import { okOnly } from '../../ui/question.js';
import { t } from '../../ui/text.js';
import { drawOne } from './dealing.js';
import { dealable, usesBag } from './opening.js';

/** @import {Card, Player, Team, TeamView} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/**
 * @typedef {object} HandState
 * @property {string | null} player Whose sheet is open.
 * @property {boolean} swapping
 * @property {{name: string, card: Card} | null} shown The card that is shown full screen, for that player only.
 */

/**
 * @param {Scene} scene
 * @param {{id: Team, team: TeamView}} base
 * @param {Player} player
 * @param {HandState} ui
 */
export function handSheet(scene, { id, team }, player, ui) {
  const { view, book } = scene;
  const heldId = player.card ?? player.tagged_out ?? player.jailed;
  const held = heldId ? cardOf(book, heldId) : null;
  const cardless = isCardless(view);
  const inPlay = hasStarted(view);
  const jail = hasJail(view);
  const isJailed = jail && held !== null && !player.card;
  const lives = player.lives_left ?? null;
  const mustKeep = Boolean(inPlay && held?.required);
  const canSwap = inPlay && held !== null && !mustKeep && !isJailed && !hasLives(view) && book.rulebook.swaps;
  const swapping = ui.swapping && canSwap;
  const getsNoCard = mustKeep || ((jail || hasLives(view)) && inPlay && held !== null && !swapping);
  const drawsForThem = cardless && book.rulebook.dealing === 'random';
  const cards = cardsInRound(view, book);
  const close = () => Object.assign(ui, { player: null, swapping: false });

  /** @param {Card} card */
  const giveLabel = (card) => {
    if (swapping) return t('base-swaps', { player: player.name, card });
    if (inPlay && held) return t('base-loses-and-gets', { player: player.name, lost: held, card });
    return t('base-gets', { player: player.name, card });
  };
  /**
   * @param {Card} card
   * @param {boolean} [force]
   */
  const give = (card, force) => {
    scene.send(giveLabel(card), { type: swapping ? 'swap' : 'deal', player: player.id, card: card.id, force });
    if (cardless) ui.shown = { name: player.name, card };
    close();
  };
  /**
   * Runs `report`, after asking if the player's card is one whose capture ends the round.
   * @param {() => void} report
   */
  const confirmLoss = (report) => {
    if (!held || !isLastToLose(view, id, held, player.id) || !inPlay || swapping || !player.card) return report();
    const ends =
      needsEvery(held) && mayHaveMissedRescue(scene)
        ? t('base-may-end-round', { card: held })
        : t('headlines-ends-round');
    const text = view.phase === 'counting' ? t('base-captured-scores') : ends;
    return scene.ask({
      title: t('base-captured-question', { card: held, jail }),
      text,
      choices: [{ label: t('base-captured-confirm', { jail }), tone: 'danger', run: report }],
    });
  };
  /** @param {Card} card */
  const pick = (card) => {
    if (team.pool[card.id] > 0 || (card === held && (swapping || !inPlay))) return confirmLoss(() => give(card));
    const text = t('base-none-left-reason');
    return scene.ask({
      title: t('base-none-left', { card }),
      text,
      choices: [{ label: t('base-none-left-confirm'), run: () => give(card, true) }],
    });
  };
  const draw = () => {
    const emptyHands = team.players.filter((other) => other.status === 'playing' && !other.card).length;
    const card = drawOne(dealable(scene), team.pool, Math.max(1, emptyHands));
    if (card) confirmLoss(() => give(card));
    else scene.ask(okOnly({ title: t('base-pool-empty'), text: t('base-pool-empty-result', { player: player.name }) }));
  };
  /** @param {Card} card */
  const lose = (card) => {
    // The base first catches up with the lives that only a referee saw go, so that this one counts too.
    const unheard = Math.max(0, (player.lives_lost?.in_tags ?? 0) - (player.lives_lost?.at_base ?? 0));
    const losses = Array.from(
      { length: unheard + 1 },
      () => /** @type {const} */ ({ type: 'lost', player: player.id }),
    );
    scene.send(t(jail ? 'base-jailed-sent' : 'base-loses', { player: player.name, card }), ...losses);
    close();
  };
  /** @param {Card} card */
  const lossLabel = (card) => {
    if (jail) return player.jailed ? t('base-back-in-jail') : t('base-goes-to-jail');
    if (mustKeep && lives === null) return t('base-was-captured', { card });
    return t(view.phase === 'counting' ? 'base-came-in-without' : 'base-lost-only', { cardless });
  };
  const holds = () => {
    if (!held) return t('base-holds-nothing', { cardless });
    if (lives !== null) return t('lives-holds', { card: held, lives });
    if (inPlay && player.card && !getsNoCard && !drawsForThem) return t('base-choose-new', { card: held });
    return t(isJailed ? 'base-holds-in-jail' : player.tagged_out ? 'base-seen-lost' : 'base-holds', { card: held });
  };
  const notice = () => {
    if (isJailed) return t('base-until-freed');
    if (mustKeep && held && !jail) return t('base-never-swapped', { card: held });
    return usesBag(scene) && !getsNoCard ? t('base-which-drawn') : '';
  };

  return {
    name: player.name,
    holds: holds(),
    modes: canSwap
      ? [false, true].map((mode) => ({
          label: mode ? t('base-mode-swap') : t('base-mode-lost', { jail }),
          chosen: swapping === mode,
          press: () => (ui.swapping = mode),
        }))
      : null,
    cards:
      getsNoCard || drawsForThem
        ? null
        : cards.map((card) => ({
            ...tileFace(view, book, card),
            left: team.pool[card.id],
            empty: team.pool[card.id] === 0,
            locked: isLocked(view, card),
            label: isLocked(view, card)
              ? t('base-card-locked', { card })
              : t('base-card-left', { card, left: team.pool[card.id] }),
            press: () => pick(card),
          })),
    draw: drawsForThem && !getsNoCard ? { label: t('base-draw'), press: draw } : null,
    notice: notice(),
    lose:
      inPlay && held && lives !== 0 && !(jail && swapping)
        ? {
            label: lossLabel(held),
            tone: mustKeep ? 'danger' : view.phase === 'counting' || (jail && !isJailed) ? 'go' : 'plain',
            press: () => confirmLoss(() => lose(held)),
          }
        : null,
    show:
      cardless && (player.card || isJailed) && held
        ? () => Object.assign(close(), { shown: { name: player.name, card: held } })
        : null,
    undo: undoOf(scene, player, held, close),
    close,
  };
}

/**
 * Takes back a player's last change, where the server would allow it.
 * @param {Scene} scene
 * @param {Player} player
 * @param {Card | null} held
 * @param {() => unknown} close
 */
function undoOf(scene, player, held, close) {
  const { view, book } = scene;
  const change = player.last_change;
  if (!change || (view.role === 'captain' && change.by !== `captain_${view.team}`)) return null;
  const run = () => {
    scene.undo(t('base-change-undone', { player: player.name }), change.report);
    close();
  };
  const dropsRequired = held?.required && change.before !== held.id;
  if (!held || !(dropsRequired || (hasStarted(view) && !change.in_play))) return run;
  const words = { player: player.name, card: held };
  return () =>
    scene.ask({
      title: dropsRequired ? t('base-undo-required', { card: held }) : t('base-undo-opening'),
      text: change.before
        ? t('base-undo-to-card', { ...words, before: cardOf(book, change.before) })
        : t('base-undo-to-nothing', words),
      choices: [{ label: t('base-undo-confirm'), tone: 'danger', run }],
    });
}
