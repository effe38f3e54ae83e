// On what terms the host offers this server, as it wrote them into the page.

const terms = () => /** @type {HTMLElement | null} */ (document.querySelector('meta[name=terms]'))?.dataset ?? {};

/** Whether anyone may create a game here. */
export const isSelfServe = () => 'selfServe' in terms();

/** How many days a game is kept after its last change, or null for ever. */
export const keepDays = () => Number(terms().keepDays) || null;
