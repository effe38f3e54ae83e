// The dialog that asks before something big is done.

/** @import {Question} from './page.js' */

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
      cancel: question.cancel ?? 'Cancel',
      close,
    }
  );
}
