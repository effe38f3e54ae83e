// One exception to the rule that the stronger card wins: its sentence, and the sheet that edits it.

import { t } from '../../ui/text.js';
import { edit } from './draft.js';

/** @import {Rulebook} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @typedef {Rulebook['duels'][number]} Exception */

/** Each result's name in the list of choices, and the sentence for an exception that has it. */
const RESULTS = /** @type {const} */ ({
  wins: { name: 'rules-form-result-wins', sentence: 'rules-form-exception-wins' },
  walk_away: { name: 'rules-form-result-walk-away', sentence: 'rules-form-exception-walk-away' },
  both_lose: { name: 'rules-form-result-both-lose', sentence: 'rules-form-exception-both-lose' },
});

/**
 * @param {Rulebook} rules
 * @param {Exception} row
 */
export function describeException(rules, { card, against, result, only_when_tagging: tagging }) {
  const find = (/** @type {string} */ id) => rules.cards.find((known) => known.id === id) ?? { name: id };
  const names = (against ?? []).map((id) => find(id).name);
  return t(RESULTS[result].sentence, { card: find(card), against: names, all: !against, tagging });
}

/**
 * @param {Scene} scene
 * @param {Rulebook} rules
 * @param {number} place -1 for a new exception, which goes first so that it is sure to apply.
 * @param {() => void} close
 */
export function exceptionSheet(scene, rules, place, close) {
  const row = rules.duels[place] ?? {
    card: rules.cards[0].id,
    against: null,
    result: 'wins',
    only_when_tagging: false,
  };
  const changing = (/** @type {(duels: Exception[]) => unknown} */ change) => {
    edit(scene, ({ duels }) => change(duels));
    close();
  };
  return {
    ...row,
    cards: rules.cards.map(({ id, name }) => ({
      key: id,
      id,
      name,
      field: `against:${id}`,
      chosen: Boolean(row.against?.includes(id)),
    })),
    results: Object.entries(RESULTS).map(([value, { name }]) => ({ value, label: t(name) })),
    /** @param {Record<string, string> & Pick<Exception, 'result'>} fields */
    save(fields) {
      const against = rules.cards.map(({ id }) => id).filter((id) => fields[`against:${id}`]);
      const changed = {
        card: fields.card,
        result: fields.result,
        against: against.length > 0 ? against : null,
        only_when_tagging: Boolean(fields.tagging),
      };
      changing((duels) => (place < 0 ? duels.unshift(changed) : (duels[place] = changed)));
    },
    raise: place > 0 ? () => changing((duels) => duels.splice(place - 1, 0, ...duels.splice(place, 1))) : null,
    remove: place >= 0 ? () => changing((duels) => duels.splice(place, 1)) : null,
    close,
  };
}
