// Getting back to a game on a self-serve server, and when the server will delete it.

import { canShare, share } from '../../shell/files.js';
import { isSelfServe, keepDays, ownGames } from '../../shell/terms.js';
import { Polled } from '../../sync/polled.js';
import { pageState } from '../../ui/state.js';
import { dayOf, t } from '../../ui/text.js';

/** @import {Listed} from '../../game/types.js' */
/** @import {Scene} from '../../shell/page.js' */

/** @type {Polled<Listed>} */
const polledListing = new Polled('listing', 60_000);
const ui = pageState('page', () => ({ reopened: false, copied: false }));

/** @param {Scene} scene */
const isOwnGame = (scene) => isSelfServe() && !scene.view.options.demo;

/** @param {Scene} scene */
export function prepareOwnLink(scene) {
  const { session, inTouch, view } = scene;
  if (!inTouch) return;
  // Only once the server has taken the key, so that an outdated link cannot displace a good one.
  if (isOwnGame(scene) && ownGames.get(session.game)?.key !== session.key)
    ownGames.set(session.game, { key: session.key });
  if (keepDays() && !view.options.demo) polledListing.poll(scene);
}

/**
 * The way to take the link elsewhere that this browser has. Plain HTTP has neither, and leaves the text to be selected.
 * @param {string} url
 * @param {string} title
 */
function takeLink(url, title) {
  // A failure needs no answer, since the link is on screen to be selected.
  if (canShare()) return { label: t('leader-send-link'), press: () => share({ url, title }) };
  const copy = () =>
    navigator.clipboard.writeText(url).then(
      () => (ui.copied = true),
      () => {},
    );
  return navigator.clipboard
    ? { label: ui.copied ? t('leader-link-copied') : t('leader-copy-link'), press: copy }
    : null;
}

/** @param {Scene} scene */
export function ownLink(scene) {
  const { session, view } = scene;
  const expires = polledListing.latest()?.expires_ms;
  const own = ownGames.get(session.game);
  // The prompt stands above the clock's buttons, so it does not come and go between rounds.
  const hasBegun = view.round > 1 || view.phase !== 'setup' || view.clock.starts_in_ms !== null;
  const isDue = !hasBegun && !(own?.linkKept && own.key === session.key);
  const isOpen = isOwnGame(scene) && (isDue || ui.reopened);
  const done = () => {
    ownGames.set(session.game, { key: session.key, linkKept: true });
    Object.assign(ui, { reopened: false, copied: false });
  };
  const reopen = () => {
    ui.reopened = true;
    scrollTo(0, 0);
  };
  return {
    prompt: isOpen ? { link: location.href, take: takeLink(location.href, view.name), done } : null,
    reopen: isOwnGame(scene) && !isOpen ? reopen : null,
    expiry: expires ? t('leader-expires', { date: dayOf(expires) }) : '',
  };
}
