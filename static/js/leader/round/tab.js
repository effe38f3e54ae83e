// The leader's first tab: the clock, the next step, and where the teams stand.

import { lastMove } from '../../floor/last-move.js';
import { cardOf } from '../../game/cards.js';
import { formatClock, roughly } from '../../game/clock.js';
import { isFlagCarried } from '../../game/flags.js';
import { banner, decisionsWaiting, hasManyTeams, isWonByRounds, standings, teamsOf } from '../../game/game.js';
import {
  decidingFigure,
  whoseMove,
  whoWon,
  whoWonOnFloor,
  whoWonSeries,
  whyEnded,
  whyFinished,
} from '../../game/headlines.js';
import { openList } from '../../shell/frame.js';
import { t } from '../../ui/text.js';
import { phonesLine } from '../helpers/devices.js';
import { goTo } from '../places.js';
import { cautionNotices } from '../rules/cautions.js';
import { checklist } from './getting-ready.js';
import { steps } from './next-steps.js';
import { ownLink } from './own-link.js';
import { rollCall } from './roll-call.js';
import { sideTasks } from './side-tasks.js';
import { standing } from './standing.js';

/** @import {Scene} from '../../shell/page.js' */

/** @param {Scene} scene */
export function roundPanel(scene) {
  const { view, book } = scene;
  const gettingReady = checklist(scene);
  const [next, ...others] = steps(scene);
  const finished = view.phase === 'finished';
  const phones = phonesLine(scene);
  return {
    checklist: gettingReady,
    isEarly: gettingReady !== null,
    manyTeams: hasManyTeams(view),
    scores: standings(view, book).map(({ team }) => ({
      ...banner(view, team),
      // Hidden here too, since this screen may be on the projector.
      total: view.options.scores_hidden ? '?' : decidingFigure(view, book, team),
    })),
    hasScores: !gettingReady && !view.floor,
    // Out of range this page might not open again, and a demo has its own way back.
    toGames: scene.inTouch && !view.options.demo,
    ownLink: ownLink(scene),
    title: gettingReady ? t('ready-at-the-hall') : title(scene),
    clock:
      gettingReady || finished || view.floor ? '' : formatClock(view.clock.starts_in_ms ?? view.clock.remaining_ms),
    result: gettingReady ? '' : result(scene),
    series: whoWonSeries(view),
    caption: caption(scene),
    plan: gettingReady ? [] : planLines(scene),
    next,
    others,
    hasHint: view.phase !== 'running' && view.phase !== 'paused',
    stopped: view.interruption?.stopped && ['setup', 'paused'].includes(view.phase) ? interruption(scene) : null,
    interruption: view.interruption?.stopped ? null : interruption(scene),
    rollCall: rollCall(scene),
    cautions: cautionNotices(scene),
    teams: teamsOf(view)
      .map((team) => standing(scene, team))
      .filter(({ note, stale, checks }) => note || stale || checks.length > 0),
    sideTasks: sideTasks(scene),
    phones: phones && { ...phones, press: scene.inTouch ? () => goTo('helpers') : openList },
    review: decisionsWaiting(view)
      ? { label: t('leader-review', { count: decisionsWaiting(view) }), press: () => goTo('score') }
      : null,
    toScreen: () => goTo('screen'),
    toScore: view.floor ? null : () => goTo('score'),
  };
}

/** @param {Scene} scene */
function title({ view: { phase, floor, round, rounds } }) {
  if (phase === 'finished') return t('leader-game-over');
  return floor ? t('game-numbered', { round }) : t('round-of-rounds', { round, rounds });
}

/** @param {Scene} scene */
function result({ view }) {
  if (view.floor) return view.floor.finish ? whoWonOnFloor(view) : whoseMove(view);
  if (view.phase === 'finished') return view.options.scores_hidden ? t('leader-ready-to-reveal') : whoWon(view);
  return '';
}

/** @param {Scene} scene */
function caption({ view, book }) {
  if (view.floor) return view.floor.finish ? whyFinished(view) : (lastMove(view, book)?.call ?? '');
  if (view.phase === 'finished') return t('leader-after-rounds', { count: view.table.length });
  if (view.phase === 'counting' && view.ended_by !== 'leader') return whyEnded(view, book).text;
  if (view.phase === 'paused') return t('leader-paused');
  if (view.clock.starts_in_ms !== null) return t('leader-until-start');
  return isWonByRounds(book) ? t('desk-rounds-won') : '';
}

/**
 * What the flag is worth in this round, and when each surprise card comes.
 * @param {Scene} scene
 */
function planLines({ view, book }) {
  if (view.floor || view.phase === 'counting' || view.phase === 'finished') return [];
  const { flag_points: points = null } = view.plan;
  const flag =
    points === null
      ? []
      : [
          points === 0 && book.rulebook.flag_wins
            ? t('leader-flag-wins', { carried: isFlagCarried(book) })
            : t('leader-flag-worth', { points }),
        ];
  const late = view.plan.late_cards.map(({ card: id, at_remaining_ms: at }) => {
    const card = cardOf(book, id);
    if (view.unlocked.includes(id)) return t('leader-card-released', { card });
    return at >= view.plan.length_ms
      ? t('leader-card-from-start', { card })
      : t('leader-card-due', { card, time: formatClock(at) });
  });
  return [...flag, ...late];
}

/** @param {Scene} scene */
function interruption(scene) {
  const { interruption: notice, phase } = scene.view;
  if (!notice) return null;
  const cause =
    typeof notice.gap_ms === 'number'
      ? t('leader-interrupted-gap', { time: roughly(notice.gap_ms) })
      : t('leader-interrupted-date');
  const stopped = phase === 'setup' ? t('leader-interrupted-countdown') : t('leader-interrupted-paused');
  return {
    text: `${cause} ${notice.stopped ? stopped : t('leader-interrupted-harmless')}`,
    dismiss: () => scene.send(t('leader-sent-notice-read'), { type: 'dismiss', item: 'interruption' }),
  };
}
