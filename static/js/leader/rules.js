// House rules as a form, with the who-beats-whom grid following every change.

import { newId } from '../shared/api.js';
import { download, openPrint, saveFile } from '../shared/files.js';
import { playingFor, TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';
import { check, discard, draft, edit, whole } from './rule-draft.js';
import { cardSheet, describeException, exceptionSheet } from './rule-sheets.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Card, Rulebook} from '../shared/types.js' */

const MARKS = /** @type {const} */ ({
  tagger_wins: 'mark-tagger-wins',
  tagged_wins: 'mark-tagged-wins',
  both_lose: 'mark-both-lose',
  walk_away: 'mark-walk-away',
  referee_decides: 'mark-referee-decides',
  cannot_tag: 'mark-cannot-tag',
});

/** @type {{card: number | null, exception: number | null, savedAt: number | null}} */
const ui = { card: null, exception: null, savedAt: null };

/**
 * Drops the draft once the game has the saved rules, and no sooner, so that a refusal loses no typing.
 * @param {Scene} scene
 */
export function prepareRules({ book }) {
  if (ui.savedAt === null || book.seq === ui.savedAt) return;
  ui.savedAt = null;
  discard();
}

/** @param {Scene} scene */
export function rulesPanel(scene) {
  const { view, book } = scene;
  const rules = draft.rules ?? book.rulebook;
  const { checked } = draft;
  const sound = checked && !draft.checking && draft.faults.length === 0 ? checked : null;
  const close = () => Object.assign(ui, { card: null, exception: null });
  const sizes = TEAMS.map((team) => playingFor(view, team).length);
  const deck = rules.cards.reduce((sum, card) => sum + (Number(card.count) || 0), 0);
  const save = () => {
    scene.send(t('rules-form-sent-saved'), { type: 'set_rulebook', rulebook_toml: sound?.toml });
    ui.savedAt = book.seq;
  };
  return {
    onField: view.mode === 'field',
    cardless: {
      on: view.options.cardless,
      press: () =>
        scene.send(view.options.cardless ? t('rules-form-sent-with-cards') : t('rules-form-sent-cardless'), {
          type: 'set_options',
          cardless: !view.options.cardless,
        }),
    },
    ...settings(scene, rules),
    cards: rules.cards.map((card, place) => cardRow(scene, card, place)),
    addCard: () => edit(scene, ({ cards }) => cards.push(newCard(cards))),
    deck: t('rules-form-deck-size', { count: deck, total: 2 * deck }),
    side: Math.min(100, Math.max(5, Math.max(...sizes) || 13)),
    fit: (/** @type {{players: string}} */ { players }) => check(scene, rules, { adopt: true, fit: Number(players) }),
    exceptions: rules.duels.map((row, place) => ({
      text: describeException(rules, row),
      press: () => (ui.exception = place),
    })),
    addException: () => (ui.exception = -1),
    grid: grid(checked ?? book),
    print: () => openPrint(scene, 'kit'),
    download: () =>
      sound ? saveFile(new Blob([sound.toml]), `${rules.name}.toml`) : download(scene, 'rulebook.toml', ' rules.toml'),
    upload: (/** @type {File | undefined} */ file) => file && check(scene, file, { adopt: true }),
    changes: draft.rules && {
      faults: draft.faults,
      note:
        draft.faults.length > 0
          ? ''
          : view.phase === 'setup'
            ? t('rules-form-unsaved')
            : t('rules-form-between-rounds'),
      blocked: !sound || view.phase !== 'setup',
      save,
      discard,
    },
    card: ui.card !== null && rules.cards[ui.card] ? cardSheet(scene, rules.cards[ui.card], ui.card, close) : null,
    exception: ui.exception === null ? null : exceptionSheet(scene, rules, ui.exception, close),
  };
}

/**
 * @param {Scene} scene
 * @param {Rulebook} rules
 */
function settings(scene, rules) {
  /** @type {(name: keyof Rulebook, read?: (typed: string) => unknown) => object} */
  const field = (name, read = String) => ({
    value: rules[name],
    set: (/** @type {string} */ typed) => edit(scene, (next) => Object.assign(next, { [name]: read(typed) })),
  });
  /** @type {(on: boolean, change: Partial<Rulebook>) => object} */
  const toggle = (on, change) => ({ on, press: () => edit(scene, (next) => Object.assign(next, change)) });
  const hasFlag = rules.flag_points !== null;
  return {
    name: field('name'),
    rounds: field('rounds', whole),
    minutes: field('round_minutes', whole),
    winner: field('winner'),
    tie: field('tie'),
    dealing: field('dealing'),
    swaps: toggle(rules.swaps, { swaps: !rules.swaps }),
    flag: toggle(hasFlag, { flag_points: hasFlag ? null : (scene.book.rulebook.flag_points ?? 0), flag_wins: false }),
    flagPoints: hasFlag ? field('flag_points', whole) : null,
    flagWins: hasFlag ? toggle(rules.flag_wins, { flag_wins: !rules.flag_wins }) : null,
  };
}

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {number} place
 */
function cardRow(scene, card, place) {
  /** @type {(label: string, value: unknown, change: (typed: string) => Partial<Card>) => object} */
  const field = (label, value, change) => ({
    label,
    value,
    set: (/** @type {string} */ typed) => edit(scene, ({ cards }) => Object.assign(cards[place], change(typed))),
  });
  const about = { card, named: card.name !== '' };
  return {
    key: card.id,
    insignia: card.insignia,
    more: { label: t('rules-form-card-more', { card }), press: () => (ui.card = place) },
    name: field(t('rules-form-card-name', about), card.name, (name) => ({ name })),
    // Strength follows the points until it is given a value of its own.
    points: field(t('rules-form-card-points', about), card.points, (typed) => ({
      points: whole(typed),
      ...(card.strength === card.points && { strength: whole(typed) }),
    })),
    count: field(t('rules-form-card-count', about), card.count, (typed) => ({ count: whole(typed) })),
    late:
      card.unlock &&
      t('rules-form-card-late', {
        minutes: card.unlock.last_minutes,
        rounds: card.unlock.rounds.map(String),
        count: card.unlock.rounds.length,
      }),
  };
}

/**
 * @param {Card[]} cards
 * @returns {Card}
 */
function newCard(cards) {
  const points = Math.min(...cards.map((card) => card.points).filter((points) => points > 0), 50);
  const traits = { insignia: 'shield', required: false, capture: null, can_tag: true, unlock: null };
  return {
    id: `card-${newId().slice(0, 6)}`,
    name: t('rules-form-new-card', { number: cards.length + 1 }),
    count: 1,
    points,
    strength: points,
    moves: 'step',
    ...traits,
  };
}

/** @param {Pick<Scene['book'], 'rulebook' | 'duel_table'>} book */
function grid({ rulebook, duel_table: table }) {
  return {
    heads: rulebook.cards.map((card) => card.name),
    rows: rulebook.cards.map(({ name, insignia }, row) => ({
      name,
      insignia,
      marks: table[row].map((ruling) => ({ ruling, text: t(MARKS[ruling]) })),
    })),
  };
}
