import { OutflankError, type CommandResult } from '@outflank/client';
import { useRef, useState } from 'react';
import { closeDeadConnections } from '../session/dead-connections';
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

/** Just before the SDK sends a silent command again. */
const SUSPECT_MS = 2400;

const REASONS = new Map([
  ['version-conflict', 'The game had moved on.'],
  ['rules-unavailable', 'The server lacks one of the game’s rules.'],
]);

function describeFailure(move: string, error: unknown): string {
  const what = move === 'pass' ? 'Your pass' : `“${move}”`;
  const reason = error instanceof OutflankError ? REASONS.get(error.code) : undefined;
  return `${what} was not played. ${reason ?? messageOf(error)}`;
}

/** Sends the player's moves, each until it is stored or refused. */
export function usePlay({ state, applyResult }: LiveGame): Playing {
  const { id, ply, version: expectedVersion } = state;
  const [sent, setSent] = useState<{ move: string; ply: number }>();
  const sendingAt = useRef<number>(null);

  const send = (move: string): Promise<CommandResult> =>
    asPlayer((client) => {
      // However late a try arrives, its key stores it once, and its version keeps it out of any other position.
      const { games } = client.with({
        retry: { ...retryFor(state.clock !== null), forMs: Infinity, exceptCodes: ['rules-unavailable'] },
      });
      return move === 'pass' ? games.pass(id, { expectedVersion }) : games.play(id, move, { expectedVersion });
    });

  const play = (move: string): void => {
    // The stream may show a move before its answer comes, and the next one need not wait for that.
    if (sendingAt.current === ply) return;
    sendingAt.current = ply;
    setSent({ move, ply });
    const suspicion = setTimeout(closeDeadConnections, SUSPECT_MS);
    void send(move)
      .then(applyResult, (error: unknown) => notifyFailure(describeFailure(move, error)))
      .finally(() => {
        clearTimeout(suspicion);
        if (sendingAt.current !== ply) return;
        sendingAt.current = null;
        setSent(undefined);
      });
  };
  return { play, pending: sent?.ply === ply && state.status === 'playing' ? sent.move : undefined };
}
