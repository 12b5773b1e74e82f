import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** OUTFLANK_CHROMIUM, or one on the PATH. Undefined leaves it to Playwright's own, from `npx playwright install`. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.OUTFLANK_CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}
