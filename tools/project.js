// Where things are, and the two programs that the tools run.

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Server } from '../tests/browser/support/server.js';

/** @param {...string} path From the top of the repository. */
export const inProject = (...path) => join(fileURLToPath(new URL('..', import.meta.url)), ...path);

/**
 * What the debug binary, as last built, serves at each path.
 * @param {string[]} paths
 * @returns {Promise<string[]>}
 */
export async function served(paths) {
  const server = new Server();
  const get = async (/** @type {string} */ path) => {
    const response = await fetch(`http://127.0.0.1:${server.port}/${path}`, { headers: { Connection: 'close' } });
    if (!response.ok) throw new Error(`/${path} answered ${response.status}`);
    return response.text();
  };
  try {
    await server.start();
    return await Promise.all(paths.map(get));
  } finally {
    await server.remove();
  }
}

/**
 * Runs TypeScript 7. The package named `typescript` is version 5, whose API openapi-typescript needs.
 * @param {...string} flags
 */
export function tsc(...flags) {
  const program = inProject('node_modules/typescript-7/bin/tsc');
  return spawnSync(process.execPath, [program, ...flags], { cwd: inProject(), encoding: 'utf8' });
}
