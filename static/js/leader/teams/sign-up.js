// Adding players from a pasted list or a file, with a preview before anything is saved.

import { hasManyTeams, hasPlayers, teamsOf } from '../../game/game.js';
import { newId } from '../../sync/api.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { commandsFor, teamForEachGroup, unevenNote } from './own-teams.js';
import { columnChoices, questionsOf } from './sign-up-choices.js';
import { reasonsToLeaveOut, remember, remembersSheets } from './sign-up-memory.js';
import { namesOf, noChanges } from './sign-up-names.js';

/** @import {Draft} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */
/** @import {Said} from './sign-up-choices.js' */
/** @import {Changes, Earlier} from './sign-up-names.js' */

/** @typedef {{source: Blob, said: Said, draft: Draft, earlier: Earlier, changes: Changes}} Preview */

/** @type {{preview: Preview | null, form: HTMLFormElement | null, problem: string, requests: number}} */
const ui = pageState('page', () => ({ preview: null, form: null, problem: '', requests: 0 }));

/**
 * @param {Scene} scene
 * @param {Blob} source
 * @param {Said} [said]
 */
async function read(scene, source, said = { columns: 'auto', answers: [] }) {
  const request = ++ui.requests;
  const query = `columns=${said.columns}&answers=${said.answers.join()}`;
  const reply = await scene.session.request(`roster/preview?${query}`, { body: source, patience: 30_000 });
  if (request !== ui.requests) return;
  ui.problem = reply.ok ? '' : reply.error.message;
  if (!reply.ok) return;
  const earlier = { reasons: reasonsToLeaveOut(scene, reply.body), remembersSheets: remembersSheets(scene) };
  const changes = ui.preview?.source === source ? ui.preview.changes : noChanges();
  // A leader who has asked for four teams, and lists four patrols, means a team for each.
  const own = teamForEachGroup(scene.view, reply.body);
  const isMeant = hasManyTeams(scene.view) && !hasPlayers(scene.view) && own?.size === teamsOf(scene.view).length;
  // Another reading of the file can have other groups.
  if (isMeant || changes.ownTeams) setOwnTeams(changes, isMeant ? own : null);
  ui.preview = { source, said, draft: reply.body, earlier, changes };
}

/** @type {(changes: Changes, own: Changes['ownTeams']) => void} */
function setOwnTeams(changes, own) {
  changes.ownTeams = own;
  changes.sides = new Map([...(own ?? [])].map(([team, group]) => [group, team]));
}

/** Also drops an answer that is still on its way, which would open the preview again. */
const close = () => Object.assign(ui, { preview: null, problem: '', requests: ui.requests + 1 });

/** @param {Scene} scene */
export function signUpPanel(scene) {
  return {
    /**
     * @param {{names: string}} fields
     * @param {HTMLFormElement} form
     */
    paste({ names }, form) {
      ui.form = form;
      return read(scene, new Blob([names]));
    },
    /** @param {File | undefined} file */
    upload(file) {
      ui.form = null;
      return file && read(scene, file);
    },
    problem: ui.preview ? '' : ui.problem,
    preview: ui.preview && previewSheet(scene, ui.preview),
  };
}

/**
 * @param {Scene} scene
 * @param {Preview} preview
 */
function previewSheet(scene, { source, said, draft, earlier, changes }) {
  const readAgain = (/** @type {Said} */ changed) => read(scene, source, changed);
  const { kept, tappedOut, ...names } = namesOf(draft, earlier, changes, scene.view);
  const hasQuestions = draft.questions.length > 0;
  const isUpdate = earlier.reasons.some(Boolean) || draft.left_out.some(({ reason }) => reason === 'on_roster');
  const count = names.players.length;
  const own = teamForEachGroup(scene.view, draft);
  return {
    title: isUpdate ? t('teams-found-new', { count }) : t('teams-found', { count }),
    problem: ui.problem,
    questions: questionsOf(draft, said, readAgain),
    columns: columnChoices(draft, said, readAgain),
    ownTeams: own && {
      on: changes.ownTeams !== null,
      press: () => setOwnTeams(changes, changes.ownTeams ? null : own),
    },
    uneven: changes.ownTeams ? unevenNote(changes.ownTeams, kept) : '',
    // While a question is open, the warnings are about a guess.
    warnings: hasQuestions ? [] : draft.warnings,
    ...names,
    corrections: changes.isCorrecting ? kept : null,
    correct: {
      label: changes.isCorrecting ? t('roster-correct-done') : t('roster-correct'),
      press: () => (changes.isCorrecting = !changes.isCorrecting),
    },
    hasNames: kept.length > 0 || changes.isCorrecting,
    note: [
      ...(changes.isCorrecting ? [] : [t('teams-preview-leave-out')]),
      ...(kept.some((player) => !player.team) ? [t('teams-preview-shared-out')] : []),
      t('teams-preview-kept'),
    ].join(' '),
    action: hasQuestions ? t('teams-preview-answer-first') : t('teams-add-found', { count: kept.length }),
    blocked: hasQuestions || kept.length === 0,
    add() {
      const added = kept.map((row) => ({ ...row, id: newId() }));
      scene.send(
        t('teams-sent-added', { count: kept.length }),
        ...(changes.ownTeams ? commandsFor(scene.view, changes.ownTeams) : []),
        { type: 'add_players', players: added.map(({ id, name, team }) => ({ id, name, team })) },
      );
      const decided = [...added, ...tappedOut.map((row) => ({ ...row, id: null }))];
      remember(
        scene,
        decided.map(({ inSheet, id }) => ({ name: inSheet, id })),
      );
      ui.form?.reset();
      close();
    },
    close,
  };
}
