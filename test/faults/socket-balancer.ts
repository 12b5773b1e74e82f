import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import type { Deployment, NodeName } from './deployment';

const NODES = ['local', 'remote'] as const;

/** The codes that only say that a connection broke, and that cannot be sent. */
const NO_CLOSE_FRAME = [1005, 1006];

/** Relays each new socket to the next running node, and counts what befalls its messages. */
export class SocketBalancer {
  readonly counts = { answered: 0, unanswered: 0, unavailable: 0, resumed: 0 };
  private server: WebSocketServer;
  private connections = 0;
  private loseAnswer: (() => void) | undefined;

  constructor(
    private readonly deployment: Deployment,
    private readonly onCommand: (node: NodeName) => void,
  ) {}

  /** Gives its URL. */
  async listen(): Promise<string> {
    this.server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    this.server.on('connection', (client, request) => this.relay(client, request));
    await once(this.server, 'listening');
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Cuts the next socket that gets an answer to a command, in place of passing that answer on. */
  cutBeforeAnswer(): Promise<void> {
    return new Promise((resolve) => (this.loseAnswer = resolve));
  }

  cutAll(): void {
    for (const client of this.server?.clients ?? []) client.terminate();
  }

  close(): void {
    this.cutAll();
    this.server?.close();
  }

  private relay(client: WebSocket, { url, headers: { authorization } }: IncomingMessage): void {
    const running = NODES.filter((name) => this.deployment.nodes[name]);
    if (running.length === 0) return client.terminate();
    const name = running[this.connections++ % running.length];
    const node = new WebSocket(this.deployment.nodes[name].url + url, { headers: authorization && { authorization } });
    const opened = new Promise((resolve) => node.once('open', resolve));
    const commands = new Set<unknown>();

    client.on('message', (data) => {
      const { type, id, after } = JSON.parse(String(data));
      if (type === 'follow' && after > 0) this.counts.resumed++;
      if (type === 'command') {
        commands.add(id);
        this.onCommand(name);
      }
      // A fault that waits for this command gets to act first.
      void opened.then(() => setImmediate(() => node.send(String(data))));
    });

    node.on('message', (data) => {
      const { type, id, problem } = JSON.parse(String(data));
      if (type === 'answer' && commands.has(id) && this.loseAnswer) {
        this.loseAnswer();
        this.loseAnswer = undefined;
        return client.terminate();
      }
      if (commands.delete(id) && type === 'answer') this.counts.answered++;
      if (problem?.status === 503) this.counts.unavailable++;
      client.send(String(data));
    });

    // A `close` follows each error.
    for (const side of [client, node]) side.on('error', () => undefined);
    node.on('close', (code, reason) =>
      NO_CLOSE_FRAME.includes(code) ? client.terminate() : client.close(code, reason),
    );
    client.on('close', () => {
      this.counts.unanswered += commands.size;
      node.terminate();
    });
  }
}
