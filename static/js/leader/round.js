// The leader's first tab: the clock, the next step, and where both teams stand.

import { lastMove } from '../floor/board.js';
import { cardOf } from '../shared/cards.js';
import { face, roughly } from '../shared/clock.js';
import { banner, playingFor, TEAMS } from '../shared/game.js';
import { whoseMove, whoWon, whyEnded, whyFinished } from '../shared/headlines.js';
import { listed, numeral } from '../shared/text.js';
import { plural } from '../shared/words.js';
import { deviceRows } from './devices.js';
import { sideTasks } from './side-tasks.js';
import { checklist, steps } from './steps.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */

/**
 * @param {Scene} scene
 * @param {(tab: string) => void} goTo
 */
export function roundPanel(scene, goTo) {
  const { view } = scene;
  const [next, ...others] = steps(scene, goTo);
  const finished = view.phase === 'finished';
  return {
    game: view.name,
    title: finished ? 'Game over' : view.floor ? `Game ${view.round}` : `Round ${view.round} of ${view.rounds}`,
    clock: finished || view.floor ? '' : face(view.clock.starts_in_ms ?? view.clock.remaining_ms),
    result: result(scene),
    caption: caption(scene),
    next,
    others: others.filter((step) => !(view.roll_call && step.icon === 'people')),
    interruption: interruption(scene),
    rollCall: rollCall(scene),
    teams: TEAMS.map((team) => standing(scene, team)),
    sideTasks: sideTasks(scene, goTo),
    awaited: awaited(scene, goTo),
    review: view.review?.length
      ? { label: `${plural(view.review.length, 'item')} to look at`, press: () => goTo('score') }
      : null,
  };
}

/** @param {Scene} scene */
function result({ view }) {
  if (view.phase === 'finished') return view.options.scores_hidden ? 'Ready to reveal' : whoWon(view);
  return view.floor ? whoseMove(view) : '';
}

/** @param {Scene} scene */
function caption({ view, book }) {
  if (view.floor) return view.floor.finish ? whyFinished(view) : (lastMove(view, book)?.call ?? '');
  if (view.phase === 'finished') return `After ${plural(view.table.length, 'round')}`;
  if (view.phase === 'counting') return whyEnded(view, book).text;
  if (view.phase === 'paused') return 'Paused';
  if (view.clock.starts_in_ms !== null) return 'Until the start';
  const flag = view.plan.flag_points === null ? [] : [`Flag ${numeral(view.plan.flag_points)}`];
  const late = view.plan.late_cards.map(
    ({ card, at_remaining_ms: at }) =>
      `${cardOf(book, card).name} ${view.unlocked.includes(card) ? 'released' : `at ${face(at)}`}`,
  );
  return [...flag, ...late].join(' · ');
}

/**
 * @param {Scene} scene
 * @param {Team} id
 */
function standing(scene, id) {
  const { view, book } = scene;
  const score = view.scores?.[id];
  const inSetup = view.phase === 'setup';
  const playing = playingFor(view, id).length;
  const won = book.rulebook.winner === 'rounds_won' ? [`${plural(score?.rounds_won ?? 0, 'round')} won`] : [];
  const thisRound =
    inSetup || view.phase === 'finished'
      ? []
      : [`${numeral(score?.round ?? 0)} this round${score?.estimate ? ' (estimate)' : ''}`];
  const lost =
    view.floor &&
    `${plural(score?.rounds_won ?? 0, 'game')} won · ${plural(view.floor.fallen[id].length, 'piece')} lost`;
  // This screen may be on the projector.
  const hidden = view.options.scores_hidden;
  return {
    ...banner(view, id),
    total: hidden || view.floor ? '' : numeral(score?.total ?? 0),
    note:
      lost ||
      [...(playing ? [plural(playing, 'player')] : []), ...(hidden ? ['Score hidden'] : [...won, ...thisRound])].join(
        ' · ',
      ),
    checks: inSetup
      ? checklist(scene, id).map(({ text, done }) => ({
          text,
          done,
          icon: done ? 'tick' : 'blank',
          state: done ? 'Done' : 'To do',
        }))
      : [],
    checkFlag:
      inSetup && view.plan.flag_points !== null
        ? {
            done: Boolean(view.teams?.[id]?.ready),
            press: () => scene.send(`The flag of ${view.sides[id].name} is checked`, { type: 'ready', team: id }),
          }
        : null,
  };
}

/** @param {Scene} scene */
function interruption(scene) {
  const { interruption: notice, phase } = scene.view;
  if (!notice) return null;
  const cause =
    notice.gap_ms === null
      ? 'The server restarted with its date set back.'
      : `The server was off or asleep for ${roughly(notice.gap_ms)}.`;
  const stopped =
    phase === 'setup'
      ? 'The countdown was cancelled.'
      : 'The round is paused where it was last seen. Resume it, change the clock, or end it.';
  return {
    text: `${cause} ${notice.stopped ? stopped : 'The clock carried on, and nothing was lost.'}`,
    dismiss: () => scene.send('Notice read', { type: 'dismiss', item: 'interruption' }),
  };
}

/** @param {Scene} scene */
function rollCall(scene) {
  const { view } = scene;
  if (!view.roll_call) return null;
  const teams = TEAMS.map((team) => ({
    ...banner(view, team),
    players: (view.teams?.[team]?.players ?? [])
      .filter((player) => player.status !== 'gone_home')
      .map(({ id, name, present }) => ({
        key: id,
        name,
        present: Boolean(present),
        icon: present ? 'tick' : 'blank',
        press: () =>
          scene.send(`${name} is ${present ? 'not in yet' : 'in'}`, {
            type: 'mark_present',
            player: id,
            present: !present,
          }),
      })),
  }));
  const players = teams.flatMap((team) => team.players);
  const present = players.filter((player) => player.present).length;
  return {
    title:
      players.length === 0
        ? 'Count heads'
        : present === players.length
          ? `All ${present} are in`
          : `${present} of ${players.length} are in`,
    teams,
    close: () => scene.send('Roll call closed', { type: 'end_call' }),
  };
}

/**
 * @param {Scene} scene
 * @param {(tab: string) => void} goTo
 */
function awaited(scene, goTo) {
  const phones =
    scene.view.phase === 'counting' ? deviceRows(scene).filter((row) => row.awaited && row.state === 'away') : [];
  if (phones.length === 0) return null;
  const label = `Waiting to hear from ${listed([...new Set(phones.map((phone) => phone.role_name))])}`;
  return { label, press: () => goTo('helpers') };
}
