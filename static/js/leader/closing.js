// After the whistle: counting each team's cards, then confirming the round or reopening it.

import { openCount } from '../panels/count.js';
import { since, stamp } from '../shared/clock.js';
import { hasJail, TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';
import { awaitedDevices } from './devices.js';
import { afterRollCall } from './roll-call.js';
import { inRangeOnly, outOfRange, step } from './step.js';

/** @import {Choice, Question, Scene} from '../shared/page.js' */
/** @import {ActionOf, Stamp, Team} from '../shared/types.js' */
/** @import {Step} from './step.js' */

/** How long confirming is blocked after the score changes, so that nobody confirms a score that they have not read. */
const READING_MS = 1500;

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
  const plain = { label: labels.plain, run: () => scene.send(labels.sent, command) };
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
 * The score on screen is the server's, and lacks what this phone's waiting whistles will do to it.
 * @param {Scene} scene
 */
const canConfirm = (scene) => scene.inTouch && !scene.whistlesWaiting;

/**
 * The question is rebuilt at each paint, so it shows the current score. The command carries the score that was shown.
 * It opens at once, and is blocked until the server has said which phones it has not heard from.
 * @param {Promise<string[]>} awaiting A sentence for each of those.
 * @returns {(scene: Scene) => Question | null}
 */
function confirmQuestion(awaiting) {
  /** @type {string[] | null} */
  let awaited = null;
  awaiting.then((sentences) => (awaited = sentences));
  /** @type {{result: string, changed: Stamp | null} | null} */
  let shown = null;
  return (scene) => {
    const { view } = scene;
    const row = view.table.find(({ round }) => round === view.round);
    if (view.phase !== 'counting' || !row) return null;
    if (!canConfirm(scene)) return outOfRange();
    const result = JSON.stringify([row.points, row.ahead]);
    if (shown?.result !== result) shown = { result, changed: shown && stamp() };
    const { changed } = shown;
    const points = [
      ...(awaited ?? []),
      ...TEAMS.flatMap((team) => countProblems(scene, team)),
      ...(view.review?.length ? [t('leader-review-open', { count: view.review.length })] : []),
    ];
    const { round, sides } = view;
    const score = [
      t('leader-confirm-score', {
        red: sides.red.name,
        red_points: row.points.red,
        blue: sides.blue.name,
        blue_points: row.points.blue,
      }),
      ...(row.outright ? [t('leader-confirm-outright', { team: sides[row.outright].name })] : []),
    ];
    /** @type {ActionOf<'confirm_round'>} */
    const command = { type: 'confirm_round', expect: row.points, expect_winner: row.ahead };
    const anyway = points.length > 0;
    const labels = {
      plain: t('leader-confirm', { anyway }),
      hiding: t('leader-confirm-hiding', { anyway }),
      sent: t('leader-sent-confirmed', { round }),
    };
    return {
      title: changed ? t('leader-confirm-changed') : t('leader-confirm-title', { round }),
      text: [...(view.options.scores_hidden ? [] : score), t('leader-confirm-text')].join(' '),
      points,
      choices: finishingChoices(scene, labels, command).map((choice) => ({
        ...choice,
        blocked: awaited === null || (changed !== null && since(changed) < READING_MS),
      })),
      cancel: t('leader-confirm-not-yet'),
    };
  };
}

/** @param {Scene} scene */
function reopen(scene) {
  const { round, enders = [], clock, counts } = scene.view;
  const effects = [
    ...(enders.length > 0 ? [t('leader-reopen-undoes')] : []),
    ...(TEAMS.some((team) => counts?.[team]?.last_count) ? [t('leader-reopen-counts')] : []),
    clock.remaining_ms > 0 ? t('leader-reopen-runs') : t('leader-reopen-waits'),
  ];
  const run = () =>
    scene.send(t('leader-sent-reopened', { round }), { type: 'reopen_round', undo_ending: enders.length > 0 });
  scene.ask({
    title: t('leader-reopen-title', { round }),
    text: effects.join(' '),
    choices: [{ label: t('leader-reopen'), run }],
  });
}

/**
 * @param {Scene} scene
 * @returns {[Step, ...Step[]]} The next step first: reopening a round that ended by mistake, a count, or confirming.
 */
export function countingSteps(scene) {
  const { view } = scene;
  const counts = (view.options.cardless ? [] : TEAMS).map((team) => {
    const [sheet, { name }] = [view.counts?.[team], view.sides[team]];
    return {
      label: sheet?.proposed ? t('leader-count-check', { team: name }) : t('leader-count', { team: name }),
      icon: 'tally',
      press: () => openCount(scene, team),
      due: Boolean(sheet?.proposed || !sheet?.counted),
    };
  });
  const confirm = canConfirm(scene)
    ? step(t('leader-confirm-round', { round: view.round }), 'tick', () =>
        afterRollCall(scene, () => scene.ask(confirmQuestion(awaitedDevices(scene)))),
      )
    : step(t('leader-confirm-later'), 'lock', () => scene.ask(outOfRange()));
  const again = inRangeOnly(
    scene,
    step(t('leader-reopen'), 'undo', () => afterRollCall(scene, () => reopen(scene))),
  );
  const remedies = (view.review ?? []).flatMap((item) => item.remedies);
  const endedByMistake = remedies.some(({ commands }) => commands[0].type === 'reopen_round');
  const next = endedByMistake ? again : (counts.find((count) => count.due) ?? confirm);
  return [next, ...[...counts, confirm, again].filter((step) => step !== next)];
}
