// One round's totals, each traced to its reports, and the round's whole ledger.

import { banner, teamsOf } from '../game/game.js';
import { figure } from '../game/headlines.js';
import { pageState } from '../ui/state.js';
import { numeral, t } from '../ui/text.js';

/** @import {ReportLine, Trace} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

/** @type {{open: {round: number, seq: number, trace: Trace | null, problem: string} | null}} */
const ui = pageState('page', () => ({ open: null }));

/** @param {number} round */
export function openTrace(round) {
  ui.open = { round, seq: -1, trace: null, problem: '' };
}

/**
 * @param {Scene} scene
 * @param {ReportLine} line
 * @param {boolean} changeable
 */
export function reportRow(scene, line, changeable) {
  const { id, text, voided } = line;
  const restore = () => ({
    label: t('desk-restore'),
    full: t('desk-restore-report', { report: text }),
    press: () => scene.send(t('desk-restore-sent', { report: text }), { type: 'restore', report: id }),
  });
  const undo = () => ({
    label: t('action-undo'),
    full: t('desk-undo-report', { report: text }),
    press: () => scene.undo(t('frame-undone', { label: text }), id),
  });
  return { key: id, ...line, change: !changeable ? null : voided ? restore() : undo() };
}

/**
 * Fetches the open trace, and again whenever the game has changed, or the page is back in range after a failure.
 * @param {Scene} scene
 */
export async function prepareTrace({ view, session, inTouch }) {
  const state = ui.open;
  if (state?.problem && !inTouch) return void (state.seq = -1);
  if (!state || state.seq === view.seq) return;
  state.seq = view.seq;
  const reply = await session.request(`rounds/${state.round}`);
  // An answer that a later request has overtaken must not replace what that brings.
  if (state.seq !== view.seq && state.trace) return;
  Object.assign(state, reply.ok ? { trace: reply.body, problem: '' } : { problem: reply.error.message });
}

/** @param {Scene} scene */
export function traceSheet(scene) {
  const { view } = scene;
  const state = ui.open;
  if (!state) return null;
  const { trace } = state;
  return {
    title: t('desk-trace-title', { round: state.round }),
    problem: state.problem,
    teams: teamsOf(view).flatMap((team) =>
      trace
        ? {
            ...banner(view, team),
            points: figure(trace.totals[team].points, trace.totals[team].estimate),
            parts: trace.totals[team].parts.map(({ what, points, reports }) => ({
              what,
              points: numeral(points),
              reports: reports.map(({ when, by, text }) => ({
                when,
                text: t('desk-trace-line', { sender: by, report: text }),
              })),
            })),
          }
        : [],
    ),
    reports: trace?.reports.map((line) => reportRow(scene, line, !trace.confirmed || line.correction)) ?? [],
    late: trace?.late.map((line) => reportRow(scene, line, false)) ?? [],
    close: () => (ui.open = null),
  };
}
