// Fills a template's markup from a plain model. Text only ever goes in as text.
//
//   data-text="name"            the element's text
//   data-if, data-unless        shown only when the value is truthy, or falsy
//   data-with="panel"           shown only when there is a value, which becomes the model inside; opens a <dialog>
//   data-each="rows"            after the <template> inside, one copy of it for each item, kept by its `key`
//   data-bind="disabled:busy"   attributes and --custom-properties
//   data-icon="insignia"        the symbol that an <svg> shows
//   data-value="minutes"        a field's value, left alone while someone is typing in it
//   data-tap, data-submit, data-input, data-change    the model's function to call, see taps.js

/** @typedef {HTMLElement | SVGElement} Node */

/** @type {WeakMap<Element, any>} */
const models = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, Node>>} */
const lists = new WeakMap();
/** @type {WeakMap<Element, string>} */
const paintedValues = new WeakMap();

/** @type {WeakMap<Element, DOMStringMap>} */
const bindings = new WeakMap();

const BOOLEAN_ATTRIBUTES = new Set(['checked', 'disabled', 'inert', 'open']);

/**
 * @param {any} model
 * @param {string} path
 */
function lookUp(model, path) {
  if (path === '.') return model;
  return path.split('.').reduce((value, name) => {
    if (value && !(name in value)) throw new Error(`The page's model has no "${path}"`);
    return value?.[name];
  }, model);
}

/**
 * The function that an element's `data-tap` or the like named when it was last painted.
 * @param {Node} element
 * @param {string} kind
 * @returns {((...values: any[]) => unknown) | undefined}
 */
export function handlerOf(element, kind) {
  const path = element.dataset[kind];
  return path ? lookUp(models.get(element), path) : undefined;
}

/**
 * @param {Node} element
 * @param {any} model
 */
export function paint(element, model) {
  // Reading `dataset` is slow, and an element's bindings never change.
  let dataset = bindings.get(element);
  if (!dataset) bindings.set(element, (dataset = { ...element.dataset }));
  if (dataset.with) model = lookUp(model, dataset.with);
  if (dataset.with || dataset.if || dataset.unless) {
    const wanted = model && (!dataset.if || lookUp(model, dataset.if));
    if (!show(element, Boolean(wanted && !(dataset.unless && lookUp(model, dataset.unless))))) return;
  }
  models.set(element, model);
  for (const binding of dataset.bind?.split(' ') ?? []) {
    const [name, path] = binding.split(':');
    setAttribute(element, name, lookUp(model, path));
  }
  if (dataset.icon)
    setAttribute(/** @type {Node} */ (element.firstElementChild), 'href', `#${lookUp(model, dataset.icon)}`);
  if (dataset.text) setText(element, String(lookUp(model, dataset.text) ?? ''));
  else if (dataset.each) paintList(element, lookUp(model, dataset.each));
  else for (const child of element.children) paint(/** @type {Node} */ (child), model);
  if (dataset.value) setValue(/** @type {HTMLInputElement} */ (element), String(lookUp(model, dataset.value) ?? ''));
  // Opened last, so that the first control to take the focus is one that is showing.
  if (element instanceof HTMLDialogElement && !element.open) element.showModal();
}

/**
 * @param {Node} element
 * @param {boolean} shown
 */
function show(element, shown) {
  if (!(element instanceof HTMLDialogElement)) element.toggleAttribute('hidden', !shown);
  else if (element.open && !shown) {
    element.close();
    for (const form of element.querySelectorAll('form')) form.reset();
    for (const field of element.querySelectorAll('[data-value]')) paintedValues.delete(field);
  }
  return shown;
}

/**
 * @param {Node} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Node} element
 * @param {string} name
 * @param {any} value
 */
function setAttribute(element, name, value) {
  if (name.startsWith('--')) element.style.setProperty(name, value);
  else if (BOOLEAN_ATTRIBUTES.has(name)) element.toggleAttribute(name, Boolean(value));
  else if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

/**
 * @param {HTMLInputElement} field
 * @param {string} value
 */
function setValue(field, value) {
  if (paintedValues.get(field) === value) return;
  if (field !== document.activeElement || !paintedValues.has(field)) field.value = value;
  paintedValues.set(field, value);
}

/**
 * @param {Node} list
 * @param {any[]} items
 */
function paintList(list, items) {
  const template = /** @type {HTMLTemplateElement} */ (list.querySelector(':scope > template'));
  for (let head = template.previousElementSibling; head; head = head.previousElementSibling) {
    paint(/** @type {Node} */ (head), models.get(list));
  }
  const before = lists.get(list) ?? new Map();
  const keys = items.map((item, index) => item?.key ?? index);
  const after = new Map(keys.map((key) => [key, before.get(key)]));
  for (const [key, row] of before) if (!after.has(key)) row.remove();
  /** @type {Element} */
  let previous = template;
  items.forEach((item, index) => {
    const row = after.get(keys[index]) ?? document.importNode(template.content, true).firstElementChild;
    after.set(keys[index], row);
    // Moving a row that is already in place would take the focus from it.
    if (previous.nextElementSibling !== row) previous.after(row);
    paint(row, item);
    previous = row;
  });
  lists.set(list, after);
}
