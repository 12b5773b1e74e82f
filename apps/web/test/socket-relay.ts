import { expect, type BrowserContext, type WebSocketRoute } from '@playwright/test';

/** Decides when, if ever, a message goes on. */
type Gate = (message: Record<string, unknown>, deliver: () => void) => unknown;

export const PASS: Gate = (_message, deliver) => deliver();

/** Stands between a browser's sockets and the server. Give it to `visit`. */
export class SocketRelay {
  toServer = PASS;
  toPage = PASS;
  /** Every message that a page has sent, on any socket. */
  readonly sent: Record<string, unknown>[] = [];
  private readonly routes: WebSocketRoute[] = [];

  async attach(context: BrowserContext): Promise<void> {
    await context.routeWebSocket(/\/v1\/socket/, (page) => {
      const server = page.connectToServer();
      this.routes.push(page, server);
      page.onMessage((text) => {
        const message = JSON.parse(String(text));
        this.sent.push(message);
        this.toServer(message, () => server.send(text));
      });
      server.onMessage((text) => this.toPage(JSON.parse(String(text)), () => page.send(text)));
    });
  }

  /** Waits until a game is followed, and so until commands take the socket. */
  async following(): Promise<void> {
    await expect.poll(() => this.sent.some(({ type }) => type === 'follow')).toBe(true);
  }

  /** Closes every socket so far. */
  async cut(): Promise<void> {
    await Promise.all(this.routes.splice(0).map((route) => route.close()));
  }
}
