// The roll call: ticking off each player who has come in.

import { allPlayers, banner, isHere, playersOf, teamsOf } from '../../game/game.js';
import { inOrderOf } from '../../game/names.js';
import { t } from '../../ui/text.js';

/** @import {Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function teamList(scene, team) {
  const { view } = scene;
  const players = inOrderOf(playersOf(view, team), [])
    .filter(isHere)
    .map(({ id, name, present }) => ({
      key: id,
      name,
      present: Boolean(present),
      icon: present ? 'tick' : 'blank',
      press: () =>
        scene.send(t('leader-sent-present', { player: name, present: !present }), {
          type: 'mark_present',
          player: id,
          present: !present,
        }),
    }));
  const all = {
    label: t('leader-all-here', { count: players.length }),
    done: players.every((player) => player.present),
    press: () =>
      scene.send(t('leader-sent-all-here', { team: view.sides[team].name }), { type: 'mark_all_present', team }),
  };
  return { ...banner(view, team), players, all: players.length > 1 ? all : null };
}

/**
 * A press that closes the roll call asks first, unless everyone has been ticked off.
 * @param {Scene} scene
 * @param {() => unknown} run
 */
export function afterRollCall(scene, run) {
  const expected = scene.view.roll_call ? allPlayers(scene.view).filter(isHere) : [];
  const missing = expected.filter((player) => !player.present).map((player) => player.name);
  if (missing.length === 0) return run();
  return scene.ask({
    title: t('leader-roll-call-progress', { present: expected.length - missing.length, expected: expected.length }),
    points: [
      missing.length < expected.length
        ? t('leader-roll-call-missing', { players: missing })
        : t('leader-roll-call-nobody'),
    ],
    choices: [{ label: t('leader-roll-call-anyway'), tone: 'danger', run }],
    cancel: t('leader-wait'),
  });
}

/** @param {Scene} scene */
export function rollCall(scene) {
  const { view } = scene;
  if (!view.roll_call) return null;
  const { alarm } = view.roll_call;
  const teams = teamsOf(view).map((team) => teamList(scene, team));
  const players = teams.flatMap((team) => team.players);
  const present = players.filter((player) => player.present).length;
  return {
    title:
      players.length === 0
        ? t('leader-count-heads')
        : present === players.length
          ? t('leader-roll-call-complete', { present })
          : t('leader-roll-call-progress', { present, expected: players.length }),
    alarm,
    teams: players.length > 0 ? teams : [],
    closing: alarm ? t('leader-roll-call-close') : t('leader-head-count-close'),
    close: () => afterRollCall(scene, () => scene.send(t('leader-sent-roll-call-closed'), { type: 'end_call' })),
  };
}
