// How the teams share a screen: up to three stand side by side, and more make two rows.

import { hasManyTeams, teamsOf } from '../game/game.js';

/** @param {{sides: object}} view */
export function gridOfTeams(view) {
  const count = teamsOf(view).length;
  const rows = count > 3 ? 2 : 1;
  return { manyTeams: hasManyTeams(view), rows, across: Math.ceil(count / rows) };
}
