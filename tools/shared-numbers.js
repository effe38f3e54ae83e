// Copies the numbers that the server shares with the pages. With `--check`, it fails if the copy is out of date.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';

const source = readFileSync(new URL('../src/rules/shared_numbers.rs', import.meta.url), 'utf8');
const copy = new URL('../static/js/game/numbers.js', import.meta.url);
const lines = [...source.matchAll(/^pub const (\w+): \w+ (= .*;)$/gm)].map(
  ([, name, value]) => `export const ${name} ${value}\n`,
);
const script = `// Made by \`npm run generate\` from src/rules/shared_numbers.rs, which says what each is for.\n\n${lines.join('')}`;

if (process.argv.includes('--check')) assert.equal(readFileSync(copy, 'utf8'), script, 'Run `npm run generate`.');
else writeFileSync(copy, script);
