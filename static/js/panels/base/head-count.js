// A base's part in a head count, or in the roll call after "Everyone in".

import { isHere } from '../../game/game.js';
import { t } from '../../ui/text.js';

/** @import {Player, Team, TeamView} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/**
 * Null unless there is a call, and names to tick.
 * @param {Scene} scene
 * @param {Team} id
 * @param {TeamView} team
 */
export function headCount(scene, id, team) {
  const { roll_call: call } = scene.view;
  const expected = team.players.filter(isHere);
  if (!call || expected.length === 0) return null;
  const { alarm } = call;
  const tally = { present: expected.filter((player) => player.present).length, expected: expected.length };
  const label = t('base-all-here', { players: expected.length });
  const sent = t('base-all-here-sent', { players: expected.length });
  return {
    alarm,
    heading: alarm ? t('base-roll-call', tally) : t('base-head-count', tally),
    complete: tally.present === tally.expected,
    // In an alarm each child is looked at, and ticked by name.
    allHere: alarm ? null : { label, press: () => scene.send(sent, { type: 'mark_all_present', team: id }) },
  };
}

/**
 * @param {Scene} scene
 * @param {Player} player
 */
export function presenceTile(scene, { id, name, present }) {
  return {
    detail: present ? t('base-present') : t('base-absent'),
    insignia: present ? 'tick' : 'blank',
    state: present ? 'held' : 'awaited',
    blocked: false,
    press: () =>
      scene.send(t('base-presence-sent', { player: name, present: !present }), {
        type: 'mark_present',
        player: id,
        present: !present,
      }),
  };
}
