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
const SOURCE_TOPICS = ['sheet', 'section', 'column'];
/** An answer can change the choices of the questions after it. */
const TOPICS = ['first_row', 'blocks', ...SOURCE_TOPICS, 'coming', 'adults'];
const MOST_COLUMNS_SHOWN = 60;

/**
 * The open question, and then what was answered or assumed, each with the choices that would change it.
 * @param {Draft} draft
 * @param {Said} said
 * @param {(said: Said) => unknown} readAgain
 */
export function questionsOf({ questions, answered = [], assumed = [] }, said, readAgain) {
  const order = (/** @type {{topic: string}} */ { topic }) => TOPICS.indexOf(topic);
  // What comes after an open question may change with its answer, so it waits.
  const settled = [...answered, ...assumed]
    .filter((other) => questions.every((open) => order(other) < order(open)))
    .sort((a, b) => order(a) - order(b));
  return [...questions, ...settled].map((question) => {
    const { topic, text, outcome, taken } = question;
    const isOpen = questions.includes(question);
    const earlier = answered.filter((other) => order(other) < order(question));
    const answers = earlier.map((other) => `${other.topic}:${other.taken}`);
    const columns = order(question) > TOPICS.indexOf('column') ? said.columns : 'auto';
    const choices = question.choices.map(({ label, samples }, place) => ({
      key: place,
      label,
      samples: samples.join(', '),
      press: () => readAgain({ columns, answers: [...answers, `${topic}:${place}`] }),
    }));
    const saysSource = !isOpen && SOURCE_TOPICS.includes(topic);
    const offered = choices.filter((_, place) => isOpen || place !== taken);
    return {
      key: topic,
      isOpen,
      text: isOpen ? text : outcome,
      samples: saysSource && choices[taken].samples ? t('roster-such-as', { names: choices[taken].samples }) : '',
      offersOthers: saysSource && offered.length > 0,
      choices: offered,
    };
  });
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
