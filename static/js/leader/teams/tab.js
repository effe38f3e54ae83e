// The leader's roster: the teams, their names and colours, and adding players.

import {
  allPlayers,
  banner,
  canChangeTeams,
  isHere,
  playersOf,
  playingFor,
  TEAM_IDS,
  teamsOf,
  ifInGame,
} from '../../game/game.js';
import { COLOURS } from '../../game/names.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { attendancePanel, isTicking, tick } from './attendance.js';
import { playerSheet, statusNote } from './player.js';
import { signUpPanel } from './sign-up.js';

/** @import {Colour, Team} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @type {{player: string | null, team: Team | null, isNameTaken: boolean}} */
const ui = pageState('page', () => ({ player: null, team: null, isNameTaken: false }));

/** @param {Scene} scene */
export function rosterPanel(scene) {
  const { view } = scene;
  const [chosen] = teamsOf(view).flatMap((team) =>
    playersOf(view, team)
      .filter(({ id }) => id === ui.player)
      .map((player) => ({ team, player })),
  );
  const even = () => scene.send(t('teams-sent-evened'), { type: 'even_teams' });
  const anyDealt = allPlayers(view).some((player) => player.card);
  const ticking = isTicking(scene);
  return {
    signUp: signUpPanel(scene),
    attendance: attendancePanel(scene),
    number: canChangeTeams(view) ? numberOfTeams(scene) : null,
    cannotEven: view.phase !== 'setup' || allPlayers(view).length < 2,
    even:
      anyDealt || view.round > 1
        ? () =>
            scene.ask({
              title: t('teams-even-title'),
              text: t('teams-even-text'),
              choices: [{ label: t('teams-even-confirm'), run: even }],
            })
        : even,
    teams: teamsOf(view).map((team) => ({
      ...banner(view, team),
      size: t('teams-size', { count: playingFor(view, team).length }),
      edit: { label: t('teams-edit', { team: view.sides[team].name }), press: () => (ui.team = team) },
      players: playersOf(view, team).map((player) => ({
        key: player.id,
        name: player.name,
        starred: Boolean(player.starred),
        // While ticking, a note that came and went would move the names below it.
        status: ticking ? '' : statusNote(player),
        role: ticking ? 'checkbox' : null,
        here: ticking ? isHere(player) : null,
        ticking,
        press: () => (ticking ? tick(scene, player) : (ui.player = player.id)),
      })),
    })),
    erase: () => askToErase(scene),
    player: chosen ? playerSheet(scene, chosen.team, chosen.player, () => (ui.player = null)) : null,
    team: ui.team && ifInGame(view, ui.team) && teamSheet(scene, ui.team),
  };
}

/** @param {Scene} scene */
const numberOfTeams = (scene) => ({
  value: teamsOf(scene.view).length,
  choices: TEAM_IDS.map((_, place) => place + 1).slice(1),
  choose: (/** @type {string} */ count) =>
    scene.send(t('teams-sent-number', { count }), { type: 'set_teams', teams: Number(count) }),
});

/** @type {(typed: string, name: string) => boolean} */
const isSameName = (typed, name) => typed.trim().replace(/\s+/g, ' ').toLowerCase() === name.toLowerCase();

/**
 * @param {Scene} scene
 * @param {Team} team
 */
function teamSheet(scene, team) {
  const { sides } = scene.view;
  const others = teamsOf(scene.view).flatMap((other) => (other === team ? [] : [sides[other]]));
  const close = () => Object.assign(ui, { team: null, isNameTaken: false });
  const named = (/** @type {Colour} */ colour) => t(COLOURS[colour]);
  return {
    name: sides[team].name,
    isNameTaken: ui.isNameTaken,
    colours: Object.entries(COLOURS).map(([colour, message]) => ({
      colour,
      label: t(message),
      chosen: colour === sides[team].colour,
      taken: others.some((other) => other.colour === colour),
    })),
    /** @param {{name: string, colour: Colour}} fields */
    save({ name, colour }) {
      // A team that is named after its colour takes the name of its new colour.
      const renamed = name === named(sides[team].colour) ? named(colour) : name;
      // The server would refuse it too, but only after the sheet had closed.
      ui.isNameTaken =
        others.some((other) => isSameName(renamed, other.name)) && !isSameName(renamed, sides[team].name);
      if (ui.isNameTaken) return;
      scene.send(t('teams-sent-saved', { team: renamed }), { type: 'update_team', team, name: renamed, colour });
      close();
    },
    close,
  };
}

/** @param {Scene} scene */
export const askToErase = (scene) =>
  scene.ask({
    title: t('leader-erase-title'),
    text: t('leader-erase-text'),
    points: [t('leader-erase-others')],
    choices: [
      {
        label: t('leader-erase'),
        tone: 'danger',
        run: () => scene.send(t('leader-sent-erased'), { type: 'erase_names' }),
      },
    ],
  });
