import { withServer } from '../../server/with-server';
import { print, printJson } from '../../terminal';
import type { VariantFlags } from './arguments';

export async function retire(name: string, flags: VariantFlags): Promise<void> {
  const variant = await withServer(flags, (client) => client.variants.retire(name));
  if (flags.json) printJson(variant);
  else print(`${name} is retired. It takes no new games; those that exist go on.`);
}

export async function restore(name: string, flags: VariantFlags): Promise<void> {
  const variant = await withServer(flags, (client) => client.variants.restore(name));
  if (flags.json) printJson(variant);
  else print(`${name} takes new games, under revision ${variant.revision}.`);
}
