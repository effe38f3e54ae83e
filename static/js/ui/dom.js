// Fills a template's markup from a plain model. Text only ever goes in as text.
//
//   data-text="name"            the element's text
//   data-if, data-unless        shown only when the value is truthy, or falsy
//   data-with="panel"           shown only when there is a value, which becomes the model inside; opens a <dialog>
//   data-each="rows"            after the <template> inside, one copy of it for each item, kept by its `key`
//   data-bind="disabled:busy"   attributes and --custom-properties
//   data-icon="insignia"        the symbol that an <svg> shows, by its id or as `emoji:🦊`
//   data-value="minutes"        a field's value, left alone while someone is typing in it
//   data-later                  not painted in the first frame after a touch, see tap-frame.js
//   data-tap, data-submit, data-input, data-change    the model's function to call, see taps.js

import { setOpen } from './dialogs.js';
import { symbolId } from './emoji.js';
import { isTouchFrame } from './tap-frame.js';

/** @typedef {HTMLElement | SVGElement} Node */

/** @typedef {(model: any) => void} Painter */

/** @type {WeakMap<Element, any>} */
const models = new WeakMap();
/** @type {WeakMap<Element, Painter>} */
const painters = new WeakMap();
/** @type {WeakMap<Element, string>} */
const paintedValues = new WeakMap();

const UNPAINTED = Symbol();
const BOOLEAN_ATTRIBUTES = new Set(['checked', 'disabled', 'inert']);

/**
 * @param {string} path
 * @returns {(model: any) => any}
 */
function reader(path) {
  const names = path === '.' ? [] : path.split('.');
  return (value) => {
    for (const name of names) {
      if (value && !(name in value)) throw new Error(`The page's model has no "${path}"`);
      value = value?.[name];
    }
    return value;
  };
}

/**
 * The function that an element's `data-tap` or the like named when it was last painted.
 * @param {Node} element
 * @param {string} kind
 * @returns {((...values: any[]) => unknown) | undefined}
 */
export function handlerOf(element, kind) {
  const path = element.dataset[kind];
  return path ? reader(path)(models.get(element)) : undefined;
}

/**
 * @param {Node} element
 * @param {any} model
 */
export function paint(element, model) {
  if (!painters.has(element)) painters.set(element, compile(element));
  painters.get(element)?.(model);
}

/**
 * Empties all that was painted or typed, also in what is hidden and so would keep it. Paint again straight after.
 * @param {HTMLElement} root
 */
export function wipe(root) {
  const inside = (/** @type {string} */ selector) => /** @type {Node[]} */ ([...root.querySelectorAll(selector)]);
  for (const row of inside('[data-each] > *')) if (painters.has(row)) row.remove();
  for (const element of inside('[data-text]')) element.textContent = '';
  for (const element of inside('[data-bind]'))
    for (const binding of element.dataset.bind?.split(' ') ?? []) element.removeAttribute(binding.split(':')[0]);
  for (const form of root.querySelectorAll('form')) form.reset();
  for (const field of inside('[data-value]')) {
    Object.assign(field, { value: '' });
    paintedValues.delete(field);
  }
  painters.delete(root);
}

/**
 * Reads an element's bindings, which never change, so that a paint touches the document only where the model has.
 * @param {Node} element
 * @returns {Painter}
 */
function compile(element) {
  const bound = { ...element.dataset };
  const [inner, wanted, unwanted] = [bound.with, bound.if, bound.unless].map((path) => path && reader(path));
  const show = (inner || wanted || unwanted) && shower(element);
  const steps = stepsOf(element, bound);
  const canWait = 'later' in bound;
  return (model) => {
    if (canWait && isTouchFrame()) return;
    if (inner) model = inner(model);
    if (show) {
      const shown = Boolean(model && (!wanted || wanted(model)) && !(unwanted && unwanted(model)));
      show(shown);
      if (!shown) return;
    }
    models.set(element, model);
    for (const step of steps) step(model);
  };
}

/**
 * The painters of the nearest descendants that have bindings.
 * @param {Element[]} elements
 * @returns {Painter[]}
 */
function compileAll(elements) {
  return elements.flatMap((element) =>
    element.getAttributeNames().some((name) => name.startsWith('data-'))
      ? compile(/** @type {Node} */ (element))
      : compileAll([...element.children]),
  );
}

/**
 * What painting a shown element takes, in order.
 * @param {Node} element
 * @param {DOMStringMap} bound
 */
function stepsOf(element, { bind, icon, text, each, value }) {
  /** @type {Painter[]} */
  const steps = (bind?.split(' ') ?? []).map((binding) => {
    const [name, path] = binding.split(':');
    if (BOOLEAN_ATTRIBUTES.has(name))
      return whenChanged(path, (value) => element.toggleAttribute(name, Boolean(value)));
    return whenChanged(path, (value) => setAttribute(element, name, value));
  });
  if (icon)
    steps.push(whenChanged(icon, (id) => element.firstElementChild?.setAttribute('href', `#${symbolId(String(id))}`)));
  if (text) steps.push(whenChanged(text, (words) => setText(element, String(words ?? ''))));
  else if (each) steps.push(...listSteps(element, each));
  else steps.push(...compileAll([...element.children]));
  if (value) {
    const read = reader(value);
    steps.push((model) => setValue(/** @type {HTMLInputElement} */ (element), String(read(model) ?? '')));
  }
  // Opened last, so that the first control to take the focus is one that is showing.
  if (element instanceof HTMLDialogElement) steps.push(() => setOpen(element, true));
  return steps;
}

/**
 * @param {string} path
 * @param {(value: unknown) => void} write
 * @returns {Painter}
 */
function whenChanged(path, write) {
  const read = reader(path);
  /** @type {unknown} */
  let painted = UNPAINTED;
  return (model) => {
    const value = read(model);
    if (value !== painted || (value && typeof value === 'object')) write((painted = value));
  };
}

/**
 * @param {Node} element
 * @returns {(shown: boolean) => void}
 */
function shower(element) {
  if (element instanceof HTMLDialogElement) return (shown) => shown || close(element);
  let painted = !element.hasAttribute('hidden');
  return (shown) => {
    if (shown === painted) return;
    element.toggleAttribute('hidden', !(painted = shown));
    // A hidden part is not painted, so a dialog that stayed open in it would block the page unseen.
    if (!shown) element.querySelectorAll('dialog').forEach(close);
  };
}

/** @param {HTMLDialogElement} dialog */
function close(dialog) {
  if (!setOpen(dialog, false)) return;
  for (const form of dialog.querySelectorAll('form')) form.reset();
  for (const field of dialog.querySelectorAll('[data-value]')) paintedValues.delete(field);
}

/**
 * @param {Node} element
 * @param {string} text
 */
function setText(element, text) {
  const { firstChild, lastChild } = element;
  // Changing a text node costs less than replacing it. An empty one is not kept, so that `:empty` matches.
  if (text && firstChild instanceof Text && firstChild === lastChild) firstChild.data = text;
  else element.textContent = text;
}

/**
 * @param {Node} element
 * @param {string} name
 * @param {any} value
 */
function setAttribute(element, name, value) {
  if (name.startsWith('--')) element.style.setProperty(name, value);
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
 * Paints what stands before the list's template, and then a row for each item.
 * @param {Node} list
 * @param {string} path
 * @returns {Painter[]}
 */
function listSteps(list, path) {
  const template = /** @type {HTMLTemplateElement} */ (list.querySelector(':scope > template'));
  const children = [...list.children];
  const read = reader(path);
  /** @type {unknown[]} */
  let keys = [];
  /** @type {Map<unknown, Node>} */
  let rows = new Map();
  /** @type {Painter} */
  const paintRows = (model) => {
    /** @type {{key?: unknown}[]} */
    const items = read(model);
    const wanted = items.map((item, index) => item?.key ?? index);
    if (wanted.length !== keys.length || wanted.some((key, index) => key !== keys[index]))
      [keys, rows] = [wanted, arrange(template, rows, wanted)];
    items.forEach((item, index) => paint(/** @type {Node} */ (rows.get(keys[index])), item));
  };
  return [...compileAll(children.slice(0, children.indexOf(template))), paintRows];
}

/**
 * Puts a row for each key after the template, keeping those that are there.
 * @param {HTMLTemplateElement} template
 * @param {Map<unknown, Node>} before
 * @param {unknown[]} keys
 */
function arrange(template, before, keys) {
  const newRow = () => /** @type {Node} */ (document.importNode(template.content, true).firstElementChild);
  const after = new Map(keys.map((key) => [key, before.get(key) ?? newRow()]));
  for (const [key, row] of before) if (!after.has(key)) row.remove();
  /** @type {Element} */
  let previous = template;
  for (const row of after.values()) {
    // Moving a row that is already in place would take the focus from it.
    if (previous.nextElementSibling !== row) previous.after(row);
    previous = row;
  }
  return after;
}
