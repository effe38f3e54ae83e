// Writes the types of the server's OpenAPI document. With --check it only fails if those on file are stale.

import { readFileSync, writeFileSync } from 'node:fs';
import openapiTS, { astToString } from 'openapi-typescript';
import { inProject, served } from './project.js';

const FILE = 'types/generated/api.d.ts';
const HEADER = '// Made from /api/openapi.json by `npm run generate`. Do not edit.\n\n';

const [document] = await served(['api/openapi.json']);
/**
 * The scripts look up only the teams that a game has, so to them every team's key is there.
 * @param {string} _
 * @param {any} schema
 */
const withEveryTeam = (_, schema) =>
  schema?.properties?.purple ? { ...schema, required: Object.keys(schema.properties) } : schema;
// A field that has a default may be left out of a command.
const types = HEADER + astToString(await openapiTS(JSON.parse(document, withEveryTeam), { defaultNonNullable: false }));

if (!process.argv.includes('--check')) writeFileSync(inProject(FILE), types);
else if (readFileSync(inProject(FILE), 'utf8') !== types) {
  console.error(`${FILE} is stale. Run \`npm run generate\`.`);
  process.exitCode = 1;
}
