import { join } from 'node:path';

/** The command that runs `fake-engine.js`. */
export const fake = (...args: string[]): string[] => [process.execPath, join(__dirname, 'fake-engine.js'), ...args];
