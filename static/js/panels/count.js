// The count sheet: the cards that one team took. It follows the reports until someone changes a line.

import { cardsInRound, numeral, opponent, plural } from '../shared/words.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Haul, Team} from '../shared/types.js' */
/** @typedef {Pick<Haul, 'cards' | 'flag'>} Counted */

/** @type {{team: Team, round: number, draft: Counted | null} | null} */
let open = null;

/**
 * @param {Scene} scene
 * @param {Team} team
 */
export function openCount({ view }, team) {
  open = { team, round: view.round, draft: null };
}

/**
 * @param {Scene} scene
 * @param {Counted} haul
 */
function pointsFor({ view, book }, { cards, flag }) {
  const flagPoints = flag ? (view.plan.flag_points ?? 0) : 0;
  return book.rulebook.cards.reduce((sum, card) => sum + card.points * (cards[card.id] ?? 0), flagPoints);
}

/**
 * "3 cards and the flag, 1,150 points".
 * @param {Scene} scene
 * @param {Counted} haul
 */
export function describeHaul(scene, haul) {
  const cards = Object.values(haul.cards).reduce((sum, count) => sum + count, 0);
  return `${plural(cards, 'card')}${haul.flag ? ' and the flag' : ''}, ${plural(pointsFor(scene, haul), 'point')}`;
}

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {Counted} haul
 */
export function sendCount(scene, team, haul) {
  const label = `Count for ${scene.view.sides[team].name}: ${describeHaul(scene, haul)}`;
  scene.send(label, { type: 'count', team, cards: haul.cards, flag: haul.flag });
}

/** @param {Scene} scene */
export function countSheet(scene) {
  const { view, book } = scene;
  if (open?.round !== view.round) return null;
  const state = open;
  const sheet = view.counts?.[state.team];
  const haul = state.draft ?? sheet?.proposed ?? sheet?.counted ?? sheet?.reported ?? { cards: {}, flag: false };
  const close = () => (open = null);
  const taken = view.sides[opponent(state.team)];
  return {
    title: `Cards that ${view.sides[state.team].name} took`,
    colour: taken.colour,
    lines: cardsInRound(view, book).map((card) => {
      const count = haul.cards[card.id] ?? 0;
      const step = (/** @type {number} */ by) => () =>
        (state.draft = { ...haul, cards: { ...haul.cards, [card.id]: count + by } });
      return {
        key: card.id,
        name: card.name,
        insignia: card.insignia,
        points: `${numeral(card.points)} each`,
        count,
        fewer: { label: `One ${card.name} fewer`, blocked: count === 0, press: step(-1) },
        more: { label: `One more ${card.name}`, blocked: count >= card.count, press: step(1) },
      };
    }),
    flag:
      view.plan.flag_points === null
        ? null
        : {
            points: numeral(view.plan.flag_points),
            taken: haul.flag,
            press: () => (state.draft = { ...haul, flag: !haul.flag }),
          },
    total: plural(pointsFor(scene, haul), 'point'),
    action: view.role === 'captain' ? 'Send the count' : 'Save the count',
    save() {
      sendCount(scene, state.team, haul);
      close();
    },
    close,
  };
}
