// A round's reveal as a race. The server orders the turns, and what shows is worked out from the time since the start,
// so a reload or a correction joins the race where it is.

import { emblemOf } from '../game/cards.js';
import { banner, ranked, teamsOf } from '../game/game.js';
import { figure, marked, whoWon } from '../game/headlines.js';
import { paceOf } from '../game/race-pace.js';
import { pageState } from '../ui/state.js';
import { signed, t } from '../ui/text.js';

/** @import {Slide, Team, View} from '../game/types.js' */
/** @import {Scene} from '../shell/page.js' */
/** @typedef {Extract<Slide, {kind: 'race'}>} Race */
/** @typedef {Race['turns'][number]} Turn */

const CORRECTION_SHOWN_MS = 3000;

const memory = pageState('page', () => ({
  /** The race that is up. `began` and `corrected` are by `performance.now()`. Once over, it stays over. */
  run: /** @type {{at: number, began: number, elapsed: number, points: string, corrected: number} | null} */ (null),
  nextPaint: 0,
}));

/** @type {(turns: Turn[], team: Team, field: 'points' | 'count') => number} */
const sum = (turns, team, field) => turns.reduce((total, turn) => total + (turn.team === team ? turn[field] : 0), 0);

/**
 * Brings the race up to now, and asks for a repaint when its next card is due.
 * @param {Pick<Scene, 'view' | 'inTouch' | 'repaint'>} scene
 * @param {Race} race
 */
export function prepareRace({ view, inTouch, repaint }, race) {
  const now = performance.now();
  const points = String(teamsOf(view).map((team) => sum(race.turns, team, 'points')));
  // A view that was stored before a reload does not say how far the race has come.
  if (memory.run?.at !== race.at_ms)
    memory.run = inTouch
      ? { at: race.at_ms, began: now - race.age_ms, elapsed: 0, points, corrected: -Infinity }
      : null;
  if (!memory.run) return;
  if (memory.run.points !== points) Object.assign(memory.run, { points, corrected: now });
  memory.run.began = Math.min(memory.run.began, now - race.age_ms);
  if (memory.run.elapsed === Infinity) return;

  const { times, end } = paceOf(race.turns);
  const elapsed = now - memory.run.began;
  const due = [...times.flatMap(({ shown, scored }) => [shown, scored]), end].find((time) => time > elapsed);
  memory.run.elapsed = due === undefined ? Infinity : elapsed;
  clearTimeout(memory.nextPaint);
  if (due !== undefined) memory.nextPaint = setTimeout(repaint, Math.ceil(due - elapsed));
}

/**
 * @param {Race} race
 * @param {Turn} turn
 */
function turnedCard(race, { what, face, count, points }) {
  const card = { what, corner: count > 1 ? `×${count}` : '', caption: signed(points) };
  if (face) return { ...card, name: face.name, insignia: emblemOf(face), caption: points === 0 ? '' : card.caption };
  if (what === 'flag')
    return { ...card, name: t('scoreboard-race-flag'), insignia: 'flag', caption: points === 0 ? '' : card.caption };
  if (what === 'adjustment')
    return points > 0
      ? { ...card, name: t('scoreboard-race-bonus'), insignia: 'plus' }
      : { ...card, name: t('scoreboard-race-penalty'), insignia: 'minus' };
  // Its points are an average, and no card's own.
  const name = t('scoreboard-race-card', { jail: race.jail });
  return { ...card, name, insignia: race.jail ? 'lock' : 'card', caption: '' };
}

/**
 * @param {View} view
 * @param {Race} race
 */
function verdict(view, { decides_game: decidesGame, winner, outright, round, estimate }) {
  if (decidesGame) return whoWon(view);
  const isEstimate = !outright && teamsOf(view).some((team) => estimate[team]);
  if (winner === 'draw') return marked(t('scoreboard-round-drawn', { round }), isEstimate);
  const words = { round, team: view.sides[winner].name };
  return marked(t(outright ? 'scoreboard-race-outright' : 'scoreboard-round-won', words), isEstimate);
}

/**
 * @param {View} view
 * @param {Race} race
 */
export function raceParts(view, race) {
  const { turns, before, decides_game: deciding } = race;
  const { beat, times } = paceOf(turns);
  const elapsed = memory.run?.elapsed ?? 0;
  const over = elapsed === Infinity;
  const [shown, scored] = [
    turns.filter((_, place) => times[place].shown <= elapsed),
    turns.filter((_, place) => times[place].scored <= elapsed),
  ];
  /** @type {(team: Team, counted?: Turn[]) => number} */
  const score = (team, counted = scored) => (deciding && before ? before[team] : 0) + sum(counted, team, 'points');
  const gains = turns.filter(({ points }) => points > 0);
  const furthest = Math.max(1, ...teamsOf(view).map((team) => score(team, gains)));
  const ahead = teamsOf(view).find((team) =>
    teamsOf(view).every((other) => other === team || score(team) > score(other)),
  );
  const leader = over ? (deciding ? view.winner : race.winner) : ahead;

  /** @param {Team} team */
  function notes(team) {
    const gain = sum(scored, team, 'points');
    if (deciding) return [t('scoreboard-round-gain', { gain: signed(gain), estimate: race.estimate[team] })];
    return [
      ...(before && race.round > 1
        ? [t('scoreboard-race-total', { points: figure(before[team] + gain, race.totals_estimate[team]) })]
        : []),
      ...(race.estimate[team] ? [t('scoreboard-race-estimate')] : []),
    ];
  }

  // Lanes that changed places at each card could not be followed.
  const lanes = ranked(view, over ? (team) => (team === leader ? Infinity : score(team)) : null).map(({ team }) => {
    const own = shown.filter((turn) => turn.team === team);
    return {
      ...banner(view, team),
      left: sum(turns, team, 'count') - sum(shown, team, 'count'),
      turned: own.slice(-1).map((turn) => ({ ...turnedCard(race, turn), key: own.length })),
      score: [{ key: score(team), text: figure(score(team), deciding && race.totals_estimate[team]) }],
      note: notes(team).join(' · '),
      share: Math.max(0, score(team)) / furthest,
      leads: leader === team,
      won: over && leader === team,
    };
  });
  const isCorrected = memory.run !== null && performance.now() - memory.run.corrected < CORRECTION_SHOWN_MS;
  const title = over ? verdict(view, race) : t('scoreboard-race', { deciding, round: race.round });
  return {
    title: isCorrected ? t('scoreboard-race-corrected') : title,
    colour: lanes.find(({ won }) => won)?.colour ?? null,
    race: { lanes, beat },
  };
}
