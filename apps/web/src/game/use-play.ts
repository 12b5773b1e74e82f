import { OutflankError, type CommandResult } from '@outflank/client';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { closeDeadConnections } from '../session/dead-connections';
import { asPlayer } from '../session/player';
import { retryFor } from '../session/server';
import { messageOf, notifyFailure } from '../shell/states';
import { forgetUnsentMove, keepUnsentMove, readUnsentMove, type UnsentMove } from './unsent-move';
import type { LiveGame } from './use-live-game';

export interface Playing {
  /** Takes a legal move, or `pass`. */
  readonly play: (move: string) => void;
  /** The move that was made here and is not known to be stored. */
  readonly pending: string | undefined;
}

/** Just before the SDK sends a silent command again. */
const SUSPECT_MS = 2400;

function describeFailure(move: string, error: unknown): string {
  const what = move === 'pass' ? 'Your pass' : `“${move}”`;
  const isLate = error instanceof OutflankError && error.code === 'version-conflict';
  return `${what} was not played. ${isLate ? 'The game had moved on.' : messageOf(error)}`;
}

/** Sends the player's moves, each until it is stored or refused, even across a reload. */
export function usePlay({ state, applyResult }: LiveGame): Playing {
  const { id } = state;
  const [sent, setSent] = useState<UnsentMove>();
  const sendingAt = useRef<number>(null);

  const send = ({ move, version }: UnsentMove): Promise<CommandResult> =>
    asPlayer((client) => {
      // However late a try arrives, its key stores it once, and its version keeps it out of any other position.
      const { games } = client.with({
        retry: { ...retryFor(state.clock !== null), forMs: Infinity, exceptCodes: ['rules-unavailable'] },
      });
      const options = { expectedVersion: version, idempotencyKey: `${version}-${encodeURIComponent(move)}` };
      return move === 'pass' ? games.pass(id, options) : games.play(id, move, options);
    });

  const deliver = (unsent: UnsentMove): void => {
    const { move, ply } = unsent;
    // The stream may show a move before its answer comes, and the next one need not wait for that.
    if (sendingAt.current === ply) return;
    sendingAt.current = ply;
    setSent(unsent);
    keepUnsentMove(id, unsent);
    const suspicion = setTimeout(closeDeadConnections, SUSPECT_MS);
    void send(unsent)
      .then(applyResult, (error: unknown) => notifyFailure(describeFailure(move, error)))
      .finally(() => {
        clearTimeout(suspicion);
        forgetUnsentMove(id, unsent);
        if (sendingAt.current !== ply) return;
        sendingAt.current = null;
        setSent(undefined);
      });
  };

  const resume = useEffectEvent(() => {
    const unsent = readUnsentMove(id);
    if (unsent) deliver(unsent);
  });
  useEffect(() => resume(), []);

  const play = (move: string): void => deliver({ move, ply: state.ply, version: state.version });
  return { play, pending: sent?.ply === state.ply && state.status === 'playing' ? sent.move : undefined };
}
