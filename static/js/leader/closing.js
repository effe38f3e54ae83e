// After the whistle: counting each team's cards, then confirming the round or reopening it.

import { openCount } from '../panels/count.js';
import { since, stamp } from '../shared/clock.js';
import { TEAMS } from '../shared/game.js';
import { numeral } from '../shared/text.js';
import { plural } from '../shared/words.js';
import { awaitedDevices } from './devices.js';

/** @import {Choice, Question, Scene} from '../shared/page.js' */
/** @import {Action, Stamp, Team} from '../shared/types.js' */
/** @import {Step} from './steps.js' */

/** A score that changes under a finger must be read before it can be confirmed. */
const READING_MS = 1500;

/**
 * The choices for a command that may finish the game, when the scoreboard would name the winner at once.
 * @param {Scene} scene
 * @param {string} label
 * @param {string} done
 * @param {Action} command
 * @returns {Choice[]}
 */
export function closingChoices(scene, label, done, command) {
  const { round, rounds, options } = scene.view;
  const plain = { label, run: () => scene.send(done, command) };
  if (options.scores_hidden || (command.type !== 'finish' && round < rounds)) return [plain];
  const run = () => scene.send(done, { ...command, hide_scores: true });
  return [plain, { label: `${label}, and save the winner for the finale`, tone: 'plain', run }];
}

/**
 * What is wanting in a team's count, if anything.
 * @param {Scene} scene
 * @param {Team} team
 */
function countWanting({ view }, team) {
  const [sheet, { name }] = [view.counts?.[team], view.sides[team]];
  if (!sheet || view.options.cardless) return [];
  if (sheet.proposed) return [`The count from ${name} has not been accepted.`];
  return sheet.counted ? [] : [`The cards that ${name} took have not been counted, so its score is an estimate.`];
}

/**
 * It is asked afresh at each paint, and the command carries the score that was shown.
 * @param {string[]} awaited The phones that have not been heard from.
 * @returns {(scene: Scene) => Question | null}
 */
function confirmQuestion(awaited) {
  /** @type {{result: string, changed: Stamp | null} | null} */
  let shown = null;
  return (scene) => {
    const { view } = scene;
    const row = view.table.find(({ round }) => round === view.round);
    if (view.phase !== 'counting' || !row) return null;
    const result = JSON.stringify([row.points, row.ahead]);
    if (shown?.result !== result) shown = { result, changed: shown && stamp() };
    const { changed } = shown;
    const points = [
      ...awaited,
      ...TEAMS.flatMap((team) => countWanting(scene, team)),
      ...(view.review?.length ? [`The review list has ${plural(view.review.length, 'item')} on it.`] : []),
    ];
    const score = TEAMS.map((team) => `${view.sides[team].name} ${numeral(row.points[team])}`).join(', ');
    const outright = row.outright ? ` ${view.sides[row.outright].name} wins the round outright.` : '';
    const command = { type: 'confirm_round', expect: row.points, expect_winner: row.ahead };
    const label = points.length > 0 ? 'Confirm anyway' : 'Confirm';
    return {
      title: changed ? 'The score has just changed' : `Confirm round ${view.round}?`,
      text: `${view.options.scores_hidden ? '' : `${score}.${outright} `}After this, only an adjustment can change the score.`,
      points,
      choices: closingChoices(scene, label, `Round ${view.round} confirmed`, command).map((choice) => ({
        ...choice,
        blocked: changed !== null && since(changed) < READING_MS,
      })),
      cancel: 'Not yet',
    };
  };
}

/** @param {Scene} scene */
function reopen(scene) {
  const { round, enders = [], clock, counts } = scene.view;
  const undone = enders.length > 0 ? 'The flag or capture that ended it is undone. ' : '';
  const setAside = TEAMS.some((team) => counts?.[team]?.last_count) ? 'The counts are set aside. ' : '';
  const run = () => scene.send(`Round ${round} reopened`, { type: 'reopen_round', undo_ending: enders.length > 0 });
  scene.ask({
    title: `Reopen round ${round}?`,
    text: `${undone}${setAside}${clock.remaining_ms > 0 ? 'The clock runs on from where it stopped.' : 'It waits, paused, for you to add time.'}`,
    choices: [{ label: 'Reopen', run }],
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
      label: sheet?.proposed ? `Check the count from ${name}` : `Count for ${name}`,
      icon: 'tally',
      press: () => openCount(scene, team),
      due: Boolean(sheet?.proposed || !sheet?.counted),
    };
  });
  const confirm = {
    label: `Confirm round ${view.round}`,
    icon: 'tick',
    press: async () => scene.ask(confirmQuestion(await awaitedDevices(scene))),
  };
  const again = { label: 'Reopen', icon: 'undo', press: () => reopen(scene) };
  const remedies = (view.review ?? []).flatMap((item) => item.remedies);
  const endedByMistake = remedies.some(({ commands }) => commands[0].type === 'reopen_round');
  const next = endedByMistake ? again : (counts.find((count) => count.due) ?? confirm);
  return [next, ...[...counts, confirm, again].filter((step) => step !== next)];
}
