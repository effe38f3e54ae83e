// The last move, or its taking back, in words.

import { cardOf, emblemOf } from '../game/cards.js';
import { opponent } from '../game/game.js';
import { verdictText } from '../game/headlines.js';
import { t } from '../ui/text.js';

/** @import {Book, View} from '../game/types.js' */

/**
 * The last move as an instruction to the room, and what came of it.
 * @param {View} view
 * @param {Book} book
 */
export function lastMove({ floor, sides }, book) {
  const last = floor?.last_move;
  if (!last) return null;
  const { team, from, to, attack } = last;
  const call = t(attack ? 'floor-call-attack' : 'floor-call-walk', { team: sides[team].name, from, to });
  if (!attack) return { call, result: '', colour: sides[team].colour, insignia: 'arrow' };
  const [own, other] = [cardOf(book, attack.attacker), cardOf(book, attack.defender)];
  const { outcome } = attack;
  const tagger = t('verdict-side-team', { team: sides[team].name, card: own });
  const tagged = t('verdict-side-team', { team: sides[opponent(team)].name, card: other });
  const winner = outcome === 'tagger_wins' ? team : outcome === 'tagged_wins' ? opponent(team) : null;
  return {
    call,
    // Pieces on a board do not walk away.
    result: outcome === 'walk_away' ? t('floor-both-stay', { tagger, tagged }) : verdictText(outcome, tagger, tagged),
    colour: winner && sides[winner].colour,
    insignia: emblemOf(outcome === 'tagged_wins' ? other : own),
  };
}

/**
 * A move that has just been taken back, as an instruction to the room. It names no rank.
 * @param {View} view
 */
export function takeBack({ floor, sides }) {
  if (!floor?.taken_back) return null;
  const { team: mover, from, to, attack } = floor.taken_back;
  const [team, other] = [sides[mover].name, sides[opponent(mover)].name];
  const walksBack = t('floor-call-back', { team, from, to });
  if (!attack) return { call: walksBack, result: '' };
  const results = {
    tagger_wins: t('floor-back-defender', { other, to }),
    tagged_wins: t('floor-back-attacker', { team, from }),
    both_lose: t('floor-back-both', { team, other, from, to }),
    walk_away: t('floor-back-neither'),
  };
  return {
    call: attack.outcome === 'tagger_wins' ? walksBack : t('floor-call-attack-back', { team, to }),
    result: results[attack.outcome],
  };
}
