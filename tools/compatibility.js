// Checks that the pages use nothing that the oldest supported browsers lack, by MDN's compatibility data.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative } from 'node:path';
import * as css from 'css-tree';
import ts from 'typescript';

/** @import {CompatData, Identifier} from '@mdn/browser-compat-data' */
/** @typedef {{feature: string, place: string}} Use `feature` is a path in the compatibility data. */

/** @type {CompatData} */
const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const OLDEST = {
  safari_ios: 15.4,
  safari: 15.4,
  chrome: 90,
  chrome_android: 90,
  samsunginternet_android: 15,
  firefox: 98,
};

/** What may be used although a browser lacks it, and why nothing depends on it. */
const EXCUSED = {
  'api.Document.fullscreenEnabled': 'The button is offered only where this is true.',
  'api.Document.fullscreenElement': 'Missing means not in full screen.',
  'api.Element.requestFullscreen': 'Called only from that button.',
  'api.Navigator.share': 'The button is offered only where this exists.',
  'api.TouchEvent.changedTouches': 'Read only in a touch event.',
  'api.WakeLock.request': 'Called only where `navigator.wakeLock` exists.',
  'css.at-rules.page': 'The browser’s own margins are used.',
  'css.properties.-webkit-tap-highlight-color': 'Only for browsers that highlight a tap.',
  'css.properties.break-after.avoid': 'A heading may end a printed page.',
  'css.properties.cursor': 'A phone has no cursor.',
  'css.properties.overscroll-behavior': 'A dialog’s scrolling carries on into the page.',
  'css.properties.overscroll-behavior-y': 'Pulling down can reload.',
  'css.properties.print-color-adjust': 'The prefixed form stands beside it.',
  'css.properties.resize': 'A text box keeps its size.',
  'css.properties.text-wrap': 'Lines are less even.',
  'css.properties.user-select': 'The prefixed form stands beside it.',
  'css.selectors.-webkit-inner-spin-button': 'Firefox hides those buttons by `appearance`.',
};

/** @type {(excuse: string, feature: string) => boolean} */
const covers = (excuse, feature) => `${feature}.`.startsWith(`${excuse}.`);

/** @param {string} feature */
function browsersWithout(feature) {
  const entry = feature.split('.').reduce((node, name) => node?.[name], /** @type {any} */ (data));
  const support = /** @type {Identifier | undefined} */ (entry)?.__compat?.support;
  if (!support || Object.keys(EXCUSED).some((excuse) => covers(excuse, feature))) return [];
  const lacks = (/** @type {[string, number]} */ [browser, oldest]) =>
    ![support[/** @type {keyof typeof OLDEST} */ (browser)] ?? []].flat().some((span) => {
      const [from, to] = [span.version_added, span.version_removed].map((version) =>
        parseFloat(String(version).replace('≤', '')),
      );
      return from <= oldest && !(to <= oldest) && !span.flags && !span.prefix && !span.alternative_name;
    });
  return Object.entries(OLDEST)
    .filter(lacks)
    .map((browser) => browser.join(' '));
}

/**
 * The browser's own globals and members, as the type checker resolves them. One that is reached with `?.` is taken to be
 * optional.
 * @returns {Generator<Use>}
 */
function* usesInScripts() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();

  /** @param {ts.Identifier} name */
  function featuresOf(name) {
    const declarations = checker.getSymbolAtLocation(name)?.declarations ?? [];
    if (!declarations.some((declaration) => program.isSourceFileDefaultLibrary(declaration.getSourceFile()))) return [];
    const access = ts.isPropertyAccessExpression(name.parent) && name.parent.name === name ? name.parent : null;
    const { parent } = access ?? name;
    if (ts.isOptionalChain(parent) && parent.questionDotToken && parent.expression === (access ?? name)) return [];
    if (!access) return [`api.${name.text}`, `api.Window.${name.text}`, `javascript.builtins.${name.text}`];
    // The data files a member under the interface that a page sees, which may have it from a base or a mixin.
    const receiver = checker.getApparentType(checker.getNonNullableType(checker.getTypeAtLocation(access.expression)));
    const written = access.expression.getText();
    const members = [written, ...namesOf(receiver)].map((owner) => `${owner.replace(/^Readonly/, '')}.${name.text}`);
    const asMembers = members.flatMap((member) => [`api.${member}`, `javascript.builtins.${member}`]);
    return [`api.${written}.${name.text}_static`, ...asMembers];
  }

  /** @type {(type: ts.Type) => string[]} */
  const namesOf = (type) => {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const own = checker.isArrayLikeType(type) ? 'Array' : type.getSymbol()?.name;
    return [...(own ? [own] : []), ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
  };

  /** @type {(node: ts.Node) => Generator<Use>} */
  function* visit(node) {
    if (ts.isIdentifier(node)) {
      const file = node.getSourceFile();
      const place = `${relative('.', file.fileName)}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
      for (const feature of new Set(featuresOf(node))) yield { feature, place };
    }
    /** @type {ts.Node[]} */
    const children = [];
    node.forEachChild((child) => void children.push(child));
    for (const child of children) yield* visit(child);
  }
  for (const name of fileNames) yield* visit(/** @type {ts.SourceFile} */ (program.getSourceFile(name)));
}

/**
 * The paths in the data for a CSS function or a family of units, which are filed at any depth under `css.types`.
 * @param {string} name
 * @returns {string[]}
 */
function typesNamed(name, node = data.css.types, path = 'css.types') {
  return Object.keys(node).flatMap((key) => {
    if (key === '__compat') return [];
    return key === name
      ? [`${path}.${key}`]
      : path.split('.').length < 4
        ? typesNamed(name, node[key], `${path}.${key}`)
        : [];
  });
}

/** @type {[RegExp, string][]} */
const UNIT_FAMILIES = [
  [/^cq/, 'container_query_length_units'],
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
];

/**
 * @param {css.CssNode} node
 * @param {string} [property] Of the declaration that the node is in.
 */
function featuresOfStyle(node, property) {
  switch (node.type) {
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return [`css.properties.${property}.${node.name}`];
    case 'Function':
      return typesNamed(node.name).slice(0, 1);
    case 'Dimension':
      return [`css.types.length.${UNIT_FAMILIES.find(([start]) => start.test(node.unit))?.[1] ?? node.unit}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'NestingSelector':
      return ['css.selectors.nesting'];
    case 'FeatureRange':
      return ['css.at-rules.media.range_syntax'];
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    default:
      return [];
  }
}

/** What is inside `@supports` is left out. */
function usesInStyles() {
  /** @type {Use[]} */
  const uses = [];
  for (const file of readdirSync('static/css').map((name) => `static/css/${name}`)) {
    css.walk(css.parse(readFileSync(file, 'utf8'), { positions: true, parseCustomProperty: true }), function (node) {
      if (node.type === 'Atrule' && node.name === 'supports') return css.walk.skip;
      const place = `${file}:${node.loc?.start.line}`;
      uses.push(...featuresOfStyle(node, this.declaration?.property).map((feature) => ({ feature, place })));
    });
  }
  return uses;
}

const uses = [...usesInScripts(), ...usesInStyles()];
const faults = uses.flatMap(({ feature, place }) => {
  const browsers = browsersWithout(feature);
  return browsers.length > 0 ? [`${place}: ${feature} is not in ${browsers.join(', ')}`] : [];
});
const unneeded = Object.keys(EXCUSED).filter((excuse) => !uses.some((use) => covers(excuse, use.feature)));
faults.push(...unneeded.map((feature) => `${feature} is excused, but not used`));
console.log([...new Set(faults), `${faults.length} compatibility faults`].join('\n'));
process.exitCode = faults.length > 0 ? 1 : 0;
