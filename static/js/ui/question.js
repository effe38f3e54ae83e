// The dialog that asks the user to confirm or choose.

import { t } from './text.js';

/** @import {Question} from '../shell/page.js' */

/** This many stand in two columns. */
const MANY_CHOICES = 6;

/**
 * The question to ask before a report that would end the round.
 * @param {string} title
 * @param {() => unknown} run Sends the report.
 * @returns {Question}
 */
export const confirmRoundEnd = (title, run) => ({
  title,
  text: t('headlines-ends-round'),
  choices: [{ label: t('headlines-confirm-end'), tone: 'danger', run }],
});

/**
 * A question that only informs.
 * @param {Pick<Question, 'title' | 'text' | 'points'>} words
 * @returns {Question}
 */
export const okOnly = (words) => ({ ...words, choices: [], cancel: t('action-ok') });

/** @param {{question: Question | null}} ui */
export function questionDialog(ui) {
  const { question } = ui;
  const close = () => Object.assign(ui, { question: null, asking: null });
  return (
    question && {
      title: question.title,
      text: question.text ?? '',
      points: question.points ?? [],
      choices: question.choices.map(({ label, tone, blocked, run }) => ({
        label,
        tone: tone ?? 'go',
        blocked: Boolean(blocked),
        press() {
          close();
          return run();
        },
      })),
      many: question.choices.length >= MANY_CHOICES,
      cancel: question.cancel ?? t('action-cancel'),
      close,
    }
  );
}
