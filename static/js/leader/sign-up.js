// Adding players from a pasted list or a file, with a preview before anything is saved.

import { newId } from '../shared/api.js';
import { t } from '../shared/text.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Draft} from '../shared/types.js' */

const USES = /** @type {const} */ ({
  nothing: 'teams-use-nothing',
  name: 'teams-use-name',
  first_name: 'teams-use-first-name',
  last_name: 'teams-use-last-name',
  team: 'teams-use-team',
  team_list: 'teams-use-team-list',
});
const MOST_COLUMNS_SHOWN = 30;

/** @type {{source: Blob | null, form: HTMLFormElement | null, draft: Draft | null, leftOut: Set<number>, problem: string}} */
const ui = { source: null, form: null, draft: null, leftOut: new Set(), problem: '' };

/**
 * @param {Scene} scene
 * @param {Blob | null} source
 * @param {string} columns
 */
async function preview(scene, source, columns) {
  const reply = await scene.seat.request(`roster/preview?columns=${columns}`, { body: source, patience: 30_000 });
  Object.assign(
    ui,
    reply.ok ? { source, draft: reply.body, leftOut: new Set(), problem: '' } : { problem: reply.error.message },
  );
}

/** @param {Scene} scene */
export function signUpPanel(scene) {
  return {
    /**
     * @param {{names: string}} fields
     * @param {HTMLFormElement} form
     */
    paste({ names }, form) {
      ui.form = form;
      return preview(scene, new Blob([names]), 'auto');
    },
    /** @param {File | undefined} file */
    upload(file) {
      ui.form = null;
      return file && preview(scene, file, 'auto');
    },
    problem: ui.problem,
    preview: ui.draft && previewSheet(scene, ui.draft),
  };
}

/**
 * @param {Scene} scene
 * @param {Draft} draft
 */
function previewSheet(scene, { players, warnings, columns = [] }) {
  const { sides } = scene.view;
  const kept = players.filter((_, place) => !ui.leftOut.has(place));
  const close = () => Object.assign(ui, { source: null, draft: null });
  const column = (/** @type {(typeof columns)[number]} */ { heading, sample, use }, /** @type {number} */ place) => ({
    heading: heading || t('teams-column', { number: place + 1 }),
    sample,
    shown: Boolean(heading || sample),
    use,
    uses: Object.entries(USES).map(([value, message]) => ({ value, label: t(message) })),
    choose: (/** @type {string} */ chosen) =>
      preview(scene, ui.source, columns.map((other, at) => (at === place ? chosen : other.use)).join()),
  });
  return {
    title: t('teams-found', { count: players.length }),
    warnings,
    columns:
      columns.length > 1
        ? columns
            .slice(0, MOST_COLUMNS_SHOWN)
            .map(column)
            .filter(({ shown }) => shown)
        : null,
    players: players.map(({ name, team }, place) => ({
      name,
      team: team ? sides[team].name : '',
      colour: team && sides[team].colour,
      kept: !ui.leftOut.has(place),
      press: () => ui.leftOut.delete(place) || ui.leftOut.add(place),
    })),
    note: [
      t('teams-preview-leave-out'),
      ...(players.some((player) => !player.team) ? [t('teams-preview-shared-out')] : []),
      t('teams-preview-kept'),
    ].join(' '),
    action: t('teams-add-found', { count: kept.length }),
    blocked: kept.length === 0,
    add() {
      scene.send(t('teams-sent-added', { count: kept.length }), {
        type: 'add_players',
        players: kept.map((player) => ({ id: newId(), ...player })),
      });
      ui.form?.reset();
      close();
    },
    close,
  };
}
