// What the leader does before the evening, as a checklist that ticks itself.

import { allPlayers, teamsOf } from '../../game/game.js';
import { t } from '../../ui/text.js';
import { deviceRows } from '../helpers/devices.js';
import { goTo } from '../places.js';
import { printKit, wasKitPrinted } from '../rules/cautions.js';
import { openOwnBriefing } from '../screen/own-briefing.js';

/** @import {Scene} from '../../shell/page.js' */

/** @param {Scene['view']} view */
export const isBeforeFirstStart = ({ round, phase, clock }) =>
  round === 1 && phase === 'setup' && clock.starts_in_ms === null;

/** @param {Scene} scene */
export function preparations(scene) {
  const { view } = scene;
  const count = allPlayers(view).length;
  const roles = deviceRows(scene).map(({ role }) => role);
  const onField = view.mode === 'field';
  const names = {
    key: 'names',
    icon: 'people',
    label: t('ready-names'),
    note: count > 0 ? t('ready-names-done', { count }) : t('ready-names-note'),
    done: count > 0,
    press: () => goTo('teams'),
  };
  const boundary = {
    key: 'boundary',
    icon: 'binoculars',
    label: t('ready-boundary'),
    note: t('ready-boundary-note'),
    done: Boolean(view.show?.briefing.own_lines.length),
    press: openOwnBriefing,
  };
  const kit = {
    key: 'kit',
    icon: 'print',
    label: t('ready-kit'),
    note: onField ? t('ready-kit-field') : t('ready-kit-floor'),
    done: wasKitPrinted(scene),
    press: () => printKit(scene),
  };
  const helpers = {
    key: 'helpers',
    icon: 'qr',
    label: t('ready-helpers'),
    note: view.jobs_to_fill ?? '',
    done: teamsOf(view).every((team) => roles.some((role) => role === `captain_${team}`)),
    press: () => goTo('helpers'),
  };
  return onField ? [names, boundary, kit, helpers] : [names, kit, helpers];
}

/**
 * The checklist heads the Round tab until the leader shows the children something.
 * @param {Scene} scene
 */
export function checklist(scene) {
  const { view } = scene;
  if (!isBeforeFirstStart(view) || view.roll_call || view.show?.shown_before?.length) return null;
  const minutes = scene.book.rulebook.round_minutes;
  return {
    game: view.name,
    summary: view.floor
      ? ''
      : `${t('topic-aim-length', { rounds: view.rounds, minutes })} ${view.evening ? t('ready-other-time') : ''}`,
    items: preparations(scene).map((item) => ({
      ...item,
      icon: item.done ? 'tick' : 'blank',
      state: item.done ? t('leader-check-done') : t('leader-check-to-do'),
    })),
  };
}
