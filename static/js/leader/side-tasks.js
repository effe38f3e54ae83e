// The jobs beside the big button: getting ready, explaining a late card, and what to keep afterwards.

import { cardOf } from '../shared/cards.js';
import { download, openPrint, saveResults } from '../shared/files.js';
import { hasPlayers } from '../shared/game.js';
import { putUp } from './screen.js';

/** @import {Scene} from '../shared/page.js' */

/**
 * @param {Scene} scene
 * @param {(tab: string) => void} goTo
 */
export function sideTasks(scene, goTo) {
  const { view, book } = scene;
  /** @type {(icon: string, label: string, note: string, press: () => unknown) => object} */
  const task = (icon, label, note, press) => ({ key: label, icon, label, note, press });
  const showing =
    (/** @type {string} */ screen, step = 0) =>
    () => {
      putUp(scene, screen, step);
      goTo('screen');
    };
  const onField = view.mode === 'field';
  const reveal = task('screen', 'Reveal the round', 'Step through it on the scoreboard.', showing('reveal'));
  const erase = () =>
    scene.ask({
      title: 'Erase the names?',
      text: 'Players’ names, reasons for adjustments and device names go for good, from this server, its backups and each phone that connects. The scores and the names of the game and teams remain. Files that you have saved are not touched.',
      choices: [{ label: 'Erase', tone: 'danger', run: () => scene.send('Names erased', { type: 'erase_names' }) }],
    });

  if (view.phase === 'counting') return [reveal];
  if (view.phase === 'finished') {
    return [
      task(
        'print',
        'Print the report',
        onField ? 'The chart, the rounds and every report.' : 'Who won each game.',
        () => openPrint(scene, 'report'),
      ),
      task('download', 'Save the results', 'A spreadsheet for Excel.', () => saveResults(scene)),
      task('download', 'Export the game', 'One file, which any Human Stratego server can open.', () =>
        download(scene, 'export', '.json'),
      ),
      task('bin', 'Erase the names', view.erased_seq > 0 ? 'They have been erased.' : 'The scores remain.', erase),
    ];
  }
  if (view.phase !== 'setup') return [];
  const late = (view.show?.to_explain ?? []).map(([id, step]) => {
    const { name, insignia } = cardOf(book, id);
    return task(
      insignia,
      `Explain the ${name}`,
      'It comes into this round. Put its slide up.',
      showing('briefing', step),
    );
  });
  if (view.round > 1) return [...late, ...(onField ? [{ ...reveal, label: `Reveal round ${view.round - 1}` }] : [])];
  return [
    task(
      hasPlayers(view) ? 'tick' : 'people',
      'Add the names',
      'Paste a list and get even teams. This can be skipped.',
      () => goTo('teams'),
    ),
    task('qr', 'Let helpers in', 'Captains, referees and the projector.', () => goTo('helpers')),
    task(
      'print',
      'Print the kit',
      onField ? 'Cards, rules, join slips and a score sheet.' : 'Pieces, rules and the taping plan.',
      () => openPrint(scene, 'kit'),
    ),
    task('book', 'Explain the game', 'Slides and a quiz on the scoreboard.', showing('briefing')),
    ...late,
  ];
}
