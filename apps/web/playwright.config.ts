import { defineConfig } from '@playwright/test';
import { findChromium } from './test/chromium';

export default defineConfig({
  testDir: 'test',
  testMatch: '*.spec.ts',
  outputDir: '../../test-results',
  forbidOnly: true,
  workers: 1,
  // One that passes only the second time is listed as flaky.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      // A browser trusts loopback addresses as it does HTTPS. `club.test` is the same server without that trust.
      args: ['--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP club.test 127.0.0.1'],
    },
  },
});
