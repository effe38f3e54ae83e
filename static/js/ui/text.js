// Words, from the messages that the server put in the page. It finds them by their ids, so those are written out whole.

/**
 * @typedef {string | Part[]} Message
 * @typedef {string | {of: string, cases?: Record<string, Message>, otherwise?: Message}} Part
 * @typedef {string | number | boolean | string[] | {name: string, gender?: string | null}} Argument
 * @typedef {import('../../../types/generated/messages.js').ArgumentNames} ArgumentNames
 * @typedef {keyof ArgumentNames} MessageId
 */

/**
 * What follows an id in a call of `t`. Where the id is one of several, the arguments of them all are needed.
 * @template {MessageId} Id
 * @typedef {[ArgumentNames[Id]] extends [never]
 *   ? [given?: Record<string, unknown>]
 *   : [given: Record<ArgumentNames[Id], Argument>]} Given
 */

/** @type {Record<string, Message> | undefined} */
let messages;
/** @type {Intl.PluralRules | undefined} */
let plurals;

/** The first call is slow enough to delay a tap, so a page makes it while it loads. */
export const pluralRules = () => (plurals ??= new Intl.PluralRules(document.documentElement.lang));

/**
 * A message with its arguments. A boolean is `yes` or `no`, a list is joined, and a card brings its `_gender` along.
 * @template {string} Id
 * @param {Id extends MessageId ? Id : MessageId} id
 * @param {Given<Id & MessageId>} given
 * @returns {string}
 */
export function t(id, ...given) {
  messages ??= JSON.parse(document.getElementById('messages')?.textContent ?? '{}');
  const message = messages?.[id];
  if (message === undefined) throw new Error(`The page has no message "${id}"`);
  return fill(message, /** @type {Record<string, Argument>} */ (given[0] ?? {}));
}

/**
 * @param {Message} message
 * @param {Record<string, Argument>} given
 * @returns {string}
 */
function fill(message, given) {
  if (typeof message === 'string') return message;
  const fillPart = (/** @type {Part} */ part) => {
    if (typeof part === 'string') return part;
    const value = argument(part.of, given);
    if (!part.cases) return typeof value === 'number' ? numeral(value) : value;
    const form = typeof value === 'number' ? pluralRules().select(value) : value;
    return fill(part.cases[value] ?? part.cases[form] ?? part.otherwise ?? '', given);
  };
  return message.map(fillPart).join('');
}

/**
 * @param {string} name
 * @param {Record<string, Argument>} given
 * @returns {string | number}
 */
function argument(name, given) {
  const value = given[name.replace(/_gender$/, '')];
  const isCard = typeof value === 'object' && !Array.isArray(value);
  if (name.endsWith('_gender')) return (isCard && value.gender) || 'unknown';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return listed(value);
  return typeof value === 'object' ? value.name : value;
}

/**
 * "1,150", "−50". It does without `Intl.NumberFormat`, which is slow enough to delay a tap.
 * @param {number} number
 */
export const numeral = (number) =>
  String(number)
    .replace(/\B(?=(\d{3})+$)/g, () => t('language-thousands'))
    .replace('-', '−');

/**
 * "+1,150", "−50".
 * @param {number} number
 */
export const signed = (number) => `${number < 0 ? '' : '+'}${numeral(number)}`;

/**
 * "Spy", "Spy and Scout", "Spy, Scout and Bomb".
 * @param {(string | number)[]} items
 * @returns {string}
 */
export function listed(items) {
  const last = String(items[items.length - 1] ?? '');
  return items.length > 1 ? t('list-of', { others: items.slice(0, -1).join(', '), last }) : last;
}

/** The device's own variety of it where it has one, since Britain and America put the day in different places. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split('-')[0] === lang) ?? lang;
}

/** @param {number} ms Since 1970. */
export const dayOf = (ms) =>
  new Date(ms).toLocaleDateString(locale(), { day: 'numeric', month: 'short', year: 'numeric' });
