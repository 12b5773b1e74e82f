import { isolated } from '@outflank/safe-text';
import { formatCount } from '../../shell/words';

/** `count` is of all the files, where these are only the first. */
export function describeFiles(files: readonly { readonly name: string }[], count: number): string {
  const names = files.map(({ name }) => isolated(name)).join(', ');
  return count > files.length ? `${names} and ${formatCount(count - files.length)} more` : names;
}
