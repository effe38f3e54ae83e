// A rescue on the projector: a moment on the whole screen while it is news, and a line in the feed.

import { since, stamp } from '../game/clock.js';
import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';

/** @import {Stamp, View} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

const SHOWN_MS = 3000;
/** A rescue that waited longer than this in a phone goes only into the feed. */
const STILL_NEWS_MS = 30_000;

const memory = pageState('page', () => ({
  /** The time of the latest rescue that this page has seen. Null before its first view. */
  latest: /** @type {number | null} */ (null),
  news: /** @type {{at: number, shown: Stamp} | null} */ (null),
}));

/**
 * Only a rescue that is later than all before it is news, so an undo never brings an earlier one back.
 * @param {Scene} scene
 */
export function trackRescues({ view: { rescue } }) {
  if (rescue && memory.latest !== null && rescue.at_ms > memory.latest && rescue.age_ms < STILL_NEWS_MS)
    memory.news = { at: rescue.at_ms, shown: stamp() };
  memory.latest = Math.max(memory.latest ?? -Infinity, rescue?.at_ms ?? -Infinity);
}

/**
 * @param {View} view
 * @param {NonNullable<View['rescue']>} rescue
 */
export const rescueText = ({ sides }, { team, all }) => t('scoreboard-freed', { team: sides[team].name, all });

/** @param {View} view */
export function rescueFlash(view) {
  const { rescue } = view;
  if (!rescue || rescue.at_ms !== memory.news?.at || since(memory.news.shown) > SHOWN_MS) return null;
  if (view.phase !== 'running' || view.roll_call?.alarm) return null;
  const { colour } = view.sides[rescue.team];
  return { over: t('scoreboard-rescue'), text: rescueText(view, rescue), icon: 'unlock', colour, kind: 'rescue' };
}
