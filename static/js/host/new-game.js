// The form for a new game. Its rules and its players can each come from an earlier game, or not.

import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';

/** @import {Listed} from '../game/types.js' */

/** Whom each way to play suits: the youngest age, the fewest and the most children, where, and for how many minutes. */
const OUTDOORS = { age: 10, fewest: 12, most: 80, indoors: false, shortest: 40, longest: 120 };
const BUILT_IN = /** @type {const} */ ([
  ['human-stratego', 'flag', 'lobby-rules-human-stratego', 'lobby-rules-human-stratego-note', OUTDOORS],
  ['classic', 'shield', 'lobby-rules-classic', 'lobby-rules-classic-note', OUTDOORS],
  ['levend-stratego', 'crown', 'lobby-rules-levend-stratego', 'lobby-rules-levend-stratego-note', OUTDOORS],
  ['scout-chits', 'card', 'lobby-rules-scout-chits', 'lobby-rules-scout-chits-note', { ...OUTDOORS, age: 8 }],
  ['prisoners', 'lock', 'lobby-rules-prisoners', 'lobby-rules-prisoners-note', { ...OUTDOORS, age: 8, fewest: 16 }],
  ['life-points', 'heart', 'lobby-rules-life-points', 'lobby-rules-life-points-note', { ...OUTDOORS, age: 8 }],
  [
    'woodland',
    'emoji:🦊',
    'lobby-rules-woodland',
    'lobby-rules-woodland-note',
    { ...OUTDOORS, age: 6, shortest: 30, longest: 60 },
  ],
  [
    'floor',
    'team-red',
    'lobby-rules-floor',
    'lobby-rules-floor-note',
    { age: 8, fewest: 4, most: 80, indoors: true, shortest: 45, longest: 90 },
  ],
]);

/** `rules` is empty until the host has chosen, and picking an earlier game never overrides a choice. */
const ui = pageState('page', () => ({ like: '', rules: '', withPlayers: true, showsOtherWays: false }));

/** The ways to play, with the one that this language's players know best first. */
function waysToPlay() {
  const ways = BUILT_IN.map(([value, icon, name, note, suits]) => ({
    value,
    icon,
    label: t(name),
    note: t(note),
    facts: [
      { icon: 'star', text: t('lobby-fact-age', suits) },
      { icon: 'people', text: t('lobby-fact-group', suits) },
      { icon: 'binoculars', text: t('lobby-fact-place', suits) },
      { icon: 'clock', text: t('lobby-fact-time', suits) },
    ],
  }));
  const isFirst = (/** @type {{value: string}} */ { value }) => Number(value === t('language-first-rulebook'));
  return ways.sort((a, b) => isFirst(b) - isFirst(a));
}

export const usualFacts = () => waysToPlay()[0].facts;

/**
 * The fields of `POST /api/games` that the choices come to.
 * @param {string} rules
 * @param {string | undefined} like
 * @param {boolean} roster
 */
function order(rules, like, roster) {
  const own = rules === 'floor' ? { mode: 'floor' } : { mode: 'field', rulebook: rules };
  return { ...(rules === 'same' ? {} : own), ...(like ? { like, roster } : {}) };
}

/**
 * @param {Listed[]} games
 * @param {(game: Listed) => string} dateOf
 * @param {(body: object) => unknown} create
 */
export function newGameForm(games, dateOf, create) {
  const earlier = games.find(({ id }) => id === ui.like);
  const same = {
    value: 'same',
    icon: 'undo',
    label: t('lobby-rules-same'),
    note: t('lobby-rules-same-note'),
    facts: [],
  };
  const choices = earlier ? [same, ...waysToPlay()] : waysToPlay();
  const rules = (choices.find(({ value }) => value === ui.rules) ?? choices[0]).value;
  // Rules that are taken over stay as they were, and the floor game has no rounds to plan.
  const asks = rules !== 'same' && rules !== 'floor';
  const asksTeams = asks && rules !== 'prisoners';
  const count = earlier?.named_players ?? 0;
  return {
    earlier: games.map((game) => ({ key: game.id, label: `${game.name} · ${dateOf(game)}` })),
    like: earlier?.id ?? '',
    chooseEarlier: (/** @type {string} */ id) => (ui.like = id),
    players:
      count > 0
        ? {
            label: t('lobby-take-players', { count }),
            on: ui.withPlayers,
            press: () => (ui.withPlayers = !ui.withPlayers),
          }
        : null,
    noPlayers: Boolean(earlier) && count === 0,
    asks,
    skipsQuestions: !asks,
    asksTeams,
    skipsTeams: !asksTeams,
    showsChoices: ui.showsOtherWays || Boolean(earlier),
    showOtherWays: () => (ui.showsOtherWays = true),
    choices: choices.map((choice) => ({
      ...choice,
      suits: choice.facts.map(({ text }) => text).join(' · '),
      // A radio button that has been pressed no longer follows its attribute, so each list gets new ones.
      key: `${choices.length} ${choice.value}`,
      chosen: choice.value === rules,
      choose: () => (ui.rules = choice.value),
    })),
    /** @param {Record<string, string>} fields */
    create: ({ name, players, helpers, minutes, teams }) =>
      create({
        name: name.trim() || t('lobby-default-game-name'),
        ...order(rules, earlier?.id, ui.withPlayers),
        teams: rules === 'same' ? undefined : Number(teams ?? 2),
        evening: asks ? { players: Number(players), helpers: Number(helpers), minutes: Number(minutes) } : undefined,
      }),
  };
}
