import { OutflankError, type CommandResult } from '@outflank/client';
import { useRef, useState } from 'react';
import { asPlayer } from '../session/player';
import { retryFor } from '../session/server';
import { messageOf, notifyFailure } from '../shell/states';
import type { LiveGame } from './use-live-game';

export interface Playing {
  /** Takes a legal move, or `pass`. */
  readonly play: (move: string) => void;
  /** The move that was made here and is not known to be stored. */
  readonly pending: string | undefined;
}

function describeFailure(move: string, error: unknown): string {
  const what = move === 'pass' ? 'Your pass' : `Your move (${move})`;
  const isLate = error instanceof OutflankError && error.code === 'version-conflict';
  return `${what} was not played. ${isLate ? 'The game had moved on.' : messageOf(error)}`;
}

/** Sends the player's moves, each until it is stored or refused. */
export function usePlay({ state, applyResult }: LiveGame): Playing {
  const { id, ply, version: expectedVersion } = state;
  const [sent, setSent] = useState<{ move: string; ply: number }>();
  const sendingAt = useRef<number>(null);

  const send = (move: string): Promise<CommandResult> =>
    asPlayer((client) => {
      // However late a try arrives, its key stores it once, and its version keeps it out of any other position.
      const { games } = client.with({ retry: { ...retryFor(state.clock !== null), forMs: Infinity } });
      return move === 'pass' ? games.pass(id, { expectedVersion }) : games.play(id, move, { expectedVersion });
    });

  const play = (move: string): void => {
    // The stream may show a move before its answer comes, and the next one need not wait for that.
    if (sendingAt.current === ply) return;
    sendingAt.current = ply;
    setSent({ move, ply });
    void send(move)
      .then(applyResult, (error: unknown) => notifyFailure(describeFailure(move, error)))
      .finally(() => {
        if (sendingAt.current !== ply) return;
        sendingAt.current = null;
        setSent(undefined);
      });
  };
  return { play, pending: sent?.ply === ply && state.status === 'playing' ? sent.move : undefined };
}
