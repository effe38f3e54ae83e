// The notice that covers a page until it has started, and says why if it cannot.

const notice = document.querySelector('.unstarted');

export const markStarted = () => notice?.remove();

/**
 * Says so if this browser is older than those supported. Safari 15.4 and Firefox 98 brought <dialog>, and `aspect-ratio`
 * is the last thing that the pages need of Chrome. One that is older still cannot load the scripts at all.
 * @returns {boolean} Whether it is.
 */
export function turnAwayOldBrowser() {
  const isTooOld = typeof HTMLDialogElement === 'undefined' || !CSS.supports('aspect-ratio', '1');
  notice?.toggleAttribute('data-too-old', isTooOld);
  return isTooOld;
}
