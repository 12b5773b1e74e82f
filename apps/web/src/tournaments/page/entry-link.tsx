import { Text } from '@mantine/core';
import { CopyField } from '../../shell/copy-field';
import { entryLink, LOCAL_ONLY, isLocalOnly } from '../path';

export function EntryLink({ id }: { id: string }) {
  return (
    <div>
      <CopyField label="Entry link" text={entryLink(id)} />
      {isLocalOnly() && (
        <Text size="xs" c="dimmed" mt={4}>
          {LOCAL_ONLY}
        </Text>
      )}
    </div>
  );
}
