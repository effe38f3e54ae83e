// After the whistle: counting each team's cards, then confirming the round or reopening it.

import { since, stamp } from '../../game/clock.js';
import { hasJail, ranked, teamsOf } from '../../game/game.js';
import { roundPoints } from '../../game/headlines.js';
import { haulArguments, openCount, sendCount } from '../../panels/count.js';
import { t } from '../../ui/text.js';
import { awaitedDevices, isScoreboardOpen } from '../helpers/devices.js';
import { afterRollCall } from './roll-call.js';
import { step } from './step-button.js';

/** @import {ActionOf, Stamp, Team} from '../../game/types.js' */
/** @import {Choice, Question, Scene} from '../../shell/page.js' */
/** @import {Step} from './step-button.js' */

/** How long confirming is blocked after the score changes, so that nobody confirms a score that they have not read. */
const READING_MS = 1500;

/** The slide before it says why the round ended, which the room has known since the whistle. */
const RACE = /** @type {const} */ ({ type: 'show', screen: 'race', step: 1 });

/** @param {Scene['view']} view */
const hasEstimate = (view) => teamsOf(view).some((team) => view.scores?.[team].estimate);

/**
 * Whether confirming the round also starts its race. An estimate is not made much of, and the last round's result is for
 * the finale to show.
 * @param {Scene} scene
 */
const racesOnConfirming = (scene) =>
  isScoreboardOpen(scene) && scene.view.round < scene.view.rounds && !hasEstimate(scene.view);

/**
 * The choices for a command that may finish the game. If the scoreboard would then name the winner at once, a second
 * choice hides the scores.
 * @param {Scene} scene
 * @param {{plain: string, hiding: string, sent: string}} labels For each choice, and for the outbox.
 * @param {ActionOf<'confirm_round' | 'finish'>} command
 * @returns {Choice[]}
 */
export function finishingChoices(scene, labels, command) {
  const { round, rounds, options } = scene.view;
  const race = command.type === 'confirm_round' && racesOnConfirming(scene) ? [RACE] : [];
  const plain = { label: labels.plain, run: () => scene.send(labels.sent, command, ...race) };
  if (options.scores_hidden || (command.type !== 'finish' && round < rounds)) return [plain];
  const run = () => scene.send(labels.sent, { ...command, hide_scores: true });
  return [plain, { label: labels.hiding, tone: 'plain', run }];
}

/**
 * A sentence if the team's count is missing or not yet accepted.
 * @param {Scene} scene
 * @param {Team} team
 */
function countProblems({ view }, team) {
  const [sheet, { name }] = [view.counts?.[team], view.sides[team]];
  if (!sheet || view.options.cardless) return [];
  if (sheet.proposed) return [t('leader-count-not-accepted', { team: name })];
  return sheet.counted ? [] : [t('leader-count-missing', { team: name, jail: hasJail(view) })];
}

/**
 * The question is rebuilt at each paint, so it shows the current score. The command carries the score that was shown.
 * @returns {(scene: Scene) => Question | null}
 */
function confirmQuestion() {
  /** @type {{result: string, changed: Stamp | null} | null} */
  let shown = null;
  return (scene) => {
    const { view } = scene;
    const row = view.table.find(({ round }) => round === view.round);
    if (view.phase !== 'counting' || !row) return null;
    const result = JSON.stringify([row.points, row.ahead]);
    if (shown?.result !== result) shown = { result, changed: shown && stamp() };
    const { changed } = shown;
    const skipsCount = teamsOf(view).some((team) => row.estimate[team]);
    const points = [
      // A count covers whatever those phones still hold.
      ...(skipsCount || view.options.cardless ? awaitedDevices(scene) : []),
      ...teamsOf(view).flatMap((team) => countProblems(scene, team)),
      ...(view.review?.length ? [t('leader-review-open', { count: view.review.length })] : []),
    ];
    const { round, sides } = view;
    const figures = ranked(view, (team) => row.points[team]).map(({ team }) =>
      t('review-team-points', { team: sides[team].name, points: roundPoints(row, team) }),
    );
    const score = [
      `${figures.join(', ')}.`,
      ...(row.outright ? [t('leader-confirm-outright', { team: sides[row.outright].name })] : []),
    ];
    /** @type {ActionOf<'confirm_round'>} */
    const command = { type: 'confirm_round', expect: row.points, expect_winner: row.ahead };
    const how = skipsCount ? 'estimate' : points.length > 0 ? 'anyway' : 'plain';
    const title = skipsCount ? t('leader-skip-count-title') : t('leader-confirm-title', { round });
    const labels = {
      plain: t('leader-confirm', { how }),
      hiding: t('leader-confirm-hiding', { how }),
      sent: t('leader-sent-confirmed', { round }),
    };
    return {
      title: changed ? t('leader-confirm-changed') : title,
      text: [...(view.options.scores_hidden ? [] : score), t('leader-confirm-text')].join(' '),
      points,
      choices: finishingChoices(scene, labels, command).map((choice) => ({
        ...choice,
        blocked: changed !== null && since(changed) < READING_MS,
      })),
      cancel: t('leader-confirm-not-yet'),
    };
  };
}

/**
 * Whether the round goes to a team that is not ahead on points.
 * @param {Scene['view']} view
 */
function isWonAgainstPoints(view) {
  const row = view.table.find(({ round }) => round === view.round);
  const winner = row?.outright;
  if (!row || !winner) return false;
  return teamsOf(view).some((team) => team !== winner && row.points[team] >= row.points[winner]);
}

/**
 * A round that was counted, and leaves nothing to warn of or to choose, is confirmed with no question.
 * @param {Scene} scene
 */
function confirmRound(scene) {
  const question = confirmQuestion();
  const { points = [], choices = [] } = question(scene) ?? {};
  const isCounted = teamsOf(scene.view).every((team) => scene.view.counts?.[team]?.counted);
  const isPlain = points.length === 0 && !isWonAgainstPoints(scene.view);
  if (isCounted && isPlain && choices.length === 1) choices[0].run();
  else scene.ask(question);
}

/** @param {Scene} scene */
function reopen(scene) {
  const { round, enders = [], clock, counts } = scene.view;
  const effects = [
    ...(enders.length > 0 ? [t('leader-reopen-undoes')] : []),
    ...(teamsOf(scene.view).some((team) => counts?.[team]?.last_count) ? [t('leader-reopen-counts')] : []),
    clock.remaining_ms > 0 ? t('leader-reopen-runs') : t('leader-reopen-waits'),
  ];
  const run = () =>
    scene.send(t('leader-sent-reopened', { round }), {
      type: 'reopen_round',
      undo_ending: enders.length > 0,
      remaining_ms: clock.remaining_ms,
    });
  scene.ask({
    title: t('leader-reopen-title', { round }),
    text: effects.join(' '),
    choices: [{ label: t('leader-reopen'), run }],
  });
}

/**
 * A captain's count is accepted with one press, and can be checked with another.
 * @param {Scene} scene
 * @param {Team} team
 * @returns {(Step & {due: boolean})[]}
 */
function countSteps(scene, team) {
  const { view } = scene;
  const [{ proposed, counted, last_count: count } = {}, { name }] = [view.counts?.[team], view.sides[team]];
  const open = () => openCount(team);
  const hint = t('step-count-hint', { team: name, jail: hasJail(view) });
  if (!proposed || !count)
    return [{ ...step(t('leader-count', { team: name }), counted ? 'tick' : 'tally', open, hint), due: !counted }];
  const label = view.options.scores_hidden
    ? t('leader-count-accept-hidden', { team: name })
    : t('leader-count-accept', { team: name, ...haulArguments(scene, proposed) });
  return [
    { ...step(label, 'tick', () => sendCount(scene, team, count)), due: true },
    { ...step(t('leader-count-check', { team: name }), 'tally', open), due: false },
  ];
}

/**
 * @param {Scene} scene
 * @returns {Step[]} The next step first: reopening a round that ended by mistake, a count, or confirming.
 */
export function countingSteps(scene) {
  const { view } = scene;
  const counts = view.options.cardless ? [] : teamsOf(view).flatMap((team) => countSteps(scene, team));
  const ask = () => afterRollCall(scene, () => confirmRound(scene));
  const hint = racesOnConfirming(scene) ? t('step-confirm-race-hint') : '';
  const confirm = hasEstimate(view)
    ? step(t('leader-skip-count'), 'arrow', ask)
    : step(t('leader-confirm-round', { round: view.round }), 'tick', ask, hint);
  const again = step(t('leader-reopen'), 'undo', () => afterRollCall(scene, () => reopen(scene)));
  const endedByMistake = view.review?.some(({ kind }) => kind === 'ending_undone');
  const next = endedByMistake ? again : (counts.find((count) => count.due) ?? confirm);
  return [next, ...[...counts, confirm, again].filter((step) => step !== next)];
}
