import { loadCatalogue, variantSchema } from '@outflank/catalogue';
import { withServer } from '../../server/with-server';
import { readRemote, readSettings } from '../../settings/settings';
import { printJson } from '../../terminal';
import type { VariantFlags } from './arguments';

/** A server's schema has that server's plugins in it. */
export async function schema(flags: VariantFlags): Promise<void> {
  if (readRemote(flags).url !== undefined) printJson(await withServer(flags, (client) => client.variants.schema()));
  else printJson(variantSchema(await loadCatalogue(readSettings(flags).plugins)));
}
