// Turns a page's markup into TypeScript that reads the model as `paint` in ui/dom.js does, one binding to a line.
// The functions that it calls are declared in binding-rules.d.ts.

/**
 * @typedef {{code: string, binding?: string, element?: string, variable?: string, model?: string}} Statement
 * @typedef {object} Scope
 * @property {string} model The variable that holds an element's model.
 * @property {string[]} guards The paths in it that a `data-if` has found to be there.
 */

const HANDLERS = ['tap', 'submit', 'input', 'change', 'close'];
const SNIPPET_LENGTH = 160;

/**
 * @param {Scope} scope
 * @param {string} path
 */
function lookUp({ model, guards }, path) {
  if (path === '.') return model;
  const step = (value, name, index, names) => {
    const field = `field(${value}, ${/^\d+$/.test(name) ? name : JSON.stringify(name)})`;
    const sofar = `${names.slice(0, index + 1).join('.')}.`;
    return guards.some((guard) => `${guard}.`.startsWith(sofar)) ? `present(${field})` : field;
  };
  return path.split('.').reduce(step, model);
}

const childrenOf = (node) => node.childNodes.filter((child) => child.tagName);

/**
 * @param {object} document From parse5, with source locations.
 * @param {string} markup What it was parsed from.
 * @returns {Statement[]} They expect the model in a variable named `root`.
 */
export function statementsFor(document, markup) {
  /** @type {Statement[]} */
  const statements = [];

  /**
   * @param {object} node An element.
   * @param {Scope} scope
   */
  function walk(node, scope) {
    const dataset = Object.fromEntries(
      node.attrs.filter(({ name }) => name.startsWith('data-')).map(({ name, value }) => [name.slice(5), value]),
    );
    const { startOffset = 0, endOffset = 0 } = node.sourceCodeLocation?.startTag ?? {};
    const element = markup.slice(startOffset, endOffset).replace(/\s+/g, ' ').slice(0, SNIPPET_LENGTH);
    /** Adds the statement for one binding, and gives the variable that holds its value. */
    const check = (kind, rule, path = dataset[kind]) => {
      const variable = `value${statements.length}`;
      const code = `const ${variable} = ${rule}(${lookUp(scope, path)});`;
      statements.push({ code, binding: `data-${kind}="${dataset[kind]}"`, element, variable, model: scope.model });
      return variable;
    };
    const has = (kind) => kind in dataset;

    if (has('with')) scope = { model: check('with', 'present'), guards: [] };
    for (const kind of ['if', 'unless'].filter(has)) check(kind, 'present');
    if (has('if')) scope = { ...scope, guards: [...scope.guards, dataset.if] };
    for (const kind of ['text', 'icon', 'value'].filter(has)) check(kind, 'printable');
    for (const kind of HANDLERS.filter(has)) check(kind, 'handler');
    for (const pair of dataset.bind?.split(' ') ?? []) check('bind', 'printable', pair.split(':')[1] ?? '');

    const children = childrenOf(node);
    if (!has('each')) return children.forEach((child) => walk(child, scope));
    const template = children.findIndex((child) => child.tagName === 'template');
    if (template < 0) throw new Error(`There is no <template> in ${element}`);
    for (const head of children.slice(0, template)) walk(head, scope);
    const row = { model: check('each', 'item'), guards: [] };
    for (const child of childrenOf(children[template].content)) walk(child, row);
  }

  for (const child of childrenOf(document)) walk(child, { model: 'root', guards: [] });
  return statements;
}
