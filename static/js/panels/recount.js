// Putting a confirmed round right: counting a team again, or giving what ended the round to another team.

import { copiesToEnd } from '../game/captures.js';
import { flagEndsRound } from '../game/flags.js';
import { opponentsOf, teamsOf } from '../game/game.js';
import { t } from '../ui/text.js';
import { openCount } from './count.js';

/** @import {Action, Card, Haul, Row, Team} from '../game/types.js' */
/** @import {Choice, Scene} from '../shell/page.js' */

/**
 * Null while no round is confirmed.
 * @param {Scene} scene
 */
export function askForRecount(scene) {
  const { view } = scene;
  const rows = view.floor ? [] : view.table.filter((row) => row.winner);
  /** @param {Row} row */
  const whichTeam = (row) =>
    scene.ask({
      title: t('count-again-team', { round: row.round }),
      text: t('count-again-team-note'),
      choices: [
        ...teamsOf(view).map((team) => ({
          label: t('count-again-choice', { name: view.sides[team].name, estimate: row.estimate[team] }),
          tone: /** @type {const} */ ('plain'),
          run: () => openCount(team, row.round),
        })),
        ...movePrizeChoices(scene, row),
      ],
    });
  const whichRound = () =>
    scene.ask({
      title: t('count-again-round'),
      choices: rows.map((row) => ({
        label: t('count-again-choice', {
          name: t('round-numbered', { round: row.round }),
          estimate: teamsOf(view).some((team) => row.estimate[team]),
        }),
        tone: 'plain',
        run: () => whichTeam(row),
      })),
    });
  if (rows.length === 0) return null;
  return rows.length === 1 ? () => whichTeam(rows[0]) : whichRound;
}

/**
 * The flag, as null, and each card in a haul that ends the round by itself.
 * @param {Scene} scene
 * @param {Haul} haul
 * @returns {(Card | null)[]}
 */
const prizesIn = ({ view, book }, haul) => [
  ...(haul.flag && flagEndsRound(book) ? [null] : []),
  ...book.rulebook.cards.filter((card) => card.capture && copiesToEnd(view, card) === 1 && haul.cards[card.id]),
];

/**
 * Gives the round's one prize to another team with a single press. That sends both counts again, so it is offered only
 * for a round that was counted.
 * @param {Scene} scene
 * @param {Row} row
 * @returns {Choice[]}
 */
function movePrizeChoices(scene, { round, estimate }) {
  const { view } = scene;
  const hauls = view.confirmed_rounds?.find((confirmed) => confirmed.round === round)?.hauls;
  if (!hauls || teamsOf(view).some((team) => estimate[team])) return [];
  const prizes = teamsOf(view).flatMap((team) => prizesIn(scene, hauls[team]).map((card) => ({ team, card })));
  if (prizes.length !== 1) return [];
  const [{ team: from, card }] = prizes;
  /** @type {(team: Team, more: number) => Action} */
  const recount = (team, more) => {
    const { cards, unsorted } = hauls[team];
    const copies = card && { [card.id]: (cards[card.id] ?? 0) + more };
    const taken = { cards: { ...cards, ...copies }, flag: card ? hauls[team].flag : more > 0 };
    return { type: 'recount', round, team, unsorted, ...taken };
  };
  /** @param {Team} team */
  const giveTo = (team) =>
    scene.send(
      t('count-move-sent', { round, team: view.sides[team].name, prize: card?.name ?? t('trace-flag') }),
      recount(from, -1),
      recount(team, 1),
    );
  const others = opponentsOf(view, from);
  const whoTookIt = () =>
    others.length === 1
      ? giveTo(others[0])
      : scene.ask({
          title: t('count-move-who'),
          choices: others.map((team) => ({ label: view.sides[team].name, run: () => giveTo(team) })),
        });
  return [{ label: card ? t('count-move-card', { card }) : t('count-move-flag'), tone: 'plain', run: whoTookIt }];
}
