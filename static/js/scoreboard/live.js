// The scoreboard during play: the clock, the scores, the round table and the latest captures.

import { cardOf, emblemOf } from '../game/cards.js';
import { formatClock, nextRelease } from '../game/clock.js';
import {
  banner,
  hasJail,
  hasManyTeams,
  hasStarted,
  isWonByRounds,
  standings,
  teamsOf,
  winningSide,
} from '../game/game.js';
import { decidingFigure, figure, roundPoints, whoWon, whyEnded } from '../game/headlines.js';
import { signed, t } from '../ui/text.js';
import { advanceCounter, counterValue } from './counter.js';
import { rescueText } from './flash.js';
import { gridOfTeams } from './grid.js';

/** @import {Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

const LAST_MINUTE_MS = 60_000;
const LAST_SECONDS_MS = 10_000;
const TABLE_COLUMNS = 5;
const FEED_LINES = 3;
const UNKNOWN = '–';

/**
 * Whether a team's score for this round lacks what a base that is out of range knows.
 * @param {Scene} scene
 * @param {Team} team
 */
function isAwaited({ view, basesAway }, team) {
  const score = view.scores?.[team];
  return Boolean(score && basesAway.length > 0 && hasStarted(view) && (score.estimate || view.options.cardless));
}

/**
 * From a round's last whistle until the next one is counted down or started. A call to come in outranks the scores.
 * @param {Scene['view']} view
 */
function isBetweenRounds({ phase, round, clock, roll_call: call }) {
  if (call?.alarm) return false;
  return phase === 'setup' ? round > 1 && clock.starts_in_ms === null : phase === 'counting' || phase === 'finished';
}

/** @param {Scene} scene */
export function prepareLive({ view, repaint }) {
  const { scores } = view;
  if (scores) for (const team of teamsOf(view)) advanceCounter(team, scores[team].total, repaint);
}

/** @param {Scene} scene */
export function liveBoard(scene) {
  const { view } = scene;
  return {
    ...stage(scene),
    ...headCount(view),
    largest: isBetweenRounds(view) ? 'scores' : 'clock',
    awaited: teamsOf(view).some((team) => isAwaited(scene, team)),
    teams: standings(view, scene.book).map(({ team, place }) => ({ ...side(scene, team), place })),
    table: view.scores && !hasManyTeams(view) ? roundTable(scene) : null,
    feed: view.phase === 'finished' ? [] : feed(scene).slice(0, FEED_LINES + 1 - gridOfTeams(view).rows),
  };
}

/**
 * Newest first. A capture that a rescue brings back into sight is `old`, and does not arrive a second time.
 * @param {Scene} scene
 */
function feed({ view, book }) {
  const jail = hasJail(view);
  const lines = (view.feed ?? []).map(({ team, number, card, from, before_rescue: old = false }) => {
    const taken = card ? cardOf(book, card) : null;
    const capture = { team: view.sides[team].name, known: taken !== null, card: taken ?? { name: '' } };
    const named = { ...capture, player: from ?? '' };
    return {
      ...banner(view, team),
      key: `${view.round} ${team} ${number}`,
      old,
      verb: t('scoreboard-feed-takes', { jail }),
      insignia: taken ? emblemOf(taken) : jail ? 'lock' : 'card',
      text: from
        ? t(jail ? 'scoreboard-feed-named-prisoner' : 'scoreboard-feed-players-card', named)
        : t(jail ? 'scoreboard-feed-prisoner' : 'scoreboard-feed-card', capture),
      sentence: from
        ? t(jail ? 'scoreboard-feed-named-prisoner-taken' : 'scoreboard-feed-players-card-taken', named)
        : t(jail ? 'scoreboard-feed-prisoner-taken' : 'scoreboard-feed-card-taken', capture),
      points: taken ? signed(taken.points) : '',
    };
  });
  const { rescue } = view;
  if (!rescue) return lines;
  const line = {
    ...banner(view, rescue.team),
    key: `rescue ${rescue.at_ms}`,
    old: false,
    verb: t('scoreboard-feed-frees'),
    insignia: 'unlock',
    text: t('scoreboard-feed-freed', { all: rescue.all }),
    sentence: rescueText(view, rescue),
    points: '',
  };
  return [...lines.filter(({ old }) => !old), line, ...lines.filter(({ old }) => old)];
}

/**
 * A calm head count takes only the caption, and leaves the news above it.
 * @param {Scene['view']} view
 */
function headCount({ roll_call: call }) {
  if (!call || call.alarm) return {};
  const { present, expected } = call;
  const caption =
    expected > 0 ? t('scoreboard-head-count-progress', { present, expected }) : t('scoreboard-head-count');
  return { caption, icon: 'people' };
}

/**
 * The top half: the clock, or the news that takes its place.
 * @param {Scene} scene
 */
function stage({ view, book }) {
  const { remaining_ms: remaining, starts_in_ms: startsIn } = view.clock;
  const { cardless = false } = view.options;
  /**
   * @param {string} caption
   * @param {string} icon
   */
  const clock = (caption, icon, tone = 'plain') => ({
    clock: formatClock(startsIn ?? remaining),
    news: null,
    caption,
    icon,
    tone,
  });
  /**
   * @param {{text: string, icon: string, colour: string | null}} news
   * @param {string} caption
   */
  const news = (news, caption, tone = 'plain') => ({ clock: '', news, caption, icon: '', tone });

  if (view.roll_call?.alarm) {
    const { present, expected } = view.roll_call;
    return news(
      { text: t('scoreboard-come-in'), icon: 'people', colour: null },
      expected > 0 ? t('scoreboard-roll-call', { present, expected }) : '',
      'alarm',
    );
  }
  if (view.phase === 'finished') {
    if (!view.scores) return news({ text: t('scoreboard-drumroll'), icon: 'trophy', colour: null }, '');
    const colour = winningSide(view)?.colour ?? null;
    return news(
      { text: whoWon(view), icon: 'trophy', colour },
      t('scoreboard-after-rounds', { count: view.table.length }),
    );
  }
  if (view.phase === 'counting')
    return news(
      whyEnded(view, book),
      cardless ? t('scoreboard-come-back') : t('scoreboard-bring-cards', { jail: hasJail(view) }),
    );
  if (view.phase === 'paused') return clock(t('scoreboard-paused'), 'pause', 'paused');
  if (startsIn !== null) return clock(t('scoreboard-until-start'), 'whistle', 'low');
  if (view.phase === 'setup')
    return clock(
      view.plan.flag_points === null ? t('scoreboard-set-up', { cardless }) : t('scoreboard-set-up-flag', { cardless }),
      'flag',
      'paused',
    );

  const tone = remaining <= LAST_SECONDS_MS ? 'last' : remaining <= LAST_MINUTE_MS ? 'low' : 'plain';
  const next = nextRelease(view);
  const released = view.unlocked.map((id) => cardOf(book, id));
  const loose = released.length > 0 ? [t('scoreboard-in-play', { cards: released.map((card) => card.name) })] : [];
  const coming = next ? [t('scoreboard-card-due', { card: cardOf(book, next.card), time: formatClock(next.in) })] : [];
  const shown = next ? cardOf(book, next.card) : released[0];
  return clock([...loose, ...coming].join(' · '), shown ? emblemOf(shown) : '', tone);
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function side(scene, team) {
  const { view, book } = scene;
  const score = view.scores?.[team];
  const unconfirmed = !['setup', 'finished'].includes(view.phase);
  const won = isWonByRounds(book) ? [t('scoreboard-rounds-won', { count: score?.rounds_won ?? 0 })] : [];
  const basis = score?.estimate ? 'estimate' : view.options.cardless ? 'reported' : 'counted';
  const progress =
    view.round > 1
      ? t('scoreboard-gain', { gain: signed(score?.round ?? 0), basis })
      : t('scoreboard-basis', { basis });
  const flags = typeof score?.flags === 'number' ? [t('trace-flags', { flags: score.flags })] : [];
  const soFar = unconfirmed ? [...flags, progress] : [];
  if (!score) return { ...banner(view, team), total: '? ? ?', note: t('scoreboard-hidden') };
  if (typeof score.prisoners === 'number' && hasStarted(view)) {
    const standing = won[0] ?? t('points-amount', { points: score.total });
    return {
      ...banner(view, team),
      total: score.prisoners === 0 && isAwaited(scene, team) ? UNKNOWN : figure(score.prisoners, score.estimate),
      note: [t('scoreboard-prisoners-held', { count: score.prisoners }), standing].join(' · '),
    };
  }
  if (isWonByRounds(book) && !['running', 'paused'].includes(view.phase))
    return { ...banner(view, team), total: decidingFigure(view, book, team), note: t('scoreboard-rounds-won-label') };
  const uncounted = score.uncounted_rounds;
  const rounds = { rounds: uncounted.map(String), count: uncounted.length };
  const notCounted = uncounted.length > 0 && !unconfirmed ? [t('leader-uncounted', rounds)] : [];
  const isUnknown = view.round === 1 && score.total === 0 && isAwaited(scene, team);
  return {
    ...banner(view, team),
    total: isUnknown ? UNKNOWN : figure(counterValue(team), uncounted.length > 0),
    note: [...won, ...soFar, ...notCounted].join(' · '),
  };
}

/** @param {Scene} scene */
function roundTable(scene) {
  const { view } = scene;
  const rounds = view.phase === 'finished' ? view.table.length : view.rounds;
  const last = Math.min(rounds, Math.max(view.round, TABLE_COLUMNS));
  const numbers = Array.from({ length: Math.min(last, TABLE_COLUMNS) }, (_, back) => last - back).reverse();
  return {
    heads: [t('scoreboard-table-round'), ...numbers],
    rows: teamsOf(view).map((team) => ({
      ...banner(view, team),
      cells: numbers.map((number) => {
        const row = view.table.find(({ round }) => round === number);
        const isUnknown = number === view.round && row?.points[team] === 0 && isAwaited(scene, team);
        return {
          points: isUnknown ? UNKNOWN : row ? roundPoints(row, team) : '·',
          state: !row?.winner ? 'open' : row.winner === team ? 'won' : 'settled',
        };
      }),
    })),
  };
}
