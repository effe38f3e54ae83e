// The sheet for those settings of a card that its row in the deck has no room for.

import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { edit, unlessOne, wholeNumber } from './draft.js';

/** @import {Card, Rulebook} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

const INSIGNIA = /** @type {const} */ ({
  crown: 'rules-form-insignia-crown',
  stars: 'rules-form-insignia-stars',
  star: 'rules-form-insignia-star',
  'three-chevrons': 'rules-form-insignia-three-chevrons',
  'two-chevrons': 'rules-form-insignia-two-chevrons',
  chevron: 'rules-form-insignia-chevron',
  shield: 'rules-form-insignia-shield',
  binoculars: 'rules-form-insignia-binoculars',
  mask: 'rules-form-insignia-mask',
  cutters: 'rules-form-insignia-cutters',
  bomb: 'rules-form-insignia-bomb',
  atom: 'rules-form-insignia-atom',
  blast: 'rules-form-insignia-blast',
  flag: 'rules-form-insignia-flag',
});

/** What is chosen for the capture in the open sheet, once that has been changed. @type {{capture: string | null}} */
const ui = pageState('page', () => ({ capture: null }));

/**
 * @param {Scene} scene
 * @param {Rulebook} shown
 * @param {Card} card
 * @param {() => void} onClose
 */
export function cardSheet(scene, shown, card, onClose) {
  const place = shown.cards.indexOf(card);
  const others = shown.cards.filter((other) => other !== card);
  const capture = ui.capture ?? card.capture ?? '';
  const asksNeeds = capture !== '' && scene.view.mode === 'field';
  const hasJail = shown.on_loss === 'jail' && scene.view.mode === 'field';
  const hasLives = shown.on_loss === 'life' && scene.view.mode === 'field';
  const close = () => {
    ui.capture = null;
    onClose();
  };
  return {
    ...card,
    capture,
    chooseCapture: (/** @type {string} */ chosen) => (ui.capture = chosen),
    needs: asksNeeds ? { value: card.capture_needs ?? 'one' } : null,
    rescue: hasJail ? { frees: Boolean(card.frees) } : null,
    symbol: card.symbol ?? '',
    lives: hasLives ? { value: card.lives ?? 1 } : null,
    onFloor: scene.view.mode === 'floor',
    lateRounds: card.unlock?.rounds.join(', ') ?? '',
    lateMinutes: card.unlock?.last_minutes ?? 5,
    place,
    places: [t('rules-form-place-first'), ...others.map((other) => t('rules-form-place-after', { card: other }))].map(
      (label, value) => ({ label, value }),
    ),
    emblems: Object.entries(INSIGNIA).map(([insignia, message]) => ({
      insignia,
      label: t(message),
      chosen: insignia === card.insignia,
    })),
    /** @param {Record<string, string>} fields */
    save(fields) {
      const rounds = fields.rounds.match(/\d+/g)?.map(Number);
      const strength = wholeNumber(fields.strength);
      const needsAll = fields.capture && (asksNeeds ? fields.needs : card.capture_needs) === 'all';
      edit(scene, ({ cards }, draft) => {
        // From now on, late cards are moved from what this sheet has set.
        draft.beforeRounds = undefined;
        draft.beforeMinutes = undefined;
        if (strength !== card.strength) draft.ownStrength = draft.ownStrength?.filter((id) => id !== card.id);
        const [changed] = cards.splice(place, 1);
        cards.splice(Number(fields.place), 0, changed);
        Object.assign(changed, {
          strength,
          insignia: fields.insignia,
          symbol: fields.symbol.trim() || undefined,
          lives: hasLives ? unlessOne(wholeNumber(fields.lives)) : card.lives,
          capture: fields.capture || null,
          // The server leaves out `one` and `false` here, and a draft is compared with what it sends.
          capture_needs: needsAll ? 'all' : undefined,
          frees: (hasJail ? Boolean(fields.frees) : card.frees) || undefined,
          moves: fields.moves,
          required: Boolean(fields.required),
          can_tag: Boolean(fields.can_tag),
          unlock: rounds ? { rounds, last_minutes: wholeNumber(fields.minutes) } : null,
        });
      });
      close();
    },
    remove() {
      edit(scene, (rules) => {
        rules.cards.splice(place, 1);
        for (const row of rules.duels) row.against &&= row.against.filter((id) => id !== card.id);
        rules.duels = rules.duels.filter((row) => row.card !== card.id && row.against?.length !== 0);
      });
      close();
    },
    close,
  };
}
