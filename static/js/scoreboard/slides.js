// The slide that the leader has put up. The server sends its content, and this lays it out.

import { emblemOf } from '../game/cards.js';
import { banner, colourOfHaul, isWonByRounds, ranked, teamsOf, winningSide } from '../game/game.js';
import { figure, marked, whoWon, whyEnded } from '../game/headlines.js';
import { numeral, signed, t } from '../ui/text.js';
import { advanceCounter, counterValue } from './counter.js';
import { lineUp } from './line-up.js';
import { prepareRace, raceParts } from './race.js';

/** @import {Colour, Face, Slide, Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** @typedef {Pick<Scene, 'view' | 'book' | 'inTouch' | 'repaint'>} SlideScene All that a slide needs. */

/** The parts of the template. A slide fills one or two of them. */
const NO_PARTS = {
  lineUp: null,
  topic: null,
  ladder: null,
  cards: null,
  quiz: null,
  news: null,
  race: null,
  winner: null,
  haul: null,
  sides: null,
  chart: null,
  awards: null,
};

/**
 * A slide's counters start afresh with each command, such as the one that shows it again.
 * @param {Scene['view']} view
 * @param {Slide} slide
 * @param {Team} team
 */
const counterName = (view, slide, team) => `${slide.kind} ${view.seq} ${team}`;

/**
 * Advances a race, and the numbers that count up.
 * @param {SlideScene} scene
 * @param {Slide} slide
 */
export function prepareSlide(scene, slide) {
  const { view, repaint } = scene;
  if (slide.kind === 'race') prepareRace(scene, slide);
  /** @type {(team: Team, from: number, to: number) => void} */
  const count = (team, from, to) => advanceCounter(counterName(view, slide, team), to, repaint, from);
  if (slide.kind === 'haul') count(slide.team, 0, slide.points);
  if (slide.kind === 'totals')
    for (const team of teamsOf(view)) count(team, slide.totals[team] - slide.points[team], slide.totals[team]);
}

/**
 * A list of the one slide, or of none. A new key makes a new element, which plays the entrance animation.
 * @param {SlideScene} scene
 */
export function slides(scene) {
  const { slide } = scene.view;
  if (!slide) return [];
  return [{ key: `${slide.kind} ${subject(slide)}`, title: '', colour: null, ...NO_PARTS, ...parts(scene, slide) }];
}

/**
 * What tells a slide from others of its kind. A quiz's question and its answer count as one slide.
 * @param {Slide} slide
 */
function subject(slide) {
  if (slide.kind === 'haul') return slide.team;
  if (slide.kind === 'teams') return slide.page;
  if (slide.kind === 'race') return slide.at_ms;
  if (slide.kind === 'quiz') return slide.tagger.name;
  if (slide.kind === 'awards') return slide.awards[0].name;
  return 'title' in slide ? slide.title : '';
}

/** @type {(view: SlideScene['view'], scores?: Record<Team, number>) => ReturnType<typeof ranked>} */
const rankedBy = (view, scores) => ranked(view, scores ? (team) => scores[team] : null);

/** @param {Face} face */
const card = (face) => ({
  notes: [],
  ...face,
  insignia: emblemOf(face),
  caption: typeof face.number === 'number' ? numeral(face.number) : '',
  corner: '',
});

/**
 * A card in a haul. Its caption is a sum of points, so a strength goes in the corner.
 * @param {Face & {count: number}} face
 */
function takenCard(face) {
  const { count, points, shows_strength: showsStrength } = face;
  const caption = showsStrength && points === 1 ? `× ${count}` : `${count} × ${numeral(points)}`;
  return { ...card(face), caption, corner: showsStrength ? card(face).caption : '' };
}

/** @param {{text: string, icon: string, colour?: Colour | null}} content */
const news = (content) => ({ news: { colour: null, ...content } });

/**
 * @param {SlideScene} scene
 * @param {Slide} slide
 */
function parts(scene, slide) {
  const { view, book } = scene;
  const counted = (/** @type {Team} */ team) => counterValue(counterName(view, slide, team));
  /**
   * @param {(team: Team) => string} total
   * @param {(team: Team) => string} note
   * @param {Record<Team, number>} [scores] What they are ranked by.
   */
  const sides = (total, note, scores) =>
    rankedBy(view, scores).map(({ team, place }) => ({
      ...banner(view, team),
      place,
      total: total(team),
      note: note(team),
    }));

  switch (slide.kind) {
    case 'teams':
      return lineUp(view, slide);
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
        red: outcome === 'tagged_wins' || outcome === 'both_lose',
        blue: outcome === 'tagger_wins' || outcome === 'both_lose',
      };
      const [tagger, tagged] = /** @type {const} */ (['red', 'blue']).map((team) => ({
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
        title: t(view.jail ? 'scoreboard-haul-jail' : 'scoreboard-haul', {
          team: view.sides[slide.team].name,
          count: slide.taken,
        }),
        colour: view.sides[slide.team].colour,
        haul: {
          colour: colourOfHaul(view, slide.team),
          columns: Math.max(4, Math.ceil(slide.cards.length / 2)),
          cards: slide.cards.map(takenCard),
          points: t(slide.estimate ? 'scoreboard-haul-estimate' : 'points-amount', { points: counted(slide.team) }),
        },
      };
    case 'extras': {
      const { extras } = slide;
      const sum = (/** @type {Team} */ team) => extras[team].reduce((total, extra) => total + extra.points, 0);
      const itemised = (/** @type {Team} */ team) =>
        extras[team].map(({ what, points }) => `${what} ${signed(points)}`).join(' · ');
      return { title: t('scoreboard-extras'), sides: sides((team) => signed(sum(team)), itemised) };
    }
    case 'totals': {
      const { round, winner: won, estimate, points } = slide;
      const result =
        won === 'draw'
          ? t('scoreboard-round-drawn', { round })
          : t('scoreboard-round-won', { round, team: view.sides[won].name });
      /** @type {(team: Team, gain: string) => string} */
      const gained = (team, gain) => t('scoreboard-round-gain', { gain, estimate: estimate[team] });
      return {
        title: marked(result, slide.winner_estimate),
        sides: isWonByRounds(book)
          ? sides(
              (team) => figure(slide.rounds_won[team], slide.rounds_won_estimate),
              (team) =>
                `${t('scoreboard-rounds-won-label')} · ${gained(team, t('points-amount', { points: points[team] }))}`,
              slide.rounds_won,
            )
          : sides(
              (team) => figure(counted(team), slide.totals_estimate[team]),
              (team) => gained(team, signed(points[team])),
              slide.totals,
            ),
      };
    }
    case 'race':
      return raceParts(view, slide);
    case 'drumroll':
      return news({ text: t('scoreboard-drumroll'), icon: 'trophy' });
    case 'winner':
      return { winner: winner(scene, slide) };
    case 'chart':
      return {
        title: isWonByRounds(book) ? t('scoreboard-chart-by-rounds') : t('scoreboard-chart'),
        chart: {
          marks: slide.marks,
          rounds: slide.rounds.map((round) => (slide.rounds.length > 8 ? round : t('round-numbered', { round }))),
          teams: rankedBy(view, slide.totals).map(({ team }) => ({
            ...banner(view, team),
            line: slide.lines[team],
            label: `${view.sides[team].name} ${figure(slide.totals[team], slide.totals_estimate[team])}`,
          })),
        },
      };
    case 'awards':
      return {
        title: t('scoreboard-awards'),
        awards: slide.awards.map((award, place) => ({ ...award, place, colour: view.sides[award.team].colour })),
      };
    default:
      return {};
  }
}

const CONFETTI = 28;

/**
 * A number between 0 and 1 that looks random, and is the same at each paint.
 * @type {(place: number, step: number) => string}
 */
const scattered = (place, step) => ((place ** 2 * step) % 1).toFixed(3);

/**
 * @param {Pick<Scene, 'view' | 'book'>} scene
 * @param {Extract<Slide, {kind: 'winner'}>} slide
 */
function winner({ view, book }, slide) {
  const scores = isWonByRounds(book) ? slide.rounds_won : slide.totals;
  const isFirst = (/** @type {Team} */ team) => scores[team] === Math.max(...Object.values(scores));
  const celebrated = teamsOf(view).filter((team) => view.winner === team || (view.winner === 'draw' && isFirst(team)));
  const confetti = Array.from({ length: celebrated.length > 0 ? CONFETTI : 0 }, (_, place) => ({
    shape: banner(view, celebrated[place % celebrated.length]).shape,
    across: place / CONFETTI,
    depth: scattered(place, Math.SQRT2),
    delay: scattered(place, Math.sqrt(13)),
  }));
  return {
    colour: winningSide(view)?.colour ?? null,
    text: whoWon(view),
    confetti,
    teams: rankedBy(view, scores).map(({ team, place }) => ({
      ...banner(view, team),
      place,
      result: isWonByRounds(book)
        ? t('scoreboard-rounds-won', { count: slide.rounds_won[team] })
        : t(slide.totals_estimate[team] ? 'scoreboard-haul-estimate' : 'points-amount', { points: slide.totals[team] }),
    })),
  };
}
