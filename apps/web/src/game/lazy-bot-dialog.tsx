import { lazy, Suspense } from 'react';
import type { BotDialogProps } from './bot-dialog';

const BotDialog = lazy(async () => ({ default: (await import('./bot-dialog')).BotDialog }));

export function LazyBotDialog(props: BotDialogProps) {
  return (
    <Suspense>
      <BotDialog {...props} />
    </Suspense>
  );
}
