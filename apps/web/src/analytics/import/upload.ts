import type { OutflankClient } from '@outflank/client';
import { useSyncExternalStore } from 'react';
import { askBeforeLeavingDuring } from '../ask-before-leaving';

interface Upload {
  readonly files: readonly File[];
  readonly dryRun: boolean;
  /** `checked` follows a dry run of these files, which stay chosen so that they can be imported next. */
  readonly stage: 'choosing' | 'sending' | 'checked';
  readonly error: unknown;
}

// Outside React, so that the files and their upload outlast a change of tab.
let upload: Upload = { files: [], dryRun: false, stage: 'choosing', error: null };
const listeners = new Set<() => void>();

function change(changes: Partial<Upload>): void {
  upload = { ...upload, ...changes };
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useUpload = (): Upload => useSyncExternalStore(subscribe, () => upload);

export function choose(choices: Partial<Pick<Upload, 'files' | 'dryRun'>>): void {
  if (upload.stage !== 'sending') change({ ...choices, stage: 'choosing', error: null });
}

export const canSend = ({ files, stage }: Upload): boolean => files.length > 0 && stage === 'choosing';

/** Sends each choice once, however often it is called. A failure keeps the files, for another try. */
export async function send(client: OutflankClient, onUnseenFailure: (error: unknown) => void): Promise<void> {
  if (!canSend(upload)) return;
  const { files, dryRun } = upload;
  change({ stage: 'sending', error: null });
  try {
    await askBeforeLeavingDuring(client.files.upload(files, { dryRun }));
    change(dryRun ? { stage: 'checked' } : { stage: 'choosing', files: [] });
  } catch (error) {
    change({ stage: 'choosing', error });
    if (listeners.size === 0) onUnseenFailure(error);
  }
}
