// House rules as a form, with the who-beats-whom grid following every change.

import { downloadAs, openPrint, saveFile } from '../shared/files.js';
import { playingFor, TEAMS } from '../shared/game.js';
import { t } from '../shared/text.js';
import { cardSheet } from './rule-card.js';
import { cardRow, newCard } from './rule-deck.js';
import { check, discard, draft, edit, wholeNumber } from './rule-draft.js';
import { describeException, exceptionSheet } from './rule-exception.js';
import { grid } from './rule-grid.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Rulebook} from '../shared/types.js' */

/**
 * `card` and `exception` are the places of those whose sheet is open. `savedAt` is the seq of the rules being replaced.
 * @type {{card: number | null, exception: number | null, savedAt: Scene['book']['seq'] | null}}
 */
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
  const valid = checked && !draft.checking && draft.faults.length === 0 ? checked : null;
  const close = () => Object.assign(ui, { card: null, exception: null });
  const sizes = TEAMS.map((team) => playingFor(view, team).length);
  const deck = rules.cards.reduce((sum, card) => sum + (Number(card.count) || 0), 0);
  const save = () => {
    if (!valid) return;
    scene.send(t('rules-form-sent-saved'), { type: 'set_rulebook', rulebook_toml: valid.toml });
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
    cards: rules.cards.map((card, place) => cardRow(scene, card, place, () => (ui.card = place))),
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
      valid
        ? saveFile(new Blob([valid.toml]), `${rules.name}.toml`)
        : downloadAs(scene, 'rulebook.toml', `${t('rules-form-file', { game: view.name })}.toml`),
    upload: (/** @type {File | undefined} */ file) => file && check(scene, file, { adopt: true }),
    changes: draft.rules && {
      faults: draft.faults,
      note:
        draft.faults.length > 0
          ? ''
          : view.phase === 'setup'
            ? t('rules-form-unsaved')
            : t('rules-form-between-rounds'),
      blocked: !valid || view.phase !== 'setup',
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
  /**
   * @param {'name' | 'rounds' | 'round_minutes' | 'winner' | 'tie' | 'dealing' | 'flag_points'} name
   * @param {(typed: string) => string | number} [read]
   */
  const field = (name, read = String) => ({
    value: rules[name],
    set: (/** @type {string} */ typed) => edit(scene, (next) => Object.assign(next, { [name]: read(typed) })),
  });
  /**
   * @param {boolean} on
   * @param {Partial<Rulebook>} change
   */
  const toggle = (on, change) => ({ on, press: () => edit(scene, (next) => Object.assign(next, change)) });
  const hasFlag = rules.flag_points !== null;
  return {
    name: field('name'),
    rounds: field('rounds', wholeNumber),
    minutes: field('round_minutes', wholeNumber),
    winner: field('winner'),
    tie: field('tie'),
    dealing: field('dealing'),
    swaps: toggle(rules.swaps, { swaps: !rules.swaps }),
    flag: toggle(hasFlag, { flag_points: hasFlag ? null : (scene.book.rulebook.flag_points ?? 0), flag_wins: false }),
    flagPoints: hasFlag ? field('flag_points', wholeNumber) : null,
    flagWins: hasFlag ? toggle(rules.flag_wins, { flag_wins: !rules.flag_wins }) : null,
  };
}
