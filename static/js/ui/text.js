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

/** What can follow the name of an argument. See `src/catalogue/forms.rs`. */
const FORM = /^(.*?)(?:_(gender|initial|kind|plural|adjective|definite))?$/;
const RUNS_LEFTWARDS = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {{messages: Record<string, Message>, lives?: Record<string, Message>, forms: Record<string, Record<string, string>>} | undefined} */
let catalogue;
/** @type {Intl.PluralRules | undefined} */
let plurals;

let speaksOfLives = false;

/**
 * In a game with lives, some messages have another wording.
 * @param {boolean} hasLives
 */
export const speakOfLives = (hasLives) => (speaksOfLives = hasLives);

/** The first call is slow enough to delay a tap, so a page makes it while it loads. */
export const pluralRules = () => (plurals ??= new Intl.PluralRules(document.documentElement.lang));

/**
 * A message with its arguments. A boolean is `yes` or `no`, a list is joined, and a name brings its forms along.
 * @template {string} Id
 * @param {Id extends MessageId ? Id : MessageId} id
 * @param {Given<Id & MessageId>} given
 * @returns {string}
 */
export function t(id, ...given) {
  catalogue ??= JSON.parse(document.getElementById('messages')?.textContent ?? '{}');
  const message = (speaksOfLives ? catalogue?.lives?.[id] : undefined) ?? catalogue?.messages[id];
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
 * @param {string} variable
 * @param {Record<string, Argument>} given
 * @returns {string | number}
 */
function argument(variable, given) {
  const [, name, form] = /** @type {string[]} */ (FORM.exec(variable));
  const value = given[name];
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const named = Array.isArray(value) ? { name: listed(value) } : typeof value === 'object' ? value : { name: value };
  if (form === 'gender') return named.gender ?? 'unknown';
  if (form === 'initial') return named.name.toLowerCase().replace(/^h+/, '').charAt(0);
  return form ? (catalogue?.forms[named.name]?.[form] ?? 'unknown') : isolated(named.name);
}

/**
 * Keeps a name that is written from right to left from pulling the numbers and names beside it out of order.
 * @param {string} text
 */
const isolated = (text) => (RUNS_LEFTWARDS.test(text) && !text.includes('\u2068') ? `\u2068${text}\u2069` : text);

/**
 * "1,150", "−50". It does without `Intl.NumberFormat`, which is slow enough to delay a tap.
 * @param {number} number
 */
export function numeral(number) {
  const digits = String(Math.abs(number));
  const isGrouped = digits.length > 3 && digits.length >= Number(t('language-thousands-from'));
  return `${number < 0 ? '−' : ''}${isGrouped ? digits.replace(/\B(?=(\d{3})+$)/g, t('language-thousands')) : digits}`;
}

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
  const names = items.map((item) => isolated(String(item)));
  const last = names.pop() ?? '';
  return names.length > 0 ? t('list-of', { others: names.join(', '), last }) : last;
}

/** The page's language in the device's own variety, since Britain and America put the day in different places. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.split('-')[0] === lang) ?? lang;
}

/** @param {number} ms Since 1970. */
export const dayOf = (ms) =>
  new Date(ms).toLocaleDateString(locale(), { day: 'numeric', month: 'short', year: 'numeric' });
