import type { Definition } from '@outflank/rules';
import type { VariantView } from '@outflank/variants';
import { toYaml } from '../../definitions/to-yaml';
import { withServer } from '../../server/with-server';
import { print, printFile, printJson, warnLines } from '../../terminal';
import type { VariantFlags } from './arguments';
import { describeMissing } from './missing';
import { newerParents } from './parent';

interface ShowFlags extends VariantFlags {
  readonly revision?: number;
  readonly resolved?: true;
}

const WITHHELD = "note: Its comments and layout are left out. To get them, give an admin's or an analyst's --token.";

export async function show(name: string, flags: ShowFlags): Promise<void> {
  const { variant, parents } = await withServer(flags, async (client) => {
    const variant = await client.variants.get(name, flags.revision);
    return { variant, parents: flags.json || flags.resolved ? [] : await newerParents(client, variant) };
  });
  const notes = [...header(variant, flags), ...(parents.length > 0 ? describeNewer(parents) : [])];
  if (flags.json) printJson(variant);
  else if (flags.resolved) print(...notes, ...toYaml(flattened(variant)));
  else if (variant.source === undefined) {
    if (variant.hasSource) warnLines([WITHHELD]);
    print(...notes, ...toYaml({ ...variant.definition, name }));
  } else {
    // Standard output has the text alone, so that publishing it again changes nothing.
    warnLines(process.stdout.isTTY ? notes : notes.slice(1));
    printFile(variant.source);
  }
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

const describeNewer = (parents: readonly VariantView[]): string[] => [
  ...parents.map(
    ({ name, revision }) =>
      `# Its parent ${name} has since reached revision ${revision}, which publishing this would build on.`,
  ),
  '# --resolved shows the rules that it was published with.',
];

function flattened({ name, definition: { title, description }, resolved, options }: VariantView): Definition {
  return { name, title, description, gameType: resolved.gameType, rules: resolved.rules, options: [...options] };
}
