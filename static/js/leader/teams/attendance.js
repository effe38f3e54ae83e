// "Tick who came": while it is on, a tap on a name says whether that child is here.

import { allPlayers, hasPlayers, isHere } from '../../game/game.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';

/** @import {Player} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {LocalStore} from '../../ui/storage.js' */

const mode = pageState('phase', () => ({ isOn: false }));

/**
 * It is for set-up only: in play, a stray tap would take a child's card and leave them out of the roll call.
 * @param {Scene} scene
 */
const canTick = ({ view }) => view.phase === 'setup' && hasPlayers(view);

/** @param {Scene} scene */
export const isTicking = (scene) => mode.isOn && canTick(scene);

/**
 * @param {Scene} scene
 * @param {Player} player
 */
export function tick(scene, player) {
  const { id, name } = player;
  const here = !isHere(player);
  /** So that a captain who is unticked by mistake is a captain again. @type {LocalStore<Player['status']>} */
  const statusesBefore = scene.session.store('unticked');
  if (!here) statusesBefore.set(id, player.status);
  const status = here ? (statusesBefore.get(id) ?? 'playing') : 'gone_home';
  if (here) statusesBefore.delete(id);
  scene.send(t('teams-sent-ticked', { player: name, here }), { type: 'update_players', players: [{ id, status }] });
}

/** @param {Scene} scene */
export function attendancePanel(scene) {
  const players = allPlayers(scene.view);
  const playing = players.filter(({ status }) => status === 'playing');
  const run = () =>
    scene.send(t('teams-sent-unticked'), {
      type: 'update_players',
      players: playing.map(({ id }) => ({ id, status: 'gone_home' })),
    });
  const untickAll = () =>
    scene.ask({
      title: t('teams-untick-all-question'),
      choices: [{ label: t('teams-untick-all'), tone: 'danger', run }],
    });
  return {
    start: () => (mode.isOn = true),
    blocked: !canTick(scene),
    ticking: isTicking(scene)
      ? {
          count: t('teams-here', { here: players.filter(isHere).length, count: players.length }),
          untickAll,
          cannotUntickAll: playing.length === 0 || players.some(({ card }) => card),
          done: () => (mode.isOn = false),
        }
      : null,
  };
}
