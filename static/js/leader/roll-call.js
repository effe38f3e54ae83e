// The roll call: ticking off each player who has come in.

import { banner, TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */

/** @param {Scene} scene */
export function rollCall(scene) {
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
          scene.send(t('leader-sent-present', { player: name, present: !present }), {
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
        ? t('leader-count-heads')
        : present === players.length
          ? t('leader-roll-call-complete', { present })
          : t('leader-roll-call-progress', { present, expected: players.length }),
    teams,
    close: () => scene.send(t('leader-sent-roll-call-closed'), { type: 'end_call' }),
  };
}
