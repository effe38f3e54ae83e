// The line under the clock that says how the round stands.

import { cardOf } from '../game/cards.js';
import { formatClock, nextRelease } from '../game/clock.js';
import { whoWon, whoWonOnFloor, whoWonSeries, whyEnded } from '../game/headlines.js';
import { t } from '../ui/text.js';

/** @import {Scene} from './page.js' */

/** @type {(tone: 'plain' | 'notice' | 'alarm', ...labels: string[]) => {status: string, tone: string}} */
const say = (tone, ...labels) => ({ status: labels.filter(Boolean).join(' · '), tone });

/** @param {Scene['view']} view A finished game. */
function result(view) {
  if (!view.floor) return whoWon(view);
  return whoWonSeries(view) || whoWonOnFloor(view);
}

/** @param {Scene} scene */
export function strip({ view, book }) {
  const { phase, assumed, roll_call: call } = view;
  const winner = phase === 'finished' && !view.options.scores_hidden ? result(view) : '';
  if (call?.alarm) return say('alarm', winner, t('frame-come-in'));
  const headCount = call ? t('frame-head-count') : '';
  if (winner && !call && whoWonSeries(view)) return say('plain', whoWonOnFloor(view), winner);
  if (phase === 'finished') return say('plain', winner && call ? '' : t('frame-game-over'), winner, headCount);
  if (view.floor) {
    if (!view.turn) return say('plain', t('frame-set-up'), headCount);
    return say('plain', t('frame-move', { move: view.floor.moves_made + 1 }), view.sides[view.turn].name, headCount);
  }
  if (phase === 'counting') {
    if (assumed) return say('notice', t('frame-assumed-round-over'), headCount);
    return say('notice', t('frame-round-over'), headCount || (view.ended_by ? whyEnded(view, book).text : ''));
  }

  const round = headCount || t('round-of-rounds', { round: view.round, rounds: view.rounds });
  if (phase === 'paused') return say('notice', round, t('frame-paused'));
  if (phase === 'setup') {
    if (view.clock.starts_in_ms !== null) return say('notice', round, t('frame-about-to-start'));
    return say('plain', round, assumed ? t('frame-assumed-set-up') : t('frame-set-up'));
  }
  const next = nextRelease(view);
  if (next) {
    const release = { card: cardOf(book, next.card), time: formatClock(next.in) };
    return assumed
      ? say('plain', t('frame-assumed-release-in', release))
      : say('plain', round, t('frame-release-in', release));
  }
  const cards = view.unlocked.map((id) => cardOf(book, id).name);
  if (cards.length > 0)
    return say('notice', assumed ? t('frame-assumed-released', { cards }) : t('frame-released', { cards }));
  return say('plain', round, assumed ? t('frame-assumed-running') : t('frame-running'));
}
