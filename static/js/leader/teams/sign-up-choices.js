// What the leader can tell the reader of a sign-up sheet: answers to its questions, and which column is which.

import { t } from '../../ui/text.js';

/** @import {Draft} from '../../game/types.js' */

/** @typedef {{columns: string, answers: string[]}} Said As the preview's query takes them. */

const USES = /** @type {const} */ ({
  nothing: 'teams-use-nothing',
  name: 'teams-use-name',
  first_name: 'teams-use-first-name',
  last_name: 'teams-use-last-name',
  team: 'teams-use-team',
  team_list: 'teams-use-team-list',
});
const MOST_COLUMNS_SHOWN = 60;

/**
 * Those that were answered stay, so that the leader can think again. Doing so drops the answers that came after.
 * @param {Draft} draft
 * @param {(said: Said) => unknown} readAgain
 */
export function questionsOf({ answered = [], questions }, readAgain) {
  const answers = answered.map(({ topic, taken }) => `${topic}:${taken}`);
  return [...answered, ...questions].map(({ topic, text, choices, taken }, place) => ({
    key: topic,
    text,
    choices: choices.map(({ label, samples }, choice) => ({
      label,
      samples: samples.join(', '),
      chosen: place < answered.length && choice === taken,
      press: () => readAgain({ columns: 'auto', answers: [...answers.slice(0, place), `${topic}:${choice}`] }),
    })),
  }));
}

/**
 * @param {Draft} draft
 * @param {Said} said
 * @param {(said: Said) => unknown} readAgain
 */
export function columnChoices({ columns = [] }, said, readAgain) {
  if (columns.length < 2) return null;
  const choices = columns.map(({ heading, sample, use }, place) => ({
    heading: heading || t('teams-column', { number: place + 1 }),
    sample,
    shown: Boolean(heading || sample),
    use,
    uses: Object.entries(USES).map(([value, message]) => ({ value, label: t(message) })),
    choose: (/** @type {string} */ chosen) =>
      readAgain({ ...said, columns: columns.map((other, at) => (at === place ? chosen : other.use)).join() }),
  }));
  return choices.filter(({ shown }) => shown).slice(0, MOST_COLUMNS_SHOWN);
}
