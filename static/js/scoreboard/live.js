// The scoreboard during play: the clock, the scores, the round table and the latest captures.

import { cardOf } from '../shared/cards.js';
import { face, nextRelease } from '../shared/clock.js';
import { banner, TEAMS, winningSide } from '../shared/game.js';
import { roundPoints, whoWon, whyEnded } from '../shared/headlines.js';
import { listed, numeral } from '../shared/text.js';
import { cardOrRank, plural } from '../shared/words.js';
import { counted } from './counter.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */

const LAST_MINUTE_MS = 60_000;
const LAST_SECONDS_MS = 10_000;
const TABLE_COLUMNS = 5;
const FEED_LINES = 3;

/** @param {Scene} scene */
export function liveBoard(scene) {
  const { view, book } = scene;
  const feed = view.phase === 'finished' ? [] : (view.feed ?? []).slice(0, FEED_LINES);
  return {
    ...stage(scene),
    teams: TEAMS.map((team) => side(scene, team)),
    table: view.scores ? roundTable(scene) : null,
    feed: feed.map(({ team, number, card, from }) => {
      const taken = card ? cardOf(book, card) : null;
      return {
        ...banner(view, team),
        key: `${view.round} ${team} ${number}`,
        insignia: taken?.insignia ?? 'card',
        text: from ? `${from}’s ${taken?.name ?? 'card'}` : (taken?.name ?? 'A card'),
        points: taken ? `+${numeral(taken.points)}` : '',
      };
    }),
  };
}

/**
 * The top half: the clock, or the news that takes its place.
 * @param {Scene} scene
 */
function stage({ view, book }) {
  const { remaining_ms: remaining, starts_in_ms: startsIn } = view.clock;
  /** @type {(caption: string, icon: string, tone?: string) => object} */
  const clock = (caption, icon, tone = 'plain') => ({
    clock: face(startsIn ?? remaining),
    news: null,
    caption,
    icon,
    tone,
  });
  /** @type {(news: {text: string, icon: string, colour: string | null}, caption: string, tone?: string) => object} */
  const news = (news, caption, tone = 'plain') => ({ clock: '', news, caption, icon: '', tone });

  if (view.roll_call) {
    const { present, expected } = view.roll_call;
    return news(
      { text: 'Everyone come in', icon: 'people', colour: null },
      expected > 0 ? `${present} of ${expected} are in` : '',
      'alarm',
    );
  }
  if (view.phase === 'finished') {
    if (!view.scores) return news({ text: 'And the winner is…', icon: 'trophy', colour: null }, '');
    const colour = winningSide(view)?.colour ?? null;
    return news({ text: whoWon(view), icon: 'trophy', colour }, `After ${plural(view.table.length, 'round')}`);
  }
  if (view.phase === 'counting')
    return news(whyEnded(view, book), view.options.cardless ? 'Come back to the hall' : 'Bring in every card you took');
  if (view.phase === 'paused') return clock('Paused', 'pause', 'paused');
  if (startsIn !== null) return clock('Until the start: get to your base', 'whistle', 'low');
  if (view.phase === 'setup')
    return clock(
      `Get your ${cardOrRank(view)}${view.plan.flag_points === null ? ' from your captain' : ', and hide your flag'}`,
      'flag',
      'paused',
    );

  const tone = remaining <= LAST_SECONDS_MS ? 'last' : remaining <= LAST_MINUTE_MS ? 'low' : 'plain';
  const next = nextRelease(view);
  const released = view.unlocked.map((id) => cardOf(book, id));
  const loose = released.length > 0 ? [`${listed(released.map((card) => card.name))} in play`] : [];
  const coming = next ? [`${cardOf(book, next.card).name} in ${face(next.in)}`] : [];
  return clock([...loose, ...coming].join(' · '), (next ? cardOf(book, next.card) : released[0])?.insignia ?? '', tone);
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function side({ view, book, repaint }, team) {
  const score = view.scores?.[team];
  const unconfirmed = !['setup', 'finished'].includes(view.phase);
  const won = book.rulebook.winner === 'rounds_won' ? [`${plural(score?.rounds_won ?? 0, 'round')} won`] : [];
  const gain = view.round > 1 ? `+${numeral(score?.round ?? 0)} `.replace('+−', '−') : '';
  const basis = score?.estimate ? 'estimate' : view.options.cardless ? 'so far' : 'counted';
  const soFar = unconfirmed ? [`${gain}${basis}`] : [];
  return {
    ...banner(view, team),
    total: score ? numeral(counted(team, score.total, repaint)) : '? ? ?',
    note: score ? [...won, ...soFar].join(' · ') : 'Hidden until the reveal',
  };
}

/** @param {Scene} scene */
function roundTable({ view }) {
  const rounds = view.phase === 'finished' ? view.table.length : view.rounds;
  const last = Math.min(rounds, Math.max(view.round, TABLE_COLUMNS));
  const numbers = Array.from({ length: Math.min(last, TABLE_COLUMNS) }, (_, back) => last - back).reverse();
  return {
    heads: ['Round', ...numbers],
    rows: TEAMS.map((team) => ({
      ...banner(view, team),
      cells: numbers.map((number) => {
        const row = view.table.find(({ round }) => round === number);
        return {
          points: row ? roundPoints(view, row, team) : '·',
          state: !row?.winner ? 'open' : row.winner === team ? 'won' : 'settled',
        };
      }),
    })),
  };
}
