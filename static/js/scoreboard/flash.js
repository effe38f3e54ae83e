// Each signal shown on the whole screen, for a room with the sound off and for those who cannot hear it.

import { lastMove } from '../floor/last-move.js';
import { cardOf, emblemOf } from '../game/cards.js';
import { since, stamp } from '../game/clock.js';
import { winningSide } from '../game/game.js';
import { whoWonOnFloor, whyEnded } from '../game/headlines.js';
import { pageState } from '../ui/state.js';
import { listed, t } from '../ui/text.js';

/** @import {Stamp, View} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */

const SHOWN_MS = { start: 1800, minute: 2200, over: 4000, release: 4000, come_in: 4000, attack: 2800 };

/**
 * The round, and the late cards that a short round has from its start.
 * @param {Scene['view']} view
 * @param {Scene['book']} book
 */
function startingLine({ round, unlocked }, book) {
  const cards = unlocked.map((id) => cardOf(book, id).name);
  return [t('round-numbered', { round }), ...(cards.length > 0 ? [t('scoreboard-in-play', { cards })] : [])].join(
    ' · ',
  );
}

/** @param {Scene} scene */
export function flash({ view, book, signal }) {
  // The date may have been set back since.
  if (!signal || Math.abs(Date.now() - signal.at) > SHOWN_MS[signal.kind]) return null;
  /**
   * @param {string} over The smaller line above the icon.
   * @param {string} text
   * @param {string} icon
   * @param {string | null} [colour]
   */
  const show = (over, text, icon, colour = null) => ({ over, text, icon, colour, kind: signal.kind });
  const cards = (signal.cards ?? []).map((id) => cardOf(book, id));
  const [ending, move] = [whyEnded(view, book), lastMove(view, book)];
  switch (signal.kind) {
    case 'start':
      return show(view.floor ? '' : startingLine(view, book), t('scoreboard-go'), 'whistle');
    case 'minute':
      return show('', t('scoreboard-one-minute'), 'clock');
    case 'release':
      return show(t('scoreboard-three-whistles'), listed(cards.map((card) => card.name)), emblemOf(cards[0]));
    case 'come_in':
      return view.roll_call?.alarm ? show(t('scoreboard-stop-playing'), t('scoreboard-everyone-in'), 'people') : null;
    case 'attack':
      return move?.result ? show(move.call, move.result, move.insignia, move.colour) : null;
    default:
      if (view.floor)
        return (
          view.floor.finish && show(t('scoreboard-game-over'), whoWonOnFloor(view), 'trophy', winningSide(view)?.colour)
        );
      return view.phase === 'counting'
        ? show(t('scoreboard-round-over'), ending.text, ending.icon, ending.colour)
        : null;
  }
}

const RESCUE_SHOWN_MS = 3000;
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
  if (!rescue || rescue.at_ms !== memory.news?.at || since(memory.news.shown) > RESCUE_SHOWN_MS) return null;
  if (view.phase !== 'running' || view.roll_call?.alarm) return null;
  const { colour } = view.sides[rescue.team];
  return { over: t('scoreboard-rescue'), text: rescueText(view, rescue), icon: 'unlock', colour, kind: 'rescue' };
}
