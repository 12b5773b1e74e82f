import type { Schemas } from '@outflank/client';
import { Alert } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { TextWithCode } from '../forms/text-with-code';

/** Says which of a variant's modules the server has not loaded, if any. */
export function MissingModules({ variant, mt }: { variant: Schemas['VariantSummaryDto']; mt?: string }) {
  const { missing, missingOptions } = variant;
  const [title, modules] =
    missing.length > 0 ? ['Cannot be played', missing] : ['An option is missing', missingOptions];
  if (modules.length === 0) return null;
  const names = modules.map(({ id, version }) => `version ${version} of \`${id}\``).join(' and ');
  return (
    <Alert color="gray" role="note" icon={<TriangleAlert />} title={title} mt={mt}>
      <TextWithCode>{`The server has not loaded ${names}. Add the plugin to \`OUTFLANK_PLUGINS\`, or publish a revision that does without.`}</TextWithCode>
    </Alert>
  );
}
