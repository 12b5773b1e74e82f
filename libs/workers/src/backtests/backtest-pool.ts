import type { BacktestTally } from '@outflank/bots';
import { Refused, type Catalogue, type Variant } from '@outflank/rules';
import { WorkerError } from '../pool/worker-error';
import { WorkerThread } from '../pool/worker-thread';

export interface BacktestSettings {
  /** From 0 to 19, the lowest priority. It applies on Linux only. */
  readonly niceness: number;
  /** A thread that spends this long on one game is stuck, and is ended. */
  readonly stuckMs: number;
  readonly memoryMb: number;
  /** Node's options for the thread, where they differ from the process's. */
  readonly execArgv?: string[];
}

const DEFAULTS: BacktestSettings = { niceness: 19, stuckMs: 120_000, memoryMb: 512 };
const LOAD_LIMIT_MS = 120_000;

/** Gives each backtest a thread of its own, so that a module's state cannot leak into the next. */
export class BacktestPool {
  private readonly settings: BacktestSettings;

  constructor(
    private readonly catalogue: Catalogue,
    settings: Partial<BacktestSettings> = {},
  ) {
    this.settings = { ...DEFAULTS, ...settings };
  }

  open(draft: Variant) {
    const { stuckMs, ...options } = this.settings;
    const thread = new WorkerThread<typeof import('./backtest-worker')>({
      ...options,
      file: require.resolve('./backtest-worker'),
      catalogue: this.catalogue,
      loadLimitMs: LOAD_LIMIT_MS,
    });
    const refuse = (error: unknown): never => {
      throw error instanceof WorkerError ? this.explain(error) : error;
    };
    return {
      begin: () => thread.call('begin', draft, { limitMs: LOAD_LIMIT_MS }).catch(refuse),
      replay: (games: string, tally: BacktestTally) =>
        thread.call('replay', { games, tally }, { limitMs: stuckMs }).catch(refuse),
      close: () => thread.close(),
    };
  }

  private explain({ reason, message, whileLoading }: WorkerError): Refused {
    const { stuckMs, memoryMb } = this.settings;
    const fix = 'Check the plugins among these rules one at a time to find which.';
    if (whileLoading) {
      const detail = `The rules could not be loaded for a backtest. ${message} Restart the server.`;
      return new Refused({ code: 'rules-unavailable', detail });
    }
    if (reason === 'stuck') {
      const detail = `The backtest was ended when one game took ${stuckMs / 1000} s: a module is stuck, as in an endless loop. ${fix}`;
      return new Refused({ code: 'backtest-stuck', detail });
    }
    if (reason === 'out-of-memory') {
      const detail = `The backtest was ended when it took more than ${memoryMb} MB: a module's memory grows without end. ${fix}`;
      return new Refused({ code: 'out-of-memory', detail });
    }
    return new Refused({ code: 'contract-violated', detail: `The rules failed in the backtest: ${message}` });
  }
}
