import { existsSync } from 'node:fs';
import { loadCatalogue } from '@outflank/catalogue';
import { builtInVariants, type Catalogue } from '@outflank/rules';
import type { CheckReport } from '@outflank/variants';
import { CheckPool } from '@outflank/workers';
import {
  type DefinitionFile,
  parseDefinitionFile,
  readDefinitionFile,
  requireOneInput,
} from '../../definitions/definition-file';
import { hasPublishedParent } from '../../definitions/parents';
import { FileReport } from '../../definitions/report';
import { EXIT } from '../../failure';
import { hasServer, withServer } from '../../server/with-server';
import { readSettings } from '../../settings/settings';
import { print, printJson } from '../../terminal';
import type { VariantFlags } from './arguments';

export async function check(paths: readonly string[], flags: VariantFlags): Promise<void> {
  requireOneInput(paths);
  const catalogue = await loadCatalogue(readSettings(flags).plugins);
  const files: DefinitionFile[] = [];
  for (const path of paths) files.push(await definitionOf(path, catalogue));
  const results = await checkAll(catalogue, files, flags);
  const reports = files.map((file) => new FileReport(file, results.get(file)));
  const ok = reports.every((report) => report.ok);
  if (flags.json) {
    const found = reports.map((report) => report.json());
    const each = files.map((file, index) => {
      const { games = 0, hash = null } = results.get(file) ?? {};
      return { file: file.source.name, ok: reports[index]?.ok, games, hash };
    });
    printJson({
      ok,
      problems: found.flatMap(({ problems }) => problems),
      warnings: found.flatMap(({ warnings }) => warnings),
      games: each.reduce((total, { games }) => total + games, 0),
      hash: each.length === 1 ? each[0]?.hash : null,
      files: each,
    });
  } else {
    for (const report of reports) print(...report.lines(), report.summary);
  }
  if (!ok) process.exitCode = EXIT.failed;
}

/** A built-in variant has no file, so its name stands for one that only extends it. */
async function definitionOf(given: string, catalogue: Catalogue): Promise<DefinitionFile> {
  if (existsSync(given) || !builtInVariants(catalogue).has(given)) return readDefinitionFile(given);
  return parseDefinitionFile(given, Buffer.from(`extends: ${JSON.stringify(given)}`));
}

async function checkAll(
  catalogue: Catalogue,
  files: readonly DefinitionFile[],
  flags: VariantFlags,
): Promise<Map<DefinitionFile, CheckReport>> {
  const builtIn = builtInVariants(catalogue);
  // With `--url`, that server does the work, since it may have plugins that are not installed here.
  const needsServer = (file: DefinitionFile): boolean =>
    Boolean(flags.url) || (hasPublishedParent(file, builtIn) && hasServer(flags));

  const results = new Map<DefinitionFile, CheckReport>();
  const remote = new Map<DefinitionFile, Readonly<Record<string, unknown>>>();
  const pool = new CheckPool(catalogue);
  try {
    for (const file of files) {
      const { definition } = file;
      if (!definition) continue;
      if (needsServer(file)) remote.set(file, definition);
      else {
        const found = await pool.check(definition, builtIn);
        results.set(file, { ...found, hash: found.ok ? found.variant.hash : null });
      }
    }
  } finally {
    await pool.close();
  }
  if (remote.size === 0) return results;
  return withServer(flags, async (client) => {
    for (const [file, definition] of remote) results.set(file, await client.variants.check(definition));
    return results;
  });
}
