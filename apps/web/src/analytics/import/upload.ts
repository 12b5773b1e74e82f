import type { OutflankClient } from '@outflank/client';
import { useSyncExternalStore } from 'react';
import { ObservedValue } from '../../session/observed-value';
import { askBeforeLeavingDuring } from '../ask-before-leaving';

interface Upload {
  readonly files: readonly File[];
  readonly dryRun: boolean;
  /** As typed. Empty leaves it to the files. */
  readonly encoding: string;
  /** `checked` follows a dry run of these files, which stay chosen so that they can be imported next. */
  readonly stage: 'choosing' | 'sending' | 'checked';
  readonly error: unknown;
}

// Outside React, so that the files and their upload outlast a change of tab.
const upload = new ObservedValue<Upload>({ files: [], dryRun: false, encoding: '', stage: 'choosing', error: null });

const change = (changes: Partial<Upload>): void => upload.set({ ...upload.get(), ...changes });

export const useUpload = (): Upload => useSyncExternalStore(upload.subscribe, upload.get);

export function choose(choices: Partial<Pick<Upload, 'files' | 'dryRun' | 'encoding'>>): void {
  if (upload.get().stage !== 'sending') change({ ...choices, stage: 'choosing', error: null });
}

export const canSend = ({ files, stage }: Upload): boolean => files.length > 0 && stage === 'choosing';

/** Sends each choice once, however often it is called. A failure keeps the files, for another try. */
export async function send(client: OutflankClient, onUnseenFailure: (error: unknown) => void): Promise<void> {
  if (!canSend(upload.get())) return;
  const { files, dryRun, encoding } = upload.get();
  change({ stage: 'sending', error: null });
  try {
    await askBeforeLeavingDuring(client.files.upload(files, { dryRun, encoding: encoding.trim() || undefined }));
    change(dryRun ? { stage: 'checked' } : { stage: 'choosing', files: [], encoding: '' });
  } catch (error) {
    change({ stage: 'choosing', error });
    if (!upload.isObserved) onUnseenFailure(error);
  }
}
