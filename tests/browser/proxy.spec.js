// Behind real nginx, under a sub-path, with the very settings that the manual gives.

import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, LAPTOP, PHONE, test } from './support/hall.js';
import { fill, passJob, press, scan, strip } from './support/hands.js';
import { freePort } from './support/port.js';

for (const [way, slash] of [
  ['strips', '/'],
  ['passes on', ''],
]) {
  test(`pages, assets, sockets and codes work when nginx ${way} the sub-path`, async ({ hall }) => {
    const { server } = hall;
    const port = await freePort();
    const base = `http://hall.test:${port}/stratego`;
    await server.kill();
    await server.start('--public-url', base, '--trusted-proxy', '127.0.0.1');
    const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
    const location = /```nginx\n(.*?)```/s.exec(manual)[1].replace('8420/', server.port + slash);
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((kind) => `${kind}_temp_path ${kind};`)
      .join(' ');
    const settings = `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log off; ${folders} server { listen 127.0.0.1:${port}; location / { return 404; } ${location} } }`;
    writeFileSync(`${server.folder}/nginx.conf`, settings);
    const nginx = spawn('/usr/sbin/nginx', ['-p', server.folder, '-c', 'nginx.conf', '-e', 'stderr'], {
      stdio: 'inherit',
    });

    try {
      const [leader, phone, board] = [await hall.device(LAPTOP), await hall.device(PHONE), await hall.device(LAPTOP)];
      const [failures, frames] = [[], []];
      for (const page of [leader, phone, board])
        page.on('response', (reply) => reply.status() >= 400 && failures.push(reply.url()));
      phone.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
      await expect(() => leader.goto(/http\S+/.exec(server.greeting)[0])).toPass();
      await press(leader, 'Create the game', 'Helpers');
      const link = await scan(leader, 'Referee');
      expect(link).toContain(`${base}/referee#`);
      await phone.goto(link);
      await passJob(phone);
      await press(leader, 'Scoreboard');
      await board.goto(base);
      await fill(board, { 'The code': await leader.locator('.code').textContent() });
      await press(board, 'Join');
      await press(leader, 'Close', 'Round', 'Start round 1', 'Start anyway');
      await press(phone, 'Blue took the flag', 'Yes');
      await expect(board.locator('.live .scores .numeral')).toHaveText(['≈0', '≈750']);
      await expect(strip(phone)).toContainText('Blue took the flag');
      expect(frames.join()).toContain('"ended_by":"flag"');
      expect(failures).toEqual([]);
    } finally {
      nginx.kill();
    }
  });
}
