// Opens and closes modal dialogs, and says whether the user is in the middle of typing.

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

export const isTyping = () =>
  Boolean(document.querySelector('input:focus')) ||
  [...document.querySelectorAll('textarea')].some((field) => field.value !== '');
