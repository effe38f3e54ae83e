// Reporting a rescue, and the referee's sheet for one: all of a team's prisoners, or one by name or by card.

import { cardsInRound, tileFace } from '../game/cards.js';
import { opponent, playersOf } from '../game/game.js';
import { shortNames } from '../game/names.js';
import { cardInJail } from '../predict/rescue.js';
import { okOnly } from '../ui/question.js';
import { t } from '../ui/text.js';

/** @import {Card, Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** As long as a busy referee may take to type what they saw. A needless question costs one tap. */
const SAME_RESCUE_MS = 180_000;

/**
 * Asks before a rescue is reported a second time, since the jailers and a referee often both report it. One person may
 * well free two prisoners in a row.
 * @param {Scene} scene
 * @param {Team} team Whose prisoners go free.
 * @param {() => unknown} run Sends the report.
 * @param {boolean} [all] Otherwise it frees one.
 */
export function unlessJustFreed(scene, team, run, all = true) {
  const { rescue, now_ms: now } = scene.view;
  const isLike = rescue?.team === team && rescue.all === all && now - rescue.at_ms < SAME_RESCUE_MS;
  if (!isLike || (!all && scene.statusOf(rescue.report) !== 'gone')) return run();
  return scene.ask({
    title: t('referee-freed-already'),
    text: all ? t('referee-freed-already-text') : t('referee-freed-one-already-text'),
    choices: [{ label: t('referee-freed-again'), tone: 'plain', run }],
    cancel: t('referee-freed-same'),
  });
}

/**
 * Frees one prisoner with this card, and asks which if more than one is held and any of them is known by name.
 * @param {Scene} scene
 * @param {Team} team Whose prisoner goes free.
 * @param {Card} card
 * @param {(label: string, who: {card?: string, player?: string}) => unknown} send
 * @param {string} label For a prisoner with no known name.
 */
export function freeOne(scene, team, card, send, label) {
  const { pile = {}, jail } = scene.view.teams?.[opponent(team)] ?? {};
  const named = jail?.named.filter((prisoner) => prisoner.card === card.id) ?? [];
  const held = Math.max(jail?.cards?.[card.id] ?? 0, pile[card.id] ?? 0, named.length);
  const anyone = () => send(label, { card: card.id });
  const choose = () => {
    if (held === 0 && jail?.cards && scene.inTouch)
      return scene.ask(okOnly({ title: t('referee-nobody-held', { card }), text: t('referee-nobody-held-text') }));
    if (held < 2 || named.length === 0) return anyone();
    const choices = named.map(({ id, name }) => ({
      label: name,
      run: () => send(t('referee-freed-player', { player: name }), { card: card.id, player: id }),
    }));
    const others = held > named.length ? [{ label: t('referee-freed-someone-else'), run: anyone }] : [];
    return scene.ask({ title: t('referee-freed-which', { card }), choices: [...choices, ...others] });
  };
  return unlessJustFreed(scene, team, choose, false);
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
  /** @type {(text: string, who?: {card?: string, player?: string}) => unknown} */
  const send = (text, who) => sent(text, scene.send(text, { type: 'freed', team, ...who })[0]);
  /** @param {() => unknown} run */
  const closing = (run) => () => {
    close();
    return run();
  };
  return {
    title: t('referee-free-title', { team: name }),
    colour,
    all: closing(() => unlessJustFreed(scene, team, () => send(t('referee-freed-all', { team: name })))),
    prisoners: players.filter(cardInJail).map((player) => ({
      key: player.id,
      name: short(player.name),
      press: closing(() => {
        const run = () => send(t('referee-freed-player', { player: player.name }), { player: player.id });
        return unlessJustFreed(scene, team, run, false);
      }),
    })),
    cards: cardsInRound(view, book).map((card) => ({
      ...tileFace(view, book, card),
      chosen: null,
      blocked: false,
      press: closing(() => freeOne(scene, team, card, send, t('referee-freed-card', { team: name, card }))),
    })),
    close,
  };
}
