// The leader's roster: both teams, their names and colours, and adding players.

import { banner, opponent, playingFor, TEAMS } from '../shared/game.js';
import { plural } from '../shared/words.js';
import { playerSheet, STATUSES } from './player.js';
import { signUpPanel } from './sign-up.js';

/** @import {Scene} from '../shared/page.js' */
/** @import {Team} from '../shared/types.js' */

const COLOURS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple'];

/** @type {{player: string | null, team: Team | null}} */
const ui = { player: null, team: null };

/** @param {Scene} scene */
export function rosterPanel(scene) {
  const { view } = scene;
  const playersOf = (/** @type {Team} */ team) => view.teams?.[team]?.players ?? [];
  const [chosen] = TEAMS.flatMap((team) =>
    playersOf(team)
      .filter(({ id }) => id === ui.player)
      .map((player) => ({ team, player })),
  );
  const even = () => scene.send('Teams evened out', { type: 'even_teams' });
  const anyDealt = TEAMS.some((team) => playersOf(team).some((player) => player.card));
  return {
    signUp: signUpPanel(scene),
    cannotEven: view.phase !== 'setup' || TEAMS.flatMap(playersOf).length < 2,
    even:
      anyDealt || view.round > 1
        ? () =>
            scene.ask({
              title: 'Make new teams?',
              text: 'Players who change team hand their card back.',
              choices: [{ label: 'Shuffle', run: even }],
            })
        : even,
    teams: TEAMS.map((team) => ({
      ...banner(view, team),
      size: plural(playingFor(view, team).length, 'player'),
      edit: { label: `Name and colour of ${view.sides[team].name}`, press: () => (ui.team = team) },
      players: playersOf(team).map(({ id, name, status, starred }) => ({
        key: id,
        name,
        starred: Boolean(starred),
        status: status === 'playing' ? '' : STATUSES[status],
        press: () => (ui.player = id),
      })),
    })),
    player: chosen ? playerSheet(scene, chosen.team, chosen.player, () => (ui.player = null)) : null,
    team: ui.team && teamSheet(scene, ui.team),
  };
}

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function teamSheet(scene, team) {
  const { sides } = scene.view;
  const close = () => (ui.team = null);
  const named = (/** @type {string} */ colour) => colour[0].toUpperCase() + colour.slice(1);
  return {
    name: sides[team].name,
    colours: COLOURS.map((colour) => ({
      colour,
      label: named(colour),
      chosen: colour === sides[team].colour,
      taken: colour === sides[opponent(team)].colour,
    })),
    /** @param {{name: string, colour: string}} fields */
    save({ name, colour }) {
      // A team that is called by its colour goes on being so.
      const renamed = name === named(sides[team].colour) ? named(colour) : name;
      scene.send(`Team ${renamed} saved`, { type: 'update_team', team, name: renamed, colour });
      close();
    },
    close,
  };
}
