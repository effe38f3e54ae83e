// Opens and closes modal dialogs.
//
// Making the page behind a dialog inert, or live again, restyles all of it, which is half the cost of a tap on a slow
// phone. So after a tap, a dialog marked `data-instant` is only moved on or off the screen in the first frame, and the
// rest follows. While closed it stays off the screen, laid out and drawn, so that only what has changed is done again.
// One with a field must not be marked, since iOS raises the keyboard only for a focus that is given during the tap.

import { isTapFrame } from './tap-frame.js';

/** The dialog that so far only looks open or closed. @type {{dialog: HTMLDialogElement, open: boolean} | null} */
let unsettled = null;

/** Finishes opening or closing. Call it before any further input is handled. */
export function settleDialogs() {
  if (!unsettled) return;
  const { dialog, open } = unsettled;
  unsettled = null;
  if (open) dialog.open = false;
  dialog.toggleAttribute('inert', !open);
  if (!open) dialog.close();
  else if (dialog.isConnected) dialog.showModal();
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} open
 * @returns {boolean} Whether that is a change.
 */
export function setOpen(dialog, open) {
  if (open === (unsettled?.dialog === dialog ? unsettled.open : dialog.open)) return false;
  settleDialogs();
  // Without `inert`, a keyboard would reach the buttons of a dialog that is only off the screen.
  if ('instant' in dialog.dataset && 'inert' in document.body) move(dialog, open);
  else if (open) dialog.showModal();
  else dialog.close();
  return true;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {boolean} open
 */
function move(dialog, open) {
  // Only a modal dialog can lie over another.
  const canWait = isTapFrame() && !(open && document.querySelector('dialog[open]'));
  unsettled = { dialog, open };
  dialog.setAttribute('aria-hidden', String(!open));
  if (open) dialog.open = true;
  if (!canWait) settleDialogs();
}
