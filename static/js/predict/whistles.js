// What the leader's whistles and the roll call do to a view. It follows `src/game/play/clock.rs` and `decide/roll_call.rs`.

import { inPhase } from '../game/clock.js';
import { allPlayers, isHere } from '../game/game.js';

/** @import {Command, Player, TeamView, View} from '../game/types.js' */

export const WHISTLES = ['start_round', 'cancel_start', 'pause', 'resume', 'end_round'];
export const ROLL_CALL = ['call_in', 'end_call', 'mark_present', 'mark_all_present'];

/**
 * A whistle that makes no sense at this phase changes nothing.
 * @param {View} view With its clock as it stood at the tap.
 * @param {Command} command
 * @returns {View}
 */
export function afterWhistle(view, command) {
  const phase = view.floor ? null : view.phase;
  switch (command.type) {
    case 'start_round':
      if (phase === 'setup') return withoutRollCall(startingIn(view, command.in_ms ?? 0));
      return phase && phase !== 'finished' ? withoutRollCall(view) : view;
    case 'cancel_start':
      return phase === 'setup' ? startingIn(view, null) : view;
    case 'pause':
      return phase === 'running' ? inPhase(view, 'paused') : view;
    case 'resume':
      if (phase === 'paused') return withoutRollCall(inPhase(view, 'running'));
      return phase === 'running' || phase === 'counting' ? withoutRollCall(view) : view;
    case 'end_round':
      return phase === 'running' || phase === 'paused' ? inPhase(view, 'counting', 'leader') : view;
    case 'call_in': {
      const isCalm = command.calm ?? (view.phase === 'counting' || view.phase === 'finished');
      const stopped = phase === 'running' ? inPhase(view, 'paused') : startingIn(view, null);
      const call = { present: 0, expected: headsIn(view).length, ...view.roll_call };
      return { ...stopped, roll_call: { ...call, alarm: !isCalm || Boolean(view.roll_call?.alarm) } };
    }
    case 'end_call':
      return withoutRollCall(view);
    case 'mark_present':
      return marked(view, command.present, (player) => player.id === command.player);
    case 'mark_all_present':
      return marked(view, true, (player, team) => team === command.team && isHere(player));
    default:
      return view;
  }
}

/**
 * @param {View} view
 * @param {number | null} ms
 * @returns {View}
 */
const startingIn = (view, ms) => ({ ...view, clock: { ...view.clock, starts_in_ms: ms } });

/**
 * @param {View} view
 * @returns {View}
 */
export const withoutRollCall = (view) =>
  view.roll_call ? { ...marked(view, false, () => true), roll_call: null } : view;

/**
 * The players whom a roll call expects, of the teams that this role can see.
 * @param {View} view
 */
export const headsIn = (view) => allPlayers(view).filter(isHere);

/**
 * @param {View} view
 * @param {(team: TeamView, id: string) => Partial<TeamView>} change
 */
export function withTeams(view, change) {
  if (!view.teams) return view;
  const teams = Object.entries(view.teams).map(([id, team]) => [id, { ...team, ...change(team, id) }]);
  return /** @type {View} */ ({ ...view, teams: Object.fromEntries(teams) });
}

/**
 * @param {View} view
 * @param {boolean} present
 * @param {(player: Player, team: string) => boolean} wanted
 * @returns {View}
 */
function marked(view, present, wanted) {
  if (!view.roll_call) return view;
  const after = withTeams(view, ({ players }, team) => ({
    players: players.map((player) => (wanted(player, team) ? { ...player, present } : player)),
  }));
  const [was, is] = [view, after].map((seen) => headsIn(seen).filter((player) => player.present).length);
  return { ...after, roll_call: { ...view.roll_call, present: view.roll_call.present + is - was } };
}
