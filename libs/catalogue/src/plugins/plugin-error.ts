/** A plugin that cannot be used. The message names it, and says what to change. */
export class PluginError extends Error {
  override readonly name = 'PluginError';
  readonly code = 'invalid-plugin';

  constructor(plugin: string, problem: string, options?: ErrorOptions) {
    super(`The plugin ${plugin} ${problem}`, options);
  }
}

export function codeOf(error: unknown): unknown {
  return typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
}
