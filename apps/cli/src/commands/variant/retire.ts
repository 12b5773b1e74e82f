import { withServer } from '../../server/with-server';
import { print, printJson } from '../../terminal';
import type { VariantFlags } from './arguments';

export async function retire(name: string, flags: VariantFlags): Promise<void> {
  const variant = await withServer(flags, (api) => api.changeVariant(name, 'retire'));
  if (flags.json) printJson(variant);
  else print(`${name} is retired. It takes no new games; those that exist go on.`);
}

export async function restore(name: string, flags: VariantFlags): Promise<void> {
  const variant = await withServer(flags, (api) => api.changeVariant(name, 'restore'));
  if (flags.json) printJson(variant);
  else print(`${name} takes new games, under revision ${variant.revision}.`);
}
