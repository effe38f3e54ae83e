// The slide that the leader has put up. The server sends its content, and this dresses it.

import { banner, opponent, TEAMS, winningSide } from '../shared/game.js';
import { whoWon, whyEnded } from '../shared/headlines.js';
import { numeral, signed, t } from '../shared/text.js';
import { counted } from './counter.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */
/** @typedef {{name: string, insignia: string, points: number, notes?: string[], count?: number}} Face */

const NOTHING = {
  topic: null,
  ladder: null,
  cards: null,
  quiz: null,
  news: null,
  haul: null,
  sides: null,
  chart: null,
  awards: null,
};

/**
 * @param {Scene} scene
 * @returns {object[]} The slide, or none. It is keyed, so that each new one makes its entrance.
 */
export function slides(scene) {
  const { slide } = scene.view;
  if (!slide) return [];
  const key = [slide.kind, slide.title, slide.team, slide.tagger?.name, slide.awards?.[0].name].join();
  return [{ key, title: '', colour: null, ...NOTHING, ...dress(scene, slide) }];
}

/** @param {Face} face */
const card = (face) => ({ notes: [], ...face, points: numeral(face.points) });

/**
 * @param {Scene} scene
 * @param {Record<string, any>} slide
 */
function dress({ view, book, repaint }, slide) {
  const climbing = (/** @type {string} */ name, /** @type {number} */ to, from = 0) =>
    counted(`${slide.kind} ${view.seq} ${name}`, to, repaint, from);
  /** @type {(figure: (team: Team) => string, note: (team: Team) => string) => object[]} */
  const sides = (figure, note) =>
    TEAMS.map((team) => ({ ...banner(view, team), total: figure(team), note: note(team) }));

  const news = (/** @type {object} */ content) => ({ news: { colour: null, festive: false, ...content } });

  switch (slide.kind) {
    case 'topic':
      return { title: slide.title, topic: slide };
    case 'ladder':
      return {
        title: slide.heading,
        ladder: { cards: slide.cards.map(card), columns: Math.ceil(slide.cards.length / 2) },
      };
    case 'cards':
      return { title: slide.heading, cards: slide.cards.map(card) };
    case 'quiz': {
      const outcome = slide.answer?.outcome;
      const loses = {
        red: ['tagged_wins', 'both_lose'].includes(outcome),
        blue: ['tagger_wins', 'both_lose'].includes(outcome),
      };
      const [tagger, tagged] = TEAMS.map((team) => ({
        ...card(team === 'red' ? slide.tagger : slide.tagged),
        colour: view.sides[team].colour,
        loses: loses[team],
      }));
      return {
        title: t('scoreboard-quiz'),
        quiz: { tagger, tagged, verb: slide.verb, answer: slide.answer?.text ?? '' },
      };
    }
    case 'ended':
      return { title: t('round-numbered', { round: slide.round }), ...news(whyEnded({ ...view, ...slide }, book)) };
    case 'haul':
      return {
        title: t('scoreboard-haul', { team: view.sides[slide.team].name, count: slide.taken }),
        colour: view.sides[/** @type {Team} */ (slide.team)].colour,
        haul: {
          colour: view.sides[opponent(slide.team)].colour,
          columns: Math.max(4, Math.ceil(slide.cards.length / 2)),
          cards: slide.cards.map((/** @type {Face} */ face) => ({
            ...card(face),
            points: `${face.count} × ${numeral(face.points)}`,
          })),
          points: t(slide.estimate ? 'scoreboard-haul-estimate' : 'points-amount', {
            points: climbing('haul', slide.points),
          }),
        },
      };
    case 'extras': {
      /** @type {Record<Team, {what: string, points: number}[]>} */
      const extras = slide.extras;
      const sum = (/** @type {Team} */ team) => extras[team].reduce((total, extra) => total + extra.points, 0);
      const told = (/** @type {Team} */ team) =>
        extras[team].map(({ what, points }) => `${what} ${signed(points)}`).join(' · ');
      return { title: t('scoreboard-extras'), sides: sides((team) => signed(sum(team)), told) };
    }
    case 'totals':
      return {
        title:
          slide.winner === 'draw'
            ? t('scoreboard-round-drawn', { round: slide.round })
            : t('scoreboard-round-won', { round: slide.round, team: view.sides[slide.winner].name }),
        sides: sides(
          (team) => numeral(climbing(team, slide.totals[team], slide.totals[team] - slide.points[team])),
          (team) => t('scoreboard-round-gain', { gain: signed(slide.points[team]), estimate: slide.estimate[team] }),
        ),
      };
    case 'drumroll':
      return news({ text: t('scoreboard-drumroll'), icon: 'trophy' });
    case 'winner':
      return {
        ...news({ text: whoWon(view), icon: 'trophy', festive: true, colour: winningSide(view)?.colour ?? null }),
        sides: sides(
          (team) => numeral(climbing(team, slide.totals[team])),
          (team) => t('scoreboard-rounds-won', { count: slide.rounds_won[team] }),
        ),
      };
    case 'chart':
      return {
        title: t('scoreboard-chart'),
        chart: {
          marks: slide.marks,
          rounds: slide.rounds.map((/** @type {number} */ round) =>
            slide.rounds.length > 8 ? round : t('round-numbered', { round }),
          ),
          teams: TEAMS.map((team) => ({
            ...banner(view, team),
            line: slide.lines[team],
            label: `${view.sides[team].name} ${numeral(slide.totals[team])}`,
          })),
        },
      };
    case 'awards':
      return {
        title: t('scoreboard-awards'),
        awards: slide.awards.map((/** @type {{team: Team}} */ award) => ({
          ...award,
          colour: view.sides[award.team].colour,
        })),
      };
    default:
      return {};
  }
}
