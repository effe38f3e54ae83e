// Opens and closes modal dialogs.
//
// Making the page behind a dialog inert, or live again, restyles all of it, which is half the cost of a tap on a slow
// phone. So after a tap, a dialog marked `data-instant` is only shown or hidden in the first frame, and the rest follows.
// One with a field must not be marked, since iOS raises the keyboard only for a focus that is given during the tap.

/** Long enough for the first frame to be drawn undisturbed. */
const SETTLE_MS = 30;

/** The dialog that so far only looks open or closed. @type {{dialog: HTMLDialogElement, open: boolean} | null} */
let unsettled = null;
let isTapFrame = false;

/** Call on a tap, before it is painted. */
export function hurryDialogs() {
  isTapFrame = true;
  requestAnimationFrame(() => {
    isTapFrame = false;
    setTimeout(settleDialogs, SETTLE_MS);
  });
}

/** Finishes opening or closing. Call it before any further input is handled. */
export function settleDialogs() {
  if (!unsettled) return;
  const { dialog, open } = unsettled;
  unsettled = null;
  if (open) {
    dialog.removeAttribute('data-opening');
    dialog.open = false;
    if (dialog.isConnected) dialog.showModal();
  } else {
    dialog.close();
    dialog.hidden = false;
  }
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} open
 * @returns {boolean} Whether that is a change.
 */
export function setOpen(dialog, open) {
  if (open === (unsettled?.dialog === dialog ? unsettled.open : dialog.open)) return false;
  settleDialogs();
  // Only a modal dialog can lie over another.
  if (isTapFrame && 'instant' in dialog.dataset && !(open && document.querySelector('dialog[open]'))) {
    unsettled = { dialog, open };
    for (const name of open ? ['data-opening', 'open'] : ['hidden']) dialog.toggleAttribute(name, true);
  } else if (open) dialog.showModal();
  else dialog.close();
  return true;
}
