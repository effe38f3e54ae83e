// The form for a new game. Its rules and its players can each come from an earlier game, or not.

import { pageState } from '../ui/state.js';
import { t } from '../ui/text.js';

/** @import {Listed} from '../game/types.js' */

const BUILT_IN = /** @type {const} */ ([
  {
    value: 'human-stratego',
    icon: 'flag',
    message: 'lobby-rules-human-stratego',
    note: 'lobby-rules-human-stratego-note',
  },
  { value: 'classic', icon: 'shield', message: 'lobby-rules-classic', note: 'lobby-rules-classic-note' },
  {
    value: 'levend-stratego',
    icon: 'crown',
    message: 'lobby-rules-levend-stratego',
    note: 'lobby-rules-levend-stratego-note',
  },
  { value: 'scout-chits', icon: 'card', message: 'lobby-rules-scout-chits', note: 'lobby-rules-scout-chits-note' },
  { value: 'prisoners', icon: 'lock', message: 'lobby-rules-prisoners', note: 'lobby-rules-prisoners-note' },
  { value: 'floor', icon: 'team-red', message: 'lobby-rules-floor', note: 'lobby-rules-floor-note' },
]);

/** `rules` is empty until the host has chosen, and picking an earlier game never overrides a choice. */
const ui = pageState('page', () => ({ like: '', rules: '', withPlayers: true }));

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
  const same = { value: 'same', icon: 'undo', label: t('lobby-rules-same'), note: t('lobby-rules-same-note') };
  const builtIn = BUILT_IN.map(({ value, icon, message, note }) => ({ value, icon, label: t(message), note: t(note) }));
  const isFirst = (/** @type {{value: string}} */ { value }) => Number(value === t('language-first-rulebook'));
  builtIn.sort((a, b) => isFirst(b) - isFirst(a));
  const choices = earlier ? [same, ...builtIn] : builtIn;
  const rules = (choices.find(({ value }) => value === ui.rules) ?? choices[0]).value;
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
    choices: choices.map((choice) => ({
      ...choice,
      // A radio button that has been pressed no longer follows its attribute, so each list gets new ones.
      key: `${choices.length} ${choice.value}`,
      chosen: choice.value === rules,
      choose: () => (ui.rules = choice.value),
    })),
    /** @param {{name: string}} fields */
    create: ({ name }) =>
      create({ name: name.trim() || t('lobby-default-game-name'), ...order(rules, earlier?.id, ui.withPlayers) }),
  };
}
