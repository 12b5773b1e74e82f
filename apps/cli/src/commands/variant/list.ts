import { withServer } from '../../server/with-server';
import { printJson, printTable } from '../../terminal';
import type { VariantFlags } from './arguments';

const HASH_SHOWN = 12;

export async function list(flags: VariantFlags): Promise<void> {
  const answer = await withServer(flags, (client) => client.variants.list());
  const rows = answer.variants.map(({ name, revision, gameType, builtIn, retired, title }) => {
    const status = retired ? 'retired' : builtIn ? 'built-in' : 'published';
    return [name, String(revision), gameType, status, title ?? ''];
  });
  if (flags.json) printJson(answer);
  else printTable([['NAME', 'REVISION', 'GAME', 'STATUS', 'TITLE'], ...rows]);
}

export async function history(name: string, flags: VariantFlags): Promise<void> {
  const answer = await withServer(flags, (client) => client.variants.history(name));
  const rows = answer.changes.map(({ action, revision, at, actor }) => {
    const made = action === 'published' ? answer.revisions[revision - 1] : undefined;
    return [
      String(revision),
      action,
      at,
      actor ?? 'the server',
      made?.hash.slice(0, HASH_SHOWN) ?? '',
      made?.title ?? '',
    ];
  });
  if (flags.json) printJson(answer);
  else printTable([['REVISION', 'ACTION', 'AT', 'BY', 'RULES', 'TITLE'], ...rows]);
}
