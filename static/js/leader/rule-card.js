// The sheet for those settings of a card that its row in the deck has no room for.

import { t } from '../shared/text.js';
import { edit, wholeNumber } from './rule-draft.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Card} from '../shared/types.js' */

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

/**
 * @param {Scene} scene
 * @param {Card} card
 * @param {number} place
 * @param {() => void} close
 */
export function cardSheet(scene, card, place, close) {
  return {
    ...card,
    capture: card.capture ?? '',
    lateRounds: card.unlock?.rounds.join(', ') ?? '',
    lateMinutes: card.unlock?.last_minutes ?? 5,
    emblems: Object.entries(INSIGNIA).map(([insignia, message]) => ({
      insignia,
      label: t(message),
      chosen: insignia === card.insignia,
    })),
    /** @param {Record<string, string>} fields */
    save(fields) {
      const rounds = fields.rounds.match(/\d+/g)?.map(Number);
      edit(scene, (rules) =>
        Object.assign(rules.cards[place], {
          strength: wholeNumber(fields.strength),
          insignia: fields.insignia,
          capture: fields.capture || null,
          moves: fields.moves,
          required: Boolean(fields.required),
          can_tag: Boolean(fields.can_tag),
          unlock: rounds ? { rounds, last_minutes: wholeNumber(fields.minutes) } : null,
        }),
      );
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
