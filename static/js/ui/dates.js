// Calendar dates, in the page's language.

/** The device's own variety of it where it has one, since Britain and America put the day in different places. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split('-')[0] === lang) ?? lang;
}

/** @param {number} ms Since 1970. */
export const dayOf = (ms) =>
  new Date(ms).toLocaleDateString(locale(), { day: 'numeric', month: 'short', year: 'numeric' });
