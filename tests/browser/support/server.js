// The real binary, on loopback, with a data folder of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const BINARY = process.env.BINARY ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target', 'debug/human-stratego');

export class Server {
  folder = mkdtempSync(join(tmpdir(), 'human-stratego-'));
  hostKey = 'the-host-key';
  port = 0;
  environment = {};

  async start(...flags) {
    const settings = ['--listen', `127.0.0.1:${this.port}`, '--data-dir', this.folder, '--host-key', this.hostKey];
    this.process = spawn(BINARY, [...flags, ...settings, '--no-open'], {
      env: { ...process.env, ...this.environment },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const [greeting] = await once(this.process.stdout, 'data');
    this.greeting = String(greeting);
    this.port ||= Number(/127\.0\.0\.1:(\d+)/.exec(greeting)[1]);
  }

  async kill() {
    if (!this.process?.kill('SIGKILL')) return;
    await once(this.process, 'exit');
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async call(path, key, body) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${key}`, Connection: 'close' },
      body: JSON.stringify(body),
    });
    const answer = await response.json();
    if (!response.ok) throw new Error(`${path}: ${answer.error.message}`);
    return answer;
  }
}
