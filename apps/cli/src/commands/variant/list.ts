import { withServer } from '../../server/with-server';
import { printJson, printTable, warn } from '../../terminal';
import type { VariantFlags } from './arguments';
import { describeMissing } from './missing';

const HASH_SHOWN = 12;

export async function list(flags: VariantFlags): Promise<void> {
  const { answer, isPrivate } = await withServer(flags, async (client, server) => ({
    answer: await client.variants.list(),
    ...server,
  }));
  const rows = answer.variants.map(({ name, revision, gameType, builtIn, retired, playable, title }) => {
    const status = retired ? 'retired' : !playable ? 'unplayable' : builtIn ? 'built-in' : 'published';
    return [name, String(revision), gameType, status, title ?? ''];
  });
  if (flags.json) printJson(answer);
  else printTable([['NAME', 'REVISION', 'GAME', 'STATUS', 'TITLE'], ...rows]);
  // A private server has warned of these as it started.
  if (isPrivate) return;
  for (const variant of answer.variants.filter(({ retired }) => !retired))
    for (const lack of describeMissing(variant)) warn(`warning: ${variant.name} ${lack}`);
}

export async function history(name: string, flags: VariantFlags): Promise<void> {
  const answer = await withServer(flags, (client) => client.variants.history(name));
  const rows = answer.changes.map(({ action, revision, at, actor, actorName }) => {
    const made = action === 'published' ? answer.revisions[revision - 1] : undefined;
    return [
      String(revision),
      action,
      at,
      actorName ?? actor ?? 'the server',
      made?.hash.slice(0, HASH_SHOWN) ?? '',
      made?.title ?? '',
    ];
  });
  if (flags.json) printJson(answer);
  else printTable([['REVISION', 'ACTION', 'AT', 'BY', 'RULES', 'TITLE'], ...rows]);
}
