// What the leader should know of the rules before printing or starting, each with the button that mends it.

import { openPrint } from '../../shell/files.js';
import { t } from '../../ui/text.js';
import { draftOf, isSaving } from './draft.js';
import { deckMisfit, sideToFit, strandedCards } from './fit.js';
import { canSave, saveDraft, saveRules } from './saving.js';

/** @import {Choice, Question, Scene} from '../../shell/page.js' */
/** @import {Sent} from './saving.js' */

/**
 * `blocked` says that `mend` cannot be used just now.
 * @typedef {{text: string, label: string, blocked: boolean, mend: (sent?: Sent) => unknown}} Caution
 */

/**
 * @param {Scene} scene
 * @returns {Caution[]}
 */
function unsaved(scene) {
  if (!draftOf(scene)) return [];
  const [text, label] = [t('rules-form-caution-unsaved'), t('rules-form-save')];
  return [{ text, label, blocked: !canSave(scene), mend: (sent) => saveDraft(scene, sent) }];
}

/**
 * A draft is saved or discarded first, since it may mend the same thing.
 * @param {Scene} scene
 */
const cannotMend = (scene) => !canSave(scene) || draftOf(scene) !== undefined;

/**
 * @param {Scene} scene
 * @param {{cards: number, players: number}} sizes
 */
function misfitInWords({ view, book: { rulebook } }, { cards, players }) {
  if (cards > players && rulebook.on_loss === 'jail') {
    const card = rulebook.cards.find(({ count, capture_needs: needs }) => count > 0 && needs === 'all');
    return card
      ? t('rules-form-caution-spare-needed', { cards, players, card })
      : t('rules-form-caution-spare', { cards, players });
  }
  return t('rules-form-caution-deck', { cards, players, cardless: Boolean(view.options.cardless) });
}

/**
 * @param {Scene} scene
 * @returns {Caution[]}
 */
function unfittedDeck(scene) {
  const { view, book } = scene;
  const sizes = view.phase === 'setup' && deckMisfit(view, book.rulebook);
  if (!sizes) return [];
  return [
    {
      text: misfitInWords(scene, sizes),
      label: t('rules-form-fit'),
      blocked: cannotMend(scene),
      mend: (sent) => saveRules(scene, book.rulebook, { fit: sideToFit(sizes.players), sent }),
    },
  ];
}

/**
 * @param {Scene} scene
 * @returns {Caution[]}
 */
function stranded(scene) {
  const { view, book } = scene;
  const cards = view.phase === 'setup' ? strandedCards(view, book.rulebook) : [];
  if (cards.length === 0) return [];
  const round = view.rounds;
  /** @param {Sent} [sent] */
  const planNow = (sent) => {
    const lateCards = [...view.plan.late_cards.map((late) => late.card), ...cards.map((card) => card.id)];
    const [id] = scene.send(t('leader-sent-plan', { round }), { type: 'plan_round', late_cards: lateCards });
    sent?.(id);
  };
  /** @param {Sent} [sent] */
  const moveToLast = (sent) => {
    const moved = book.rulebook.cards.map((card) =>
      card.unlock && cards.includes(card) ? { ...card, unlock: { ...card.unlock, rounds: [round] } } : card,
    );
    return saveRules(scene, { ...book.rulebook, cards: moved }, { sent });
  };
  return [
    {
      text: t('rules-form-caution-late', { cards: cards.map((card) => card.name), count: cards.length, round }),
      label: t('rules-form-release-in', { round }),
      blocked: cannotMend(scene),
      mend: view.round === round ? planNow : moveToLast,
    },
  ];
}

/**
 * For the Round tab, during set-up.
 * @param {Scene} scene
 */
export const cautionNotices = (scene) =>
  (scene.view.phase === 'setup' ? [unsaved, unfittedDeck, stranded] : [])
    .flatMap((find) => find(scene))
    .map(({ mend, ...caution }) => ({ ...caution, key: caution.label, press: () => mend() }));

/**
 * Goes on at once if there is nothing to say, and otherwise asks. After something is mended it asks again, since a
 * browser opens a new tab only on a tap, and a round starts only when the leader is ready to blow.
 * @param {Scene} scene
 * @param {object} step
 * @param {((scene: Scene) => Caution[])[]} step.finders
 * @param {string} step.title
 * @param {string} step.anyway The label for going on in spite of the cautions.
 * @param {Choice} step.go
 * @param {(scene: Scene) => Question | null} [step.otherQuestion] What else there is to say. The cautions are added to it.
 */
function askFirst(scene, { finders, title, anyway, go, otherQuestion }) {
  /** @type {(now: Scene) => Question | null} */
  const question = (now) => {
    const [cautions, other] = [finders.flatMap((find) => find(now)), otherQuestion?.(now) ?? null];
    if (cautions.length === 0) return other;
    const mends = cautions
      .filter(({ blocked }) => !blocked)
      .map(({ label, mend }) => ({ label, run: () => mend(askAgain) }));
    return {
      title,
      ...other,
      points: [...cautions.map(({ text }) => text), ...(other?.points ?? [])],
      choices: [...mends, { label: anyway, tone: mends.length > 0 ? 'plain' : 'go', run: go.run }],
    };
  };
  /** @type {Sent} */
  const askAgain = (id) => {
    /** Worked out once, so that its buttons stay where they are. @type {Question | undefined} */
    let next;
    scene.ask((now) => {
      if (!next && (now.statusOf(id) === 'waiting' || isSaving(now)))
        return { title: t('rules-form-saving'), choices: [], cancel: t('action-close') };
      return (next ??= question(now) ?? { title: t('rules-form-ready'), choices: [go], cancel: t('action-close') });
    });
  };
  const first = question(scene);
  if (first) scene.ask(first);
  else go.run();
}

/** @param {Scene} scene */
export const wasKitPrinted = ({ session }) => Boolean(session.store('kit').get('printed'));

/** @param {Scene} scene */
export function printKit(scene) {
  const run = () => openPrint(scene, 'kit');
  askFirst(scene, {
    finders: [unsaved, unfittedDeck, stranded],
    title: t('rules-form-before-printing'),
    anyway: t('rules-form-print-anyway'),
    go: { label: t('ready-kit'), run },
  });
}

/**
 * A leader who has played a round with this deck is not stopped for it again. Its notice stays on the Round tab.
 * @param {Scene} scene
 * @param {Choice} go
 * @param {(scene: Scene) => Question | null} [otherQuestion]
 */
export const askBeforeStart = (scene, go, otherQuestion) =>
  askFirst(scene, {
    finders: scene.view.round === 1 ? [unsaved, unfittedDeck] : [unsaved],
    title: t('rules-form-before-starting'),
    anyway: t('leader-start-anyway'),
    go,
    otherQuestion,
  });
