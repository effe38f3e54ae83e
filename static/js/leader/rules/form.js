// House rules as a form, with the who-beats-whom grid following every change.

import { emblemOf } from '../../game/cards.js';
import { teamsOf } from '../../game/game.js';
import { MOST_ROUNDS } from '../../game/numbers.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { cardSheet } from './card.js';
import { checked, preview } from './check.js';
import { cardRow, newCard } from './deck.js';
import { discard, draftOf, edit, isOvertaken, rulesOf, unlessOne, wholeNumber } from './draft.js';
import { describeException, exceptionSheet } from './exception.js';
import { largerTeamSize, lateMinutesFor, lateRoundsFor, sideToFit } from './fit.js';
import { canSave, downloadRules, isBusySaving, saveDraft, uploadRules } from './saving.js';

/** @import {Book, Rulebook} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @typedef {NonNullable<Rulebook['cards'][number]['unlock']>} Unlock */

/** The head count that the form offers where there are no names, and the leader has not said how many will come. */
const USUAL_SIDE = 13;
const USUAL_LIVES = 3;

/** @param {Scene['view']} view */
const expectedSide = (view) => (view.evening ? Math.ceil(view.evening.players / teamsOf(view).length) : USUAL_SIDE);

/**
 * The id of the card whose sheet is open, and the place of such an exception.
 * @type {{card: string | null, exception: number | null}}
 */
const ui = pageState('page', () => ({ card: null, exception: null }));

/** @param {Scene} scene */
export function rulesForm(scene) {
  const { view, book } = scene;
  const rules = rulesOf(scene);
  const close = () => Object.assign(ui, { card: null, exception: null });
  const deck = rules.cards.reduce((sum, card) => sum + (Number(card.count) || 0), 0);
  const openCard = rules.cards.find((card) => card.id === ui.card);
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
    cards: rules.cards.map((card, place) => cardRow(scene, card, place, () => (ui.card = card.id))),
    addCard: () => edit(scene, ({ cards }) => cards.push({ ...newCard(cards), lives: cards[cards.length - 1]?.lives })),
    deck: t('rules-form-deck-size', { count: deck, total: teamsOf(scene.view).length * deck }),
    side: sideToFit(largerTeamSize(view) || expectedSide(view)),
    fit: (/** @type {{players: string}} */ { players }) => fitDeck(scene, Number(players)),
    exceptions: rules.duels.map((row, place) => ({
      text: describeException(rules, row),
      press: () => (ui.exception = place),
    })),
    addException: () => (ui.exception = -1),
    grid: grid(checked.book ?? book),
    download: () => downloadRules(scene),
    upload: (/** @type {File | undefined} */ file) => file && uploadRules(scene, file),
    changes: draftOf(scene)
      ? {
          faults: checked.faults,
          note: draftNote(scene),
          blocked: checked.faults.length > 0 || !canSave(scene),
          busy: isBusySaving(scene),
          save: () => saveDraft(scene),
          discard: () =>
            scene.ask({
              title: t('rules-form-discard-question'),
              choices: [{ label: t('rules-form-keep-theirs'), tone: 'danger', run: () => discard(scene) }],
            }),
        }
      : null,
    card: openCard ? cardSheet(scene, rules, openCard, close) : null,
    exception: ui.exception === null ? null : exceptionSheet(scene, rules, ui.exception, close),
  };
}

/** @param {Scene} scene */
function draftNote(scene) {
  if (checked.faults.length > 0) return '';
  if (isBusySaving(scene)) return t('rules-form-saving');
  if (!scene.inTouch) return t('rules-form-out-of-range');
  if (scene.view.phase !== 'setup') return t('rules-form-between-rounds');
  return isOvertaken(scene) ? t('rules-form-overtaken-note') : t('rules-form-unsaved');
}

/**
 * Only the counts are taken from the answer, since more may have been typed while it was on its way.
 * @param {Scene} scene
 * @param {number} players
 */
async function fitDeck(scene, players) {
  const book = await preview(scene, rulesOf(scene), players);
  if (!book) return;
  edit(scene, ({ cards }) => {
    for (const { id, count, fitted_from } of book.rulebook.cards)
      Object.assign(cards.find((card) => card.id === id) ?? {}, { count, fitted_from });
  });
}

/** @type {(count: number, most?: number) => boolean} */
const isCount = (count, most = Infinity) => Number.isInteger(count) && count >= 1 && count <= most;

/**
 * Sets the number of rounds or their minutes, and moves the late cards to suit. They are moved from where they stood
 * before the typing began, so that the 1 on the way to typing 12 cuts nothing off.
 * @param {Scene} scene
 * @param {'rounds' | 'round_minutes'} field
 * @param {number} value
 * @param {(unlock: Unlock, valueBefore: number) => Partial<Unlock>} move Gives what changes for one late card.
 */
function setLength(scene, field, value, move) {
  const kept = field === 'rounds' ? 'beforeRounds' : 'beforeMinutes';
  const most = field === 'rounds' ? MOST_ROUNDS : Infinity;
  edit(scene, (rules, draft) => {
    const before = (draft[kept] ??= { [field]: rules[field], cards: rules.cards });
    const valueBefore = before[field] ?? 0;
    rules[field] = value;
    if (!isCount(valueBefore, most)) draft[kept] = undefined;
    if (!isCount(valueBefore, most) || !isCount(value, most)) return;
    rules.cards = rules.cards.map((card) => {
      const was = before.cards.find(({ id }) => id === card.id)?.unlock;
      return was && card.unlock ? { ...card, unlock: { ...card.unlock, ...move(was, valueBefore) } } : card;
    });
  });
}

/** @type {(scene: Scene, rounds: number) => void} */
function setRounds(scene, rounds) {
  // The round that is being set up is played in any case.
  const lastOf = (/** @type {number} */ count) => Math.max(count, scene.view.round);
  setLength(scene, 'rounds', rounds, (was, before) => ({
    rounds: lateRoundsFor(was.rounds, lastOf(before), lastOf(rounds)),
  }));
}

/** @type {(scene: Scene, minutes: number) => void} */
function setMinutes(scene, minutes) {
  setLength(scene, 'round_minutes', minutes, ({ last_minutes: was }, before) =>
    isCount(was) ? { last_minutes: lateMinutesFor(was, before, minutes) } : {},
  );
}

/**
 * @param {Scene} scene
 * @param {Rulebook['on_loss']} chosen
 */
const setOnLoss = (scene, chosen) =>
  edit(scene, (rules) => {
    rules.on_loss = chosen;
    for (const card of rules.cards) card.lives = USUAL_LIVES;
  });

/**
 * @param {Scene} scene
 * @param {Rulebook} rules
 */
function settings(scene, rules) {
  /**
   * @param {'name' | 'winner' | 'tie' | 'dealing' | 'flag_points'} name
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
  const [hasFlag, endsRound] = [rules.flag_points !== null, rules.flag_ends_round !== false];
  return {
    name: field('name'),
    rounds: { value: rules.rounds, set: (/** @type {string} */ typed) => setRounds(scene, wholeNumber(typed)) },
    minutes: {
      value: rules.round_minutes,
      set: (/** @type {string} */ typed) => setMinutes(scene, wholeNumber(typed)),
    },
    winner: field('winner'),
    tie: field('tie'),
    dealing: field('dealing'),
    // A draft that an earlier release kept has no `on_loss`.
    onLoss: {
      value: rules.on_loss ?? 'new_card',
      set: (/** @type {Rulebook['on_loss']} */ chosen) => setOnLoss(scene, chosen),
    },
    hasLives: rules.on_loss === 'life',
    hasJail: rules.on_loss === 'jail',
    swaps: rules.on_loss === 'life' ? null : toggle(rules.swaps, { swaps: !rules.swaps }),
    flag: toggle(hasFlag, { flag_points: hasFlag ? null : (scene.book.rulebook.flag_points ?? 0) }),
    flagPoints: hasFlag ? field('flag_points', wholeNumber) : null,
    flagCarried: hasFlag ? toggle(Boolean(rules.flag_carried), { flag_carried: !rules.flag_carried }) : null,
    flags: hasFlag
      ? {
          value: rules.flags ?? 1,
          set: (/** @type {string} */ typed) => edit(scene, (next) => (next.flags = unlessOne(wholeNumber(typed)))),
        }
      : null,
    flagEnds: hasFlag ? toggle(endsRound, { flag_ends_round: endsRound ? false : undefined }) : null,
    flagWins: hasFlag && endsRound ? toggle(rules.flag_wins, { flag_wins: !rules.flag_wins }) : null,
  };
}

const MARKS = /** @type {const} */ ({
  tagger_wins: 'mark-tagger-wins',
  tagged_wins: 'mark-tagged-wins',
  both_lose: 'mark-both-lose',
  walk_away: 'mark-walk-away',
  referee_decides: 'mark-referee-decides',
  cannot_tag: 'mark-cannot-tag',
});

/** @param {Pick<Book, 'rulebook' | 'duel_table'>} book */
function grid({ rulebook, duel_table: table }) {
  return {
    heads: rulebook.cards.map((card) => card.name),
    rows: rulebook.cards.map((card, row) => ({
      name: card.name,
      insignia: emblemOf(card),
      marks: table[row].map((ruling) => ({ ruling, text: t(MARKS[ruling]) })),
    })),
  };
}
