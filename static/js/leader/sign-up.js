// Adding players from a pasted list or a file, with a preview before anything is saved.

import { newId } from '../shared/api.js';
import { plural } from '../shared/words.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */
/** @typedef {{players: {name: string, team: Team | null}[], warnings: string[], columns?: {heading: string, sample: string, use: string}[]}} Draft */

const USES = {
  nothing: 'Leave out',
  name: 'Name',
  first_name: 'First name',
  last_name: 'Last name',
  team: 'Team',
  team_list: 'One team’s names',
};
const MOST_COLUMNS_SHOWN = 30;

/** @type {{source: Blob | null, form: HTMLFormElement | null, draft: Draft | null, struck: Set<number>, problem: string}} */
const ui = { source: null, form: null, draft: null, struck: new Set(), problem: '' };

/**
 * @param {Scene} scene
 * @param {Blob | null} source
 * @param {string} columns
 */
async function preview(scene, source, columns) {
  const reply = await scene.seat.request(`roster/preview?columns=${columns}`, { body: source, patience: 30_000 });
  Object.assign(
    ui,
    reply.ok ? { source, draft: reply.body, struck: new Set(), problem: '' } : { problem: reply.error.message },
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
  const kept = players.filter((_, place) => !ui.struck.has(place));
  const close = () => Object.assign(ui, { source: null, draft: null });
  const column = (/** @type {(typeof columns)[number]} */ { heading, sample, use }, /** @type {number} */ place) => ({
    heading: heading || `Column ${place + 1}`,
    sample,
    shown: Boolean(heading || sample),
    use,
    uses: Object.entries(USES).map(([value, label]) => ({ value, label })),
    choose: (/** @type {string} */ chosen) =>
      preview(scene, ui.source, columns.map((other, at) => (at === place ? chosen : other.use)).join()),
  });
  return {
    title: `${plural(players.length, 'name')} found`,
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
      kept: !ui.struck.has(place),
      press: () => ui.struck.delete(place) || ui.struck.add(place),
    })),
    note: `Tap a name to leave it out.${players.some((player) => !player.team) ? ' Those with no team are shared out evenly.' : ''} Only names and teams are kept.`,
    action: `Add ${plural(kept.length, 'player')}`,
    blocked: kept.length === 0,
    add() {
      scene.send(`${plural(kept.length, 'player')} added`, {
        type: 'add_players',
        players: kept.map((player) => ({ id: newId(), ...player })),
      });
      ui.form?.reset();
      close();
    },
    close,
  };
}
