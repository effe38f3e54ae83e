// Letting helpers in: join codes, which stay covered until tapped, and help with the connection.

import { TEAMS } from '../shared/game.js';
import { Polled } from '../shared/polled.js';
import { plural } from '../shared/words.js';
import { deviceRows } from './devices.js';

/** @import {Scene} from '../shared/page.js' */

/**
 * @typedef {{role: string, name: string, here: string, link: string | null, qr: {size: number, path: string} | null, short_code: string | null}} Invite
 * @typedef {{address: string | null, addresses: {url: string, label: string}[], lost_address: string | null, invites: Invite[]}} Invites
 */

/** @type {Record<string, {icon: string, job: string}>} */
const ROLES = {
  captain_red: { icon: 'team-red', job: 'Hands out cards at base' },
  captain_blue: { icon: 'team-blue', job: 'Hands out cards at base' },
  referee: { icon: 'whistle', job: 'Logs the tags they see' },
  scorekeeper: { icon: 'tally', job: 'Settles the count' },
  scoreboard: { icon: 'screen', job: 'For the projector' },
  leader: { icon: 'crown', job: 'This page, on your phone' },
};

/** @type {Polled<Invites>} */
const invitations = new Polled('invites', 3000);
/** @type {string | null} */
let shownRole = null;

/** @param {Scene} scene */
export function helpersPanel(scene) {
  const { invites = [], addresses = [], address = null, lost_address: lost = null } = invitations.latest(scene) ?? {};
  const devices = deviceRows(scene);
  const through = new Set(devices.filter((device) => device.remote).map((device) => device.id)).size;
  const shown = invites.find((invite) => invite.role === shownRole);
  const choose = async (/** @type {string | null} */ url) => {
    await scene.attempt('address', { method: 'PUT', body: { address: url } });
    await invitations.refresh(scene);
  };
  return {
    roles: invites.map(({ role, name }) => {
      const team = TEAMS.find((id) => role === `captain_${id}`);
      const joined = devices.filter((device) => device.role === role && device.state === 'live').length;
      return {
        key: role,
        name,
        ...ROLES[role],
        colour: team ? scene.view.sides[team].colour : null,
        joined: joined > 0 ? `${joined} in touch` : 'Show the code',
        press: () => (shownRole = role),
      };
    }),
    devices,
    reached: through > 0 ? `${plural(through, 'phone')} got through.` : '',
    noNetwork: invites.length > 0 && addresses.length === 0,
    moved: lost && { from: lost, accept: address ? () => choose(address) : null },
    addresses: addresses.map(({ url, label }) => ({
      key: url,
      url,
      label,
      chosen: url === address,
      press: () => choose(url),
    })),
    invite: shown ? inviteSheet(scene, shown, address) : null,
  };
}

/**
 * The scoreboard's invite, while it is open on no device.
 * @param {Scene} scene
 */
export function missingScoreboard(scene) {
  const devices = deviceRows(scene);
  if (devices.length === 0 || devices.some(({ role, state }) => role === 'scoreboard' && state === 'live')) return null;
  return invitations.latest(scene)?.invites.find(({ role }) => role === 'scoreboard') ?? null;
}

/**
 * @param {Scene} scene
 * @param {Invite} invite
 * @param {string | null} address
 */
function inviteSheet(scene, { role, name, here, link, qr, short_code: code }, address) {
  const replace = async () => {
    const replaced = await scene.attempt(`keys/${role}`, { method: 'POST' });
    if (replaced && role === 'leader') location.hash = `game=${scene.seat.game}&key=${replaced.key}`;
    else await invitations.refresh(scene);
  };
  return {
    name,
    here,
    link,
    qr: qr && { box: `0 0 ${qr.size} ${qr.size}`, path: qr.path },
    typed: code && address && { address: address.replace('http://', ''), code: `${code.slice(0, 3)} ${code.slice(3)}` },
    replace: () =>
      scene.ask({
        title: 'Replace this code?',
        text: 'Every device that joined with it is out at once, and printed copies stop working. A helper who scans the new code keeps their unsent reports.',
        choices: [{ label: 'Replace it', tone: 'danger', run: replace }],
      }),
    close: () => (shownRole = null),
  };
}
