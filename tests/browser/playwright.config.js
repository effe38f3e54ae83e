import { execFileSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

// The headless shell has no window to draw around each page, and runs these tests in about two thirds of the time.
const FIND_CHROMIUM = 'command -v chromium-headless-shell || command -v chromium';
const chromium = process.env.CHROMIUM ?? execFileSync('sh', ['-c', FIND_CHROMIUM], { encoding: 'utf8' }).trim();

export default defineConfig({
  outputDir: 'test-results',
  globalSetup: './support/build.js',
  timeout: 300_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromium,
      // A made-up name is not a secure context, just as the address of a laptop in a hall is not.
      args: [
        '--host-resolver-rules=MAP hall.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND',
        '--no-proxy-server',
        '--disable-gpu',
        '--disable-quic',
      ],
    },
  },
});
