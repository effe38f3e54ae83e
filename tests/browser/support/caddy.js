// Real Caddy with the Caddyfile in `deploy`, kept to loopback and to a certificate of its own making.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { expect } from '@playwright/test';

const ON_LOOPBACK = ['default_bind 127.0.0.1', 'local_certs', 'skip_install_trust', 'auto_https disable_redirects'];

export class Caddy {
  /** Serves `https://hall.test:port`, and keeps its files in the server's folder. */
  async start(port, server) {
    this.port = port;
    const home = { HOME: server.folder, XDG_DATA_HOME: server.folder, XDG_CONFIG_HOME: server.folder };
    const env = { PATH: process.env.PATH, ...home, DOMAIN: `hall.test:${port}`, UPSTREAM: `127.0.0.1:${server.port}` };
    const shipped = readFileSync(new URL('../../../deploy/Caddyfile', import.meta.url), 'utf8');
    const file = `${server.folder}/Caddyfile`;
    writeFileSync(file, shipped.replace('admin off', ['admin off', ...ON_LOOPBACK].join('\n\t')));

    // Before it runs, in case an edit to the Caddyfile would take it off this computer.
    const { admin, apps } = JSON.parse(execFileSync('caddy', ['adapt', '--config', file], { env }));
    expect(admin.disabled).toBe(true);
    // In nanoseconds. It must be less than the 15 s for which the server keeps an idle connection.
    expect(Number(/"idle_timeout":(\d+)/.exec(JSON.stringify(apps.http))[1])).toBeLessThan(15e9);
    expect(Object.values(apps.http.servers).flatMap(({ listen }) => listen)).toEqual([`127.0.0.1:${port}`]);
    expect(apps.tls.automation.policies.flatMap(({ issuers }) => issuers)).toEqual([{ module: 'internal' }]);
    expect(apps.pki.certificate_authorities.local.install_trust).toBe(false);

    this.process = spawn('caddy', ['run', '--config', file], { env, stdio: 'ignore' });
    await expect(async () => expect(await this.status('GET', '/healthz')).toBe(200)).toPass({ timeout: 30_000 });
  }

  /** The status of a request that comes from the loopback address `from`. */
  async status(method, path, { from = '127.0.0.1', headers, body } = {}) {
    const to = { host: '127.0.0.1', port: this.port, servername: 'hall.test', rejectUnauthorized: false, agent: false };
    const sent = request({ ...to, method, path, localAddress: from, headers: { Host: 'hall.test', ...headers } });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    return response.resume().statusCode;
  }

  async stop() {
    if (this.process?.kill('SIGKILL')) await once(this.process, 'exit');
  }
}
