// The scorekeeper's desk: the review list, the counts, the round table, and every report as it comes.

import { banner, hasManyTeams, hasStarted, ifInGame, isWonByRounds, standings, teamsOf } from '../game/game.js';
import { areRoundsWonEstimated, figure, roundPoints } from '../game/headlines.js';
import { openPrint, saveResults } from '../shell/files.js';
import { pageState } from '../ui/state.js';
import { signed, t } from '../ui/text.js';
import { haulArguments, openCount, sendCount } from './count.js';
import { askForRecount } from './recount.js';
import { openTrace, prepareTrace, reportRow, traceSheet } from './trace.js';

/** @import {CountSheet, ReportLine, ReviewItem, Team} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** @type {{adjusting: {team: Team, round: number} | null, reports: ReportLine[], review: ReviewItem[]}} */
const ui = pageState('page', () => ({ adjusting: null, reports: [], review: [] }));

const HOLD_ROWS_MS = 1500;
/** When a pointer last moved over each list. */
const pointedAt = { reports: -Infinity, review: -Infinity };
for (const event of ['pointermove', 'pointerdown']) {
  addEventListener(event, ({ target }) => {
    const list = target instanceof Element && target.closest('[data-still]')?.getAttribute('data-still');
    if (list === 'reports' || list === 'review') pointedAt[list] = performance.now();
  });
}

/**
 * Keeps a list's rows in their places while a pointer moves over it, so that a click cannot hit the wrong row.
 * @template {{id: string}} T
 * @param {'reports' | 'review'} list
 * @param {T[]} shown
 * @param {T[]} latest
 */
function holdRows(list, shown, latest) {
  if (performance.now() - pointedAt[list] > HOLD_ROWS_MS || shown.length === 0) return latest;
  return shown.map((row) => latest.find(({ id }) => id === row.id) ?? row);
}

/** @param {Scene} scene */
export function prepareDesk(scene) {
  ui.reports = holdRows('reports', ui.reports, scene.view.reports ?? []);
  ui.review = holdRows('review', ui.review, scene.view.review ?? []);
  prepareTrace(scene);
}

/** @param {Scene} scene */
export function deskPanel(scene) {
  const { view } = scene;
  const open = view.review ?? [];
  return {
    review: ui.review.map(({ id, sentence, details, remedies }) => ({
      key: id,
      text: sentence,
      lines: details,
      settled: !open.some((item) => item.id === id),
      remedies: remedies.map(({ label, effect, commands }, place) => ({
        label,
        effect: place < remedies.length - 1 ? effect : '',
        tone: place < remedies.length - 1 ? 'go' : 'plain',
        press: () => scene.send(label, ...commands),
      })),
    })),
    reviewCount: open.length,
    allClear: ui.review.length === 0,
    teams: teamsOf(view).map((team) => teamCard(scene, team)),
    table: roundTable(scene),
    recount: askForRecount(scene),
    reports: ui.reports.map((line) => reportRow(scene, line, view.phase !== 'finished' || line.correction)),
    noReports: ui.reports.length === 0,
    printReport: () => openPrint(scene, 'report'),
    saveResults: () => saveResults(scene),
    allReports: () => openTrace(Math.max(1, Math.min(view.round, view.rounds))),
    adjust: adjustSheet(scene),
    trace: traceSheet(scene),
  };
}

/** @type {(view: Scene['view'], team: Team) => string} */
const totalOf = ({ scores }, team) =>
  figure(scores?.[team].total ?? 0, Boolean(scores?.[team].uncounted_rounds.length));

/**
 * What a team's points in this round rest on.
 * @param {Scene['view']} view
 * @param {Team} team
 * @param {CountSheet} sheet
 */
function basisOf({ phase, scores }, team, { counted, waiting }) {
  if (phase === 'finished') return t('desk-total');
  if (counted) return waiting ? t('desk-counted-unsent') : t('desk-counted');
  return scores?.[team].estimate ? t('desk-estimate') : t('desk-so-far');
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function teamCard(scene, team) {
  const { view } = scene;
  const sheet = /** @type {Record<Team, CountSheet>} */ (view.counts)[team];
  const { reported, proposed, counted, last_count: lastCount } = sheet;
  const score = view.scores?.[team];
  const finished = view.phase === 'finished';
  const justPlayed = view.table.filter((row) => row.ended_by).pop()?.round;
  return {
    ...banner(view, team),
    points: finished ? totalOf(view, team) : figure(score?.round ?? 0, Boolean(score?.estimate)),
    basis: basisOf(view, team, sheet),
    source: finished ? '' : t('haul-summary', haulArguments(scene, counted ?? reported)),
    awaitsCaptain: view.phase === 'counting' || (Boolean(proposed) && hasStarted(view)),
    captain: proposed
      ? t('desk-proposal', haulArguments(scene, proposed))
      : sheet.turned_down
        ? t('desk-proposal-turned-down')
        : t('desk-no-proposal'),
    accept: proposed && lastCount ? () => sendCount(scene, team, lastCount) : null,
    noCount: !hasStarted(view),
    count: () => openCount(team),
    adjust: () => (ui.adjusting = { team, round: hasStarted(view) ? view.round : (justPlayed ?? view.round) }),
  };
}

/** @param {Scene} scene */
function roundTable({ view, book }) {
  const byRounds = isWonByRounds(book);
  const teams = standings(view, book).map(({ team }) => team);
  return {
    many: hasManyTeams(view),
    // With many teams the table may scroll sideways, which the keyboard must be able to do too.
    tabStop: hasManyTeams(view) ? 0 : null,
    teams: teams.map((team) => ({
      ...banner(view, team),
      total: totalOf(view, team),
      won: figure(view.scores?.[team].rounds_won ?? 0, areRoundsWonEstimated(view)),
    })),
    byRounds,
    estimateKey: t('headlines-estimate-key'),
    hasEstimates: view.table.some((row) => teamsOf(view).some((team) => row.estimate[team])),
    rows: view.table.map((row) => ({
      key: row.round,
      name: t('round-numbered', { round: row.round }),
      note: row.winner ? '' : t('desk-round-unfinished'),
      cells: teams.map((team) => ({ points: roundPoints(row, team), won: row.winner === team })),
      trace: () => openTrace(row.round),
    })),
  };
}

/** @param {Scene} scene */
function adjustSheet(scene) {
  const { view } = scene;
  const state = ui.adjusting;
  if (!state || !ifInGame(view, state.team)) return null;
  const { name } = view.sides[state.team];
  return {
    title: t('desk-adjust-title', { team: name }),
    round: state.round,
    rounds: Array.from({ length: Math.max(1, Math.min(view.round, view.rounds)) }, (_, index) => ({
      number: index + 1,
      label: t('round-numbered', { round: index + 1 }),
    })),
    /** @param {Record<string, string>} fields */
    save({ points, sign, reason, round }) {
      const change = Number(points) * (sign === 'minus' ? -1 : 1);
      const label = t('desk-adjust-sent', { points: signed(change), team: name, reason });
      scene.send(label, { type: 'adjust', team: state.team, points: change, reason, round: Number(round) });
      ui.adjusting = null;
    },
    close: () => (ui.adjusting = null),
  };
}
