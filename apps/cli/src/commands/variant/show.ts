import type { Definition } from '@outflank/rules';
import type { VariantView } from '@outflank/variants';
import { toYaml } from '../../definitions/to-yaml';
import { withServer } from '../../server/with-server';
import { print, printJson } from '../../terminal';
import type { VariantFlags } from './arguments';
import { describeMissing } from './missing';

interface ShowFlags extends VariantFlags {
  readonly revision?: number;
  readonly resolved?: true;
}

export async function show(name: string, flags: ShowFlags): Promise<void> {
  const variant = await withServer(flags, (client) => client.variants.get(name, flags.revision));
  if (flags.json) printJson(variant);
  else
    print(...header(variant, flags), ...toYaml(flags.resolved ? flattened(variant) : { ...variant.definition, name }));
}

function header(variant: VariantView, flags: ShowFlags): string[] {
  const { name, revision, publishedAt, builtIn, retired, resolved } = variant;
  const versions = Object.entries(resolved.versions).map(([id, version]) => `${id} ${version}`);
  return [
    `# Revision ${revision} of ${name}, published ${publishedAt}.`,
    ...(builtIn ? ['# It is built in, so give your copy another name.'] : []),
    ...(retired ? ['# It is retired.'] : []),
    ...describeMissing(variant).map((lack) => `# It ${lack}`),
    ...(flags.resolved ? [`# Versions: ${versions.join(', ')}.`] : []),
  ];
}

function flattened({ name, definition: { title, description }, resolved, options }: VariantView): Definition {
  return { name, title, description, gameType: resolved.gameType, rules: resolved.rules, options: [...options] };
}
