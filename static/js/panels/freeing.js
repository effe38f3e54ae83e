// Reporting a rescue, and the referee's sheet for one: all of a team's prisoners, or one by name or by card.

import { cardsInRound, shownStrength } from '../shared/cards.js';
import { since, stamp } from '../shared/clock.js';
import { playersOf } from '../shared/game.js';
import { shortNames } from '../shared/names.js';
import { cardInJail } from '../shared/rescue.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Stamp, Team} from '../shared/types.js' */

/** As long as a busy referee may take to type what they saw. A needless question costs one tap. */
const SAME_RESCUE_MS = 180_000;

/** The latest rescue, and its age when this page first saw it. @type {{at: number, age: number, seen: Stamp} | null} */
let known = null;

/** @param {Scene} scene */
export function prepareFreeing({ view: { rescue } }) {
  if (rescue && rescue.at_ms !== known?.at) known = { at: rescue.at_ms, age: rescue.age_ms, seen: stamp() };
}

/**
 * Asks before a whole chain is freed a second time, since the jailers and a referee often both report it.
 * @param {Scene} scene
 * @param {Team} team Whose prisoners go free.
 * @param {() => unknown} run Sends the report.
 */
export function unlessJustFreed(scene, team, run) {
  const { rescue } = scene.view;
  const isRecent = known && known.age + since(known.seen) < SAME_RESCUE_MS;
  if (!isRecent || !rescue?.all || rescue.team !== team) return run();
  return scene.ask({
    title: t('referee-freed-already'),
    text: t('referee-freed-already-text'),
    choices: [{ label: t('referee-freed-again'), tone: 'plain', run }],
    cancel: t('referee-freed-same'),
  });
}

/**
 * @param {Scene} scene
 * @param {Team} team Whose prisoners go free.
 * @param {(text: string, report: string) => unknown} sent
 * @param {() => unknown} close
 */
export function freeingSheet(scene, team, sent, close) {
  const { view, book } = scene;
  const { name, colour } = view.sides[team];
  const players = playersOf(view, team);
  const short = shortNames(players);
  /** @type {(text: string, who?: {card?: string, player?: string}) => () => void} */
  const frees = (text, who) => () => {
    sent(text, scene.send(text, { type: 'freed', team, ...who })[0]);
    close();
  };
  return {
    title: t('referee-free-title', { team: name }),
    colour,
    all() {
      close();
      unlessJustFreed(scene, team, frees(t('referee-freed-all', { team: name })));
    },
    prisoners: players
      .filter(cardInJail)
      .map((player) => ({
        key: player.id,
        name: short(player.name),
        press: frees(t('referee-freed-player', { player: player.name }), { player: player.id }),
      })),
    cards: cardsInRound(view, book).map((card) => ({
      key: card.id,
      name: card.name,
      insignia: card.insignia,
      strength: shownStrength(book, card),
      chosen: null,
      blocked: false,
      press: frees(t('referee-freed-card', { team: name, card }), { card: card.id }),
    })),
    close,
  };
}
