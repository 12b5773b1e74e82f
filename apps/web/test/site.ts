import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { OutflankClient } from '../../../libs/client/src';
import { Workspace, type RunningProcess } from '../../cli/test/workspace';
import type { SocketRelay } from './socket-relay';

export { expect };
export const ADMIN_TOKEN = 'admin-token-for-browser-tests-0123456789';
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export interface Site {
  url: string;
  workspace: Workspace;
  /** For setting up a test through the API. */
  admin: OutflankClient;
  newPlayer(name: string): Promise<{ id: string; name: string; token: string; client: OutflankClient }>;
  /** Stops the server, and gives a function that starts it again at the same address, with any further settings. */
  stop(): Promise<(settings?: NodeJS.ProcessEnv) => Promise<void>>;
}

export interface Visit extends BrowserContextOptions {
  player?: { id: string; name: string; token: string };
  key?: { token: string; role: 'admin' | 'analyst' };
  /** Where the browser finds the server, if through a proxy. */
  origin?: string;
  relay?: SocketRelay;
  /** Console errors that the test brings about, such as the browser's own line for a 404. */
  expectedErrors?: RegExp;
}

/** The browser's own lines while the server is away. */
export const OUTAGE = /net::ERR_|status of 503|^WebSocket /;

export const AS_ADMIN: Visit = { key: { token: ADMIN_TOKEN, role: 'admin' } };

export const test = base.extend<
  { visit: (path: string, visit?: Visit) => Promise<Page> },
  { plugins: string; site: Site }
>({
  plugins: ['', { option: true, scope: 'worker' }],

  /** The built server on its own Postgres. The tests share it, so each makes its own players, games and variants. */
  site: [
    async ({ plugins }, use) => {
      const workspace = new Workspace({ OUTFLANK_ADMIN_TOKEN: ADMIN_TOKEN, OUTFLANK_PLUGINS: plugins });
      const first = await workspace.serve();
      const { url } = first;
      let running: RunningProcess = first;
      const stop = async () => {
        await running.stop();
        return async (settings) => {
          running = workspace.start(['serve', '--port', new URL(url).port], settings);
          await running.printed(/listening on/);
        };
      };
      const admin = new OutflankClient({ url, token: ADMIN_TOKEN });
      const newPlayer = async (name: string) => {
        const player = await admin.with({ token: undefined }).players.register(name);
        return { ...player, client: admin.with({ token: player.token }) };
      };
      await use({ url, workspace, admin, newPlayer, stop });
      await workspace.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a page in a browser of its own. A console error, or a request to anywhere else, fails the test. */
  async visit({ browser, site }, use) {
    const [contexts, faults] = [[], []];
    await use(async (path, { player, key, origin = site.url, relay, expectedErrors, ...options } = {}) => {
      const kept = { player: player && { id: player.id, name: player.name, token: player.token }, key };
      const localStorage = Object.entries(kept).flatMap(([name, value]) =>
        value ? { name: `outflank.${name}`, value: JSON.stringify(value) } : [],
      );
      const storageState = { cookies: [], origins: [{ origin, localStorage }] };
      const context = await browser.newContext({ baseURL: origin, storageState, ...options });
      contexts.push(context);
      context.on('weberror', (fault) => faults.push(fault.error().stack));
      context.on(
        'console',
        (line) => line.type() === 'error' && !expectedErrors?.test(line.text()) && faults.push(line.text()),
      );
      context.on(
        'request',
        (sent) => /^http/.test(sent.url()) && !sent.url().startsWith(origin) && faults.push(sent.url()),
      );
      await relay?.attach(context);
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const square = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name},`) });

/** Makes a page believe that its tab is in the background. */
export const hide = (page: Page) =>
  page.evaluate(`
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));`);

/** The page as it stands, in both themes: axe finds nothing serious, and nothing makes it scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Whatever the last click left under the pointer would be judged as hovered, or open its tooltip.
  await page.mouse.move(0, 0);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme);
    // A colour, a menu or a toast that is still fading is judged as it is, so only a finding that lasts counts.
    await expect(async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => ({ id, html, failureSummary }))),
      ).toEqual([]);
    }).toPass({ timeout: 60_000, intervals: [500, 1000, 2000] });
  }
  const overflow = () => page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth');
  await expect.poll(overflow).toBe(0);
}
