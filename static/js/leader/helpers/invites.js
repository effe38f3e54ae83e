// The roles' join codes, and the sheet that shows one.

import { canShare, share } from '../../shell/files.js';
import { isSelfServe } from '../../shell/terms.js';
import { Polled } from '../../sync/polled.js';
import { pageState } from '../../ui/state.js';
import { t } from '../../ui/text.js';
import { deviceRows, isScoreboardOpen, polledDevices } from './devices.js';

/** @import {Invite, Invites} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @type {Polled<Invites>} */
export const polledInvites = new Polled('invites', 3000);

/** The link that the device last refused to share. @type {{unsharedLink: string | null}} */
const ui = pageState('page', () => ({ unsharedLink: null }));

/** @param {Scene} scene */
export function pollInvitesAndDevices(scene) {
  // On a shared server each request keeps the short code working, which a forgotten tab should not do.
  if (!document.hidden) polledInvites.poll(scene);
  polledDevices.poll(scene);
}

/**
 * The scoreboard's invite, while it is open on no device.
 * @param {Scene} scene
 */
export function missingScoreboard(scene) {
  if (deviceRows(scene).length === 0 || isScoreboardOpen(scene)) return null;
  return polledInvites.latest()?.invites.find(({ role }) => role === 'scoreboard') ?? null;
}

/**
 * @param {Scene} scene
 * @param {Invite} invite
 * @param {string | null} address
 * @param {() => void} close
 */
export function inviteSheet(scene, { role, name, here, link, qr, short_code: code }, address, close) {
  const replace = async () => {
    const replaced = await scene.attempt(`keys/${role}`, { method: 'POST' });
    if (replaced && role === 'leader') location.hash = `game=${scene.session.game}&key=${replaced.key}`;
    else await polledInvites.refresh(scene);
  };
  return {
    name,
    here,
    link,
    share: link && canShare() ? () => shareInvite(scene, name, link) : null,
    shareFailed: link !== null && link === ui.unsharedLink,
    // An HTTPS address is taken to be on the internet, where any network will do.
    scan: t(isSelfServe() || link?.startsWith('https:') ? 'helpers-scan-anywhere' : 'helpers-scan'),
    qr: qr && { box: `0 0 ${qr.size} ${qr.size}`, path: qr.path },
    typed: code && address ? typingInstruction(address, code) : null,
    replace: () =>
      scene.ask({
        title: t('helpers-replace-title'),
        text: t('helpers-replace-text'),
        choices: [{ label: t('helpers-replace-confirm'), tone: 'danger', run: replace }],
      }),
    close,
  };
}

/**
 * @param {Scene} scene
 * @param {string} role Its name.
 * @param {string} url
 */
async function shareInvite(scene, role, url) {
  ui.unsharedLink = null;
  if (!(await share({ text: t('helpers-share-text', { game: scene.view.name, role }), url }))) ui.unsharedLink = url;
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
