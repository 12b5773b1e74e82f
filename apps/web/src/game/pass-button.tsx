import { Button } from '@mantine/core';
import { useState } from 'react';
import { Confirm } from '../shell/confirm';

/** A pass that gives up a move is asked about first, since it stands beside other buttons and cannot be undone. */
export function PassButton({ isForced, onPass }: { isForced: boolean; onPass: () => void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant={isForced ? 'filled' : 'default'} onClick={isForced ? onPass : () => setAsking(true)}>
        Pass
      </Button>
      <Confirm opened={isAsking} action="Pass" onConfirm={onPass} onClose={() => setAsking(false)}>
        You have a move, and do not have to pass.
      </Confirm>
    </>
  );
}
