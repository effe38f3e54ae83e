// The device's own share sheet, which browsers offer only under HTTPS.

export const canShare = () => typeof navigator.share === 'function';

/**
 * @param {ShareData} content
 * @returns {Promise<boolean>} False if the device refused.
 */
export async function share(content) {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    // The leader closed the sheet, or tapped again while it was opening.
    return error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}
