import { useSyncExternalStore } from 'react';
import { ObservedValue } from '../../session/observed-value';
import { onKeyChange } from '../../session/staff';

export type TaskState<Input, Value> =
  | { readonly status: 'idle'; readonly input?: undefined }
  | { readonly status: 'running'; readonly input: Input; readonly progress: number }
  | { readonly status: 'done'; readonly input: Input; readonly value: Value }
  | { readonly status: 'failed'; readonly input: Input; readonly error: unknown };

type Work<Value> = (signal: AbortSignal, report: (progress: number) => void) => Promise<Value>;

/** One request at a time, which goes on while its page is closed. It is forgotten with the key that made it. */
export class Task<Input, Value> extends ObservedValue<TaskState<Input, Value>> {
  private stop = new AbortController();

  constructor() {
    super({ status: 'idle' });
    onKeyChange(this.reset);
  }

  readonly reset = (): void => {
    this.stop.abort();
    this.set({ status: 'idle' });
  };

  /** Stops the one before. */
  start(input: Input, work: Work<Value>): void {
    this.stop.abort();
    const { signal } = (this.stop = new AbortController());
    const show = (state: TaskState<Input, Value>): void => {
      if (!signal.aborted) this.set(state);
    };
    const report = (progress: number): void => show({ status: 'running', input, progress });
    report(0);
    work(signal, report).then(
      (value) => show({ status: 'done', input, value }),
      (error: unknown) => show({ status: 'failed', input, error }),
    );
  }
}

export const useTask = <Input, Value>({ subscribe, get }: Task<Input, Value>): TaskState<Input, Value> =>
  useSyncExternalStore(subscribe, get);
