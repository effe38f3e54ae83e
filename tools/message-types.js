// Writes each message's id and the names of its arguments as a type, against which calls of `t` are checked.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, Visitor } from '@fluent/syntax';
import { inProject } from './project.js';

const LOCALE = 'locales/en';
const FILE = 'types/generated/messages.d.ts';

/** The variables and the other messages that one message names. */
class References extends Visitor {
  variables = [];
  messages = [];

  visitVariableReference({ id }) {
    this.variables.push(id.name);
  }

  visitMessageReference({ id }) {
    this.messages.push(id.name);
  }
}

/** @type {Map<string, References>} */
const catalogue = new Map();
// The messages for lives replace others, and a test of the catalogue holds them to the same arguments.
for (const file of readdirSync(inProject(LOCALE))
  .filter((name) => name !== 'lives.ftl')
  .sort()) {
  for (const entry of parse(readFileSync(inProject(LOCALE, file), 'utf8'), {}).body) {
    if (entry.type === 'Junk') throw new Error(`${file}: ${entry.annotations[0].message} in\n${entry.content}`);
    if (entry.type !== 'Message') continue;
    if (catalogue.has(entry.id.name)) throw new Error(`${file}: there is already a message "${entry.id.name}"`);
    const references = new References();
    references.visit(entry);
    catalogue.set(entry.id.name, references);
  }
}

/**
 * With those of the messages that it includes. A form such as `$card_plural` comes with `$card`.
 * @param {string} id
 * @returns {string[]}
 */
function argumentsOf(id) {
  const references = catalogue.get(id);
  if (!references) throw new Error(`A message includes "${id}", which does not exist`);
  const own = references.variables.map((name) => name.replace(/_(gender|initial|kind|plural|adjective|definite)$/, ''));
  return [...new Set([...own, ...references.messages.flatMap(argumentsOf)])];
}

const union = (/** @type {string[]} */ names) => names.map((name) => `'${name}'`).join(' | ') || 'never';
const lines = [...catalogue.keys()].map((id) => `  '${id}': ${union(argumentsOf(id))};\n`);
writeFileSync(
  inProject(FILE),
  `// Made from ${LOCALE} by \`npm run types\`. Do not edit.\n\nexport interface ArgumentNames {\n${lines.join('')}}\n`,
);
