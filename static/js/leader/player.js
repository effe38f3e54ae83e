// Everything that can happen to one player, each in one action.

import { hasStarted, opponent, playingFor } from '../shared/game.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Player, Team} from '../shared/types.js' */

/** @type {Record<Player['status'], string>} */
export const STATUSES = {
  playing: 'Playing',
  sitting_out: 'Sitting out',
  captain: 'Team captain',
  gone_home: 'Gone home',
};

/**
 * @param {Scene} scene
 * @param {Team} team
 * @param {Player} player
 * @param {() => void} close
 */
export function playerSheet(scene, team, player, close) {
  const { view } = scene;
  const { id, name } = player;
  const other = opponent(team);
  const matesOn = (/** @type {Team} */ side) => playingFor(view, side).filter((mate) => mate.id !== id);
  /** @type {(label: string, ...changes: object[]) => void} */
  const change = (label, ...changes) => {
    scene.send(label, { type: 'update_players', players: changes.map((fields) => ({ id, ...fields })) });
    close();
  };
  /** @type {(title: string, text: string, players: Player[], run: (chosen: Player) => void) => () => void} */
  const choosing = (title, text, players, run) => () => {
    close();
    scene.ask({
      title,
      text,
      choices: players.map((chosen) => ({ label: chosen.name, tone: 'plain', run: () => run(chosen) })),
    });
  };
  const swap = (/** @type {Player} */ partner) =>
    change(`${name} and ${partner.name} change teams`, { team: other }, { id: partner.id, team });
  const pass = (/** @type {Player} */ mate) =>
    scene.send(`${name} passes their card to ${mate.name}`, { type: 'pass_card', from: id, to: mate.id });
  const remove = () =>
    scene.ask({
      title: `Take ${name} off the roster?`,
      text: 'This is for a name that should not be there. For someone who has left, choose “Gone home”.',
      choices: [
        { label: 'Take off', tone: 'danger', run: () => change(`${name} is off the roster`, { status: 'removed' }) },
      ],
    });
  return {
    name,
    rename: (/** @type {{name: string}} */ fields) => change(`${name} is now ${fields.name}`, { name: fields.name }),
    statuses: Object.entries(STATUSES).map(([status, label]) => ({
      label,
      chosen: player.status === status,
      press: () => change(`${name}: ${label.toLowerCase()}`, { status }),
    })),
    note: hasStarted(view) ? 'If they stop playing or change team, their card goes back unscored.' : '',
    actions: [
      {
        label: `Move to ${view.sides[other].name}`,
        icon: 'arrow',
        press: () => change(`${name} moves to ${view.sides[other].name}`, { team: other }),
      },
      matesOn(other).length > 0 && {
        label: 'Swap teams with…',
        icon: 'swap',
        press: choosing(`Who swaps with ${name}?`, '', matesOn(other), swap),
      },
      {
        label: player.starred ? 'Take the star away' : 'Star as fast or clever',
        icon: 'star',
        press: () => change(`${name} ${player.starred ? 'has no star' : 'is starred'}`, { starred: !player.starred }),
      },
      player.card && {
        label: 'Pass their card to…',
        icon: 'card',
        press: choosing(
          `Who takes the card from ${name}?`,
          'Nobody scores, and the teammate’s own card goes back.',
          matesOn(team),
          pass,
        ),
      },
      { label: 'Take off the roster', icon: 'cross', press: remove },
    ].filter(Boolean),
    close,
  };
}
