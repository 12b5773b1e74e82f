import { existsSync, lstatSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root, step } from './project.mjs';

export async function installIfNeeded(folder = root) {
  if (matchesLockfile(folder)) return;
  if (lstatSync(join(folder, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error('warning: node_modules does not match package-lock.json, but it is a link, so it is left alone.');
    return;
  }
  console.error('Installing dependencies...');
  // The build needs the development dependencies, which NODE_ENV=production would leave out.
  const args = ['ci', '--include=dev', '--include=optional', '--no-audit', '--no-fund', '--loglevel=error'];
  // Under `prepare`, the settings of the npm that runs it are inherited.
  const here = ['--global=false', '--location=project', '--dry-run=false'];
  await step('npm ci', 'npm', [...args, ...here], { cwd: folder, shell: process.platform === 'win32' });
}

/** npm lists what it installed in node_modules/.package-lock.json, and writes that file last. */
function matchesLockfile(folder) {
  const record = join(folder, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(([path, wanted]) => {
    const found = installed[path];
    // An optional package may be meant for another platform.
    if (!found) return path === '' || wanted.optional;
    return found.version === wanted.version && found.integrity === wanted.integrity && existsSync(join(folder, path));
  });
}
