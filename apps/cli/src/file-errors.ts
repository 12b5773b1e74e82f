import { codeOf, messageOf, UsageError } from './failure';

const REASONS: Readonly<Record<string, string>> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

function reasonFor(error: unknown, missing: 'file' | 'folder'): string {
  const code = codeOf(error) ?? '';
  return code === 'ENOENT' ? `there is no such ${missing}` : (REASONS[code] ?? messageOf(error));
}

export const cannotRead = (path: string, cause: unknown): UsageError =>
  new UsageError(`Cannot read ${path}: ${reasonFor(cause, 'file')}.`, { cause });

export const cannotWrite = (path: string, cause: unknown): Error =>
  new Error(`Cannot write ${path}: ${reasonFor(cause, 'folder')}.`, { cause });
