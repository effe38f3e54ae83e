// The leader's one big button, and the smaller ones under it.

import { playingFor, TEAMS } from '../shared/game.js';
import { listed } from '../shared/text.js';
import { cardOrRank, plural } from '../shared/words.js';
import { closingChoices, countingSteps } from './closing.js';
import { openClock, openPlan } from './plan.js';
import { putUp } from './screen.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */
/** @typedef {{label: string, icon: string, press: () => unknown}} Step */

const COUNTDOWN_MINUTES = [1, 2, 3, 5];

/**
 * What a team must have done before the start.
 * @param {Scene} scene
 * @param {Team} id
 */
export function checklist({ view, book }, id) {
  if (view.floor) return [{ text: 'Pieces placed', done: view.floor.placed[id], wanting: 'has not placed its pieces' }];
  const team = view.teams?.[id];
  const playing = playingFor(view, id);
  const dealt = playing.filter((player) => player.card).length;
  const cards =
    playing.length === 0
      ? []
      : [
          {
            text: `${dealt} of ${playing.length} have a ${cardOrRank(view)}`,
            done: dealt === playing.length,
            wanting: '',
          },
          ...book.rulebook.cards
            .filter((card) => card.required)
            .map(({ id: card, name }) => ({
              text: `${name} dealt`,
              done: playing.some((player) => player.card === card),
              wanting: `has not dealt its ${name}`,
            })),
        ];
  const flag = { text: 'Flag hidden and checked', done: Boolean(team?.ready), wanting: 'has not had its flag checked' };
  return view.plan.flag_points === null ? cards : [...cards, flag];
}

/**
 * @param {Scene} scene
 * @param {number} [minutes]
 */
function start(scene, minutes = 0) {
  const { view } = scene;
  const label = minutes ? `Round ${view.round} starts in ${plural(minutes, 'minute')}` : `Round ${view.round} started`;
  const go = () => scene.send(label, { type: 'start_round', in_ms: minutes * 60_000, force: true });
  const points = TEAMS.flatMap((team) => {
    const wanting = checklist(scene, team)
      .filter((item) => !item.done && item.wanting)
      .map((item) => item.wanting);
    return wanting.length > 0 ? `${view.sides[team].name} ${listed(wanting)}.` : [];
  });
  if (points.length === 0) go();
  else
    scene.ask({
      title: 'Not everyone is ready',
      points,
      choices: [{ label: 'Start anyway', run: go }],
      cancel: 'Wait',
    });
}

/**
 * @param {Scene} scene
 * @param {(tab: string) => void} goTo
 * @returns {[Step, ...Step[]]} The next step first.
 */
export function steps(scene, goTo) {
  const { view } = scene;
  /** @type {(label: string, icon: string, press: () => unknown) => Step} */
  const step = (label, icon, press) => ({ label, icon, press });
  const sends = (/** @type {string} */ label, /** @type {string} */ type) => () => scene.send(label, { type });
  /** @type {(title: string, text: string, label: string, run: () => void) => () => void} */
  const asks = (title, text, label, run) => () => scene.ask({ title, text, choices: [{ label, tone: 'danger', run }] });

  const round = `round ${view.round}`;
  const callIn = step('Everyone in', 'people', sends('Everyone is called in', 'call_in'));
  const clock = step('Change clock', 'clock', () => openClock(scene));
  const end = step(
    'End the round',
    'whistle',
    asks(
      `End ${round} now?`,
      'Reports are still taken until you confirm it.',
      'End the round',
      sends('Round ended', 'end_round'),
    ),
  );
  const addRound = step('Add a round', 'plus', sends('A round was added', 'add_round'));
  const finish = () =>
    scene.ask({
      title: 'Finish the game here?',
      text: 'The rounds so far decide the winner.',
      choices: closingChoices(scene, 'Finish', 'Game finished', { type: 'finish' }),
    });
  const countdown = () =>
    scene.ask({
      title: 'Start after a countdown',
      text: 'Phones learn the time while they are in range, and start by themselves at the bases.',
      choices: COUNTDOWN_MINUTES.map((minutes) => ({
        label: `In ${plural(minutes, 'minute')}`,
        run: () => start(scene, minutes),
      })),
    });

  const finale = step('Show the finale', 'trophy', () => {
    putUp(scene, 'finale');
    goTo('screen');
  });

  if (view.floor) {
    const takeBack = step('Take back', 'undo', sends('Taken back', 'take_back'));
    const board = step(view.turn ? 'Move for a side' : 'Place for a side', 'arrow', () => goTo('field'));
    const draw = asks('End the game as a draw?', '', 'End as a draw', sends('Ended as a draw', 'end_round'));
    const again = step('Play again', 'play', sends('A new game', 'add_round'));
    const armies = asks(
      'Show both armies?',
      'After this, nothing can be taken back.',
      'Show them',
      sends('Armies shown', 'confirm_round'),
    );
    if (view.floor.armies_shown) return [again];
    if (view.phase === 'finished') return [step('Show both armies', 'eye', armies), again, takeBack];
    if (view.turn) return [board, takeBack, step('End as a draw', 'whistle', draw), callIn];
    return [step('Start the game', 'play', sends('Game started', 'start_round')), board];
  }
  switch (view.phase) {
    case 'running':
      return [end, step('Pause', 'pause', sends('Paused', 'pause')), clock, callIn];
    case 'paused':
      return [step('Resume', 'play', sends('Resumed', 'resume')), end, clock, callIn];
    case 'counting':
      return [...countingSteps(scene), { ...callIn, label: 'Count heads' }];
    case 'finished':
      return [finale, addRound, { ...callIn, label: 'Count heads' }];
    default:
      if (view.clock.starts_in_ms !== null) {
        return [
          step('Start now', 'play', () => start(scene)),
          step('Cancel the start', 'cross', sends('Start cancelled', 'cancel_start')),
          callIn,
        ];
      }
      return [
        step(`Start ${round}`, 'play', () => start(scene)),
        step('Start in…', 'clock', countdown),
        step('Change this round', 'sliders', openPlan),
        callIn,
        ...(view.round > 1 ? [step('Finish early', 'trophy', finish)] : []),
      ];
  }
}
