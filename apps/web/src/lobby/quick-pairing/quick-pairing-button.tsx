import { Button } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { Zap } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import type { Variant } from '../choices';
import { usePools } from './use-pools';

const PairingDialog = lazy(async () => ({ default: (await import('./pairing-dialog')).PairingDialog }));

export function QuickPairingButton({ variants, usual }: { variants: readonly Variant[]; usual: Variant }) {
  const [isOpen, setOpen] = useState(false);
  useFocusReturn({ opened: isOpen });
  const waiting = usePools().reduce((sum, pool) => sum + pool.waiting, 0);
  return (
    <>
      <Button
        variant={waiting > 0 ? 'filled' : 'default'}
        leftSection={<Zap size={16} />}
        onClick={() => setOpen(true)}
      >
        Quick pairing{waiting > 0 && ` · ${waiting} waiting`}
      </Button>
      <Suspense>
        {isOpen && <PairingDialog variants={variants} usual={usual} onClose={() => setOpen(false)} />}
      </Suspense>
    </>
  );
}
