// Where the leader is on their page: on one of four tabs, or on a page that one of those leads to.

import { decisionsWaiting } from '../game/game.js';
import { coverField } from '../panels/stand-in.js';
import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';

/** @import {Scene} from '../shell/page.js' */

/**
 * @typedef {(typeof TABS)[number]['key'] | 'screen' | 'score' | 'field' | 'rules-form'} Place
 */

const TABS = /** @type {const} */ ([
  { key: 'round', message: 'leader-tab-round', icon: 'clock' },
  { key: 'teams', message: 'leader-tab-teams', icon: 'people' },
  { key: 'helpers', message: 'leader-tab-helpers', icon: 'qr' },
  { key: 'rules', message: 'leader-tab-rules', icon: 'book' },
]);

export const here = pageState('place', () => ({
  place: /** @type {Place} */ ('round'),
  /** The score's page opens covered, since reports name living players' cards and this screen may be on the projector. */
  covered: true,
}));

/** @param {Place} place */
export function goTo(place) {
  Object.assign(here, { place, covered: true });
  coverField();
  scrollTo(0, 0);
}

/** @param {Scene} scene */
export const tabs = ({ view }) =>
  TABS.map(({ key, message, icon }) => ({
    key,
    icon,
    label: t(message),
    badge: key === 'round' ? decisionsWaiting(view) : 0,
    current: here.place === key ? 'page' : null,
    press: () => goTo(key),
  }));
