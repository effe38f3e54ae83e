// The captain's page.

import { floorPanel, prepareFloor } from './floor/play.js';
import { banner } from './game/game.js';
import { whoWon } from './game/headlines.js';
import { waysToRunBase } from './panels/base/base-mode.js';
import { basePanel, prepareBase } from './panels/base/panel.js';
import { keepBriefings } from './panels/briefings.js';
import { countSheet } from './panels/count.js';
import { jobPanel } from './panels/job.js';
import { totalsOf } from './panels/totals.js';
import { runPage } from './shell/page.js';
import { t } from './ui/text.js';

/** @import {Scene} from './shell/page.js' */

/** @param {Scene} scene */
function react(scene) {
  keepBriefings(scene);
  const prepare = scene.view.floor ? prepareFloor : prepareBase;
  prepare(scene, scene.view.team ?? 'red');
}

/** @param {Scene} scene */
export function model(scene) {
  const team = scene.view.team ?? 'red';
  const { view } = scene;
  const finished = view.phase === 'finished' && !view.floor;
  const atBase = !view.floor && (!finished || Boolean(view.roll_call));
  const totals = totalsOf(scene);
  return {
    job: jobPanel(scene, t('job-captain-title', { team: view.sides[team].name }), waysToRunBase(scene, team)),
    team: banner(view, team),
    base: atBase ? basePanel(scene, team) : null,
    whistle: atBase || view.floor ? null : scene.whistle,
    floor: view.floor ? floorPanel(scene, team) : null,
    result: finished ? { text: view.scores ? whoWon(view) : t('base-watch-screen'), totals, brief: atBase } : null,
    soFar: atBase && view.phase === 'setup' && view.round > 1 && view.scores ? { totals } : null,
    count: countSheet(scene),
  };
}

runPage('captain', model, react);
