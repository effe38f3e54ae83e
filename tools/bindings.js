// Checks every binding in the pages' markup against the type of the page's model, in hidden branches too.
//
// Each page's script, from captain.js to demo.js, has `export function model(...)`. The root of a page that `runPage`
// runs is `ReturnType<typeof frame> & { page: ReturnType<typeof model> | null }`, and that of any other is
// `ReturnType<typeof model>`.
//
// `npm run types:bindings -- captain referee` checks only those pages, in the markup of the debug binary as last built.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'parse5';
import { statementsFor } from './binding-statements.js';
import { inProject, served, tsc } from './project.js';

/** Two folders down, like `types/generated`. It is left in place, for whoever wants to read what was checked. */
const FOLDER = 'target/bindings';

const scripts = readdirSync(inProject('static/js')).filter((name) => name.endsWith('.js'));
const chosen = process.argv.slice(2);
const pages = chosen.length > 0 ? chosen : scripts.map((name) => name.replace('.js', ''));

/**
 * The lines of a TypeScript file that compiles only if the page's bindings are sound.
 * @param {string} page
 * @param {string} markup
 * @returns {import('./binding-statements.js').Statement[]}
 */
function program(page, markup) {
  const isFramed = /\brunPage\(/.test(readFileSync(inProject('static/js', `${page}.js`), 'utf8'));
  const model = `ReturnType<typeof import('../../static/js/${page}.js').model>`;
  const frame = `ReturnType<typeof import('../../static/js/shell/frame.js').frame>`;
  return [
    { code: `import { field, handler, item, present, printable } from '../../tools/binding-rules.js';` },
    { code: `declare const root: ${isFramed ? `${frame} & { page: ${model} | null }` : model};` },
    ...statementsFor(parse(markup, { sourceCodeLocationInfo: true }), markup),
  ];
}

const markups = await served(pages.map((page) => (page === 'join' ? '' : page)));
const programs = new Map(pages.map((page, index) => [page, program(page, markups[index])]));

mkdirSync(inProject(FOLDER), { recursive: true });
for (const [page, lines] of programs) {
  writeFileSync(inProject(FOLDER, `${page}.ts`), lines.map(({ code }) => code).join('\n'));
}
const config = { extends: '../../tsconfig.json', include: pages.map((page) => `${page}.ts`) };
writeFileSync(inProject(FOLDER, 'tsconfig.json'), JSON.stringify(config));

const { stdout, stderr, status } = tsc('-p', FOLDER, '--pretty', 'false');
const errors = [];
/** Whatever is inside a faulty `data-with` or `data-each` fails as well, and is not worth reporting. */
const faulty = new Set();
for (const error of stdout.split(/\n(?! )/).filter(Boolean)) {
  const [, page, line, message] = /bindings\/([\w-]+)\.ts\((\d+),\d+\): error \w+: (.*)/.exec(error) ?? [];
  const { binding, element, variable, model } = programs.get(page)?.[line - 1] ?? {};
  if (!binding) errors.push(error);
  else if (!faulty.has(`${page} ${model}`) && !faulty.has(`${page} ${variable}`))
    errors.push(`${page}: ${binding}\n    ${element}\n    ${message}`);
  faulty.add(`${page} ${variable}`);
}
for (const error of errors) console.error(error);
process.stderr.write(stderr);

const count = [...programs.values()].flat().filter(({ binding }) => binding).length;
console.log(`${count} bindings in ${pages.length} pages, ${errors.length} errors`);
process.exitCode = status ?? 1;
