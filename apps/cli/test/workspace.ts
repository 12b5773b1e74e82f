import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const BINARY = join(__dirname, '../../../dist/apps/cli/src/main.js');

export interface ProcessResult {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunningProcess {
  child: ChildProcessWithoutNullStreams;
  ended: Promise<ProcessResult>;
  /** The first match in standard output, as soon as there is one. */
  printed(pattern: RegExp): Promise<RegExpExecArray>;
  stop(signal?: NodeJS.Signals): Promise<ProcessResult>;
}

/** A temporary folder in which the built `outflank` runs as a process, untouched by the developer's own settings. */
export class Workspace {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'outflank-cli-')));
  readonly dataDir = join(this.folder, 'data');
  private readonly started: RunningProcess[] = [];

  constructor(private readonly env: NodeJS.ProcessEnv = {}) {
    // Under root, Postgres runs as another user, who must be able to get in.
    chmodSync(this.folder, 0o755);
  }

  /** Writes a file, and gives its name back. */
  save(name: string, content: string | Buffer): string {
    writeFileSync(join(this.folder, name), content);
    return name;
  }

  /** Runs a command with this as its standard input. */
  pipe(input: string | Buffer, args: string[], env?: NodeJS.ProcessEnv): Promise<ProcessResult> {
    const { child, ended } = this.start(args, env);
    child.stdin.end(input);
    return ended;
  }

  run(args: string[], env?: NodeJS.ProcessEnv): Promise<ProcessResult> {
    return this.start(args, env).ended;
  }

  start(args: string[], env?: NodeJS.ProcessEnv): RunningProcess {
    if (!existsSync(BINARY)) throw new Error('These tests run the built binary: use "npm test", which builds it.');
    const { PATH, OUTFLANK_PG_BIN } = process.env;
    const child = spawn(process.execPath, [BINARY, ...args], {
      cwd: this.folder,
      env: { PATH, OUTFLANK_PG_BIN, OUTFLANK_DATA_DIR: this.dataDir, ...this.env, ...env },
    });
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));

    const running: RunningProcess = {
      child,
      ended,
      async printed(pattern) {
        for (;;) {
          const match = pattern.exec(output.stdout);
          if (match) return match;
          const exited = await Promise.race([once(child.stdout, 'data').then(() => false), ended]);
          if (exited) throw new Error(`It ended without printing ${pattern}: ${output.stderr}`);
        }
      },
      stop(signal = 'SIGTERM') {
        child.kill(signal);
        return ended;
      },
    };
    this.started.push(running);
    return running;
  }

  async serve(env?: NodeJS.ProcessEnv): Promise<RunningProcess & { url: string }> {
    const server = this.start(['serve', '--port', '0'], env);
    const [, url] = await server.printed(/listening on (\S+)\n/);
    return { ...server, url };
  }

  async remove(): Promise<void> {
    await Promise.all(this.started.map((running) => running.stop()));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
