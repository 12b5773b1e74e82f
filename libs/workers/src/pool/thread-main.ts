// The entry point of every pool thread. Functions cannot be sent to a thread, so it loads the plugins for itself.
import { createRequire } from 'node:module';
import { reloadCatalogue, type PluginFile } from '@outflank/catalogue';
import { Refused, type Refusal } from '@outflank/rules';
import { lowerPriority } from './priority';
import { SharedState } from './shared-state';
import type { TaskContext, Tasks } from './task';

export interface LoadRequest {
  readonly file: string;
  readonly plugins: readonly PluginFile[];
  readonly niceness: number;
  readonly memory: Int32Array;
}

export interface TaskRequest {
  readonly name: string;
  readonly input: unknown;
}

/** A refusal is returned, because a thrown error loses its class and fields between threads. */
export type TaskReply = { readonly value: unknown } | { readonly refusal: Refusal };

let loaded: { tasks: Tasks; context: TaskContext } | undefined;

export async function load({ file, plugins, niceness, memory }: LoadRequest): Promise<void> {
  const tasks = createRequire(__filename)(file) as Tasks;
  const catalogue = await reloadCatalogue(plugins);
  const shared = new SharedState(memory);
  loaded = { tasks, context: { catalogue, heartbeat: () => shared.heartbeat(), isHurried: () => shared.isHurried } };
  lowerPriority(niceness);
}

export async function run({ name, input }: TaskRequest): Promise<TaskReply> {
  const task = loaded?.tasks[name];
  if (!loaded || !task) throw new Error(`The thread has not loaded a task named ${name}.`);
  try {
    return { value: await task(input as never, loaded.context) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { code, detail, fields } = error;
    return { refusal: { code, detail, fields } };
  }
}
