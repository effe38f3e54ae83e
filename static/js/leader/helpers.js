// Letting helpers in: join codes, which stay covered until tapped, and help with the connection.

import { TEAMS } from '../shared/game.js';
import { Polled } from '../shared/polled.js';
import { t } from '../shared/text.js';
import { deviceRows, polledDevices } from './devices.js';

/** @import {Scene} from '../shared/page.js' */

/**
 * @typedef {{role: string, name: string, here: string, link: string | null, qr: {size: number, path: string} | null, short_code: string | null}} Invite
 * @typedef {{address: string | null, addresses: {url: string, label: string}[], lost_address: string | null, invites: Invite[]}} Invites
 */

const ROLES = /** @type {const} */ ({
  captain_red: { icon: 'team-red', job: 'helpers-job-captain' },
  captain_blue: { icon: 'team-blue', job: 'helpers-job-captain' },
  referee: { icon: 'whistle', job: 'helpers-job-referee' },
  scorekeeper: { icon: 'tally', job: 'helpers-job-scorekeeper' },
  scoreboard: { icon: 'screen', job: 'helpers-job-scoreboard' },
  leader: { icon: 'crown', job: 'helpers-job-leader' },
});

/** @type {Polled<Invites>} */
const invitations = new Polled('invites', 3000);
/** @type {string | null} */
let shownRole = null;

/** @param {Scene} scene */
export function prepareHelpers(scene) {
  invitations.poll(scene);
  polledDevices.poll(scene);
}

/** @param {Scene} scene */
export function helpersPanel(scene) {
  const { invites = [], addresses = [], address = null, lost_address: lost = null } = invitations.latest() ?? {};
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
        icon: ROLES[role].icon,
        job: t(ROLES[role].job),
        colour: team ? scene.view.sides[team].colour : null,
        joined: joined > 0 ? t('helpers-joined', { count: joined }) : t('helpers-show-code'),
        press: () => (shownRole = role),
      };
    }),
    devices,
    reached: through > 0 ? t('helpers-reached', { count: through }) : '',
    noNetwork: invites.length > 0 && addresses.length === 0,
    moved: lost && { text: t('helpers-moved-text', { address: lost }), accept: address ? () => choose(address) : null },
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
  return invitations.latest()?.invites.find(({ role }) => role === 'scoreboard') ?? null;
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
    typed: code && address ? typingInstruction(address, code) : null,
    replace: () =>
      scene.ask({
        title: t('helpers-replace-title'),
        text: t('helpers-replace-text'),
        choices: [{ label: t('helpers-replace-confirm'), tone: 'danger', run: replace }],
      }),
    close: () => (shownRole = null),
  };
}

/**
 * The sentence that says what to type, in runs of text, so that the address and the code can stand out.
 * @param {string} address
 * @param {string} code
 */
function typingInstruction(address, code) {
  const runs = new Map([
    ['\u{e000}', { text: address.replace('http://', ''), style: 'address' }],
    ['\u{e001}', { text: `${code.slice(0, 3)} ${code.slice(3)}`, style: 'numeral code' }],
  ]);
  // Private-use characters mark where the message puts each argument.
  const sentence = t('helpers-type-code', { address: '\u{e000}', code: '\u{e001}' });
  return sentence.split(/([\u{e000}\u{e001}])/u).map((text) => runs.get(text) ?? { text, style: null });
}
