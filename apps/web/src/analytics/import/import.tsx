import { Stack } from '@mantine/core';
import { RequireRole } from '../../session/require-role';
import { ImportList } from './import-list';
import { UploadForm } from './upload-form';

export function Import() {
  return (
    <RequireRole needs="admin" title="Import" isNested>
      <Stack maw="44rem" w="100%" mx="auto" gap="xl" style={{ overflowWrap: 'anywhere' }}>
        <UploadForm />
        <ImportList />
      </Stack>
    </RequireRole>
  );
}
