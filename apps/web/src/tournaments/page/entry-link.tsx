import { CopyField } from '../../shell/copy-field';
import { entryLink } from '../path';

export function EntryLink({ id }: { id: string }) {
  return <CopyField label="Entry link" text={entryLink(id)} />;
}
