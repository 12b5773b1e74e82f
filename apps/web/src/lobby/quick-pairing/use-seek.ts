import { useWindowEvent } from '@mantine/hooks';
import type { GameState } from '@outflank/client';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import { sound } from '../../game/sounds';
import { asPlayer } from '../../session/player';
import type { Pool } from './use-pools';

/** A seek outlives a short loss of the connection, so the wait for it does too. */
const RETRY = { forMs: 60_000, longestDelayMs: 2000 };

export interface Seeking {
  /** Null unless the player is waiting. */
  readonly pool: Pool | null;
  readonly failure: unknown;
  readonly seek: (pool: Pool) => void;
  readonly cancel: () => void;
}

/** Keeps the player's seek while the page is open, and goes to their game once they are paired. */
export function useSeek(): Seeking {
  const [pool, setPool] = useState<Pool | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [, navigate] = useLocation();
  const waiting = useRef<AbortController | null>(null);
  // In order, so that a cancel never overtakes its seek, nor a new seek the cancel before it.
  const lastRequest = useRef<Promise<unknown>>(Promise.resolve());

  function inTurn<T>(request: () => Promise<T>): Promise<T> {
    const answer = lastRequest.current.then(request);
    lastRequest.current = answer.catch(() => undefined);
    return answer;
  }

  function goTo({ id }: GameState): void {
    sound('start');
    navigate(`/games/${id}`);
  }

  function stop(): void {
    waiting.current?.abort();
    waiting.current = null;
    setPool(null);
  }

  async function seek(wanted: Pool): Promise<void> {
    waiting.current?.abort();
    const { signal } = (waiting.current = new AbortController());
    setPool(wanted);
    setFailure(null);
    try {
      const request = { variant: wanted.variant, rated: wanted.rated, clock: wanted.clock };
      const { state } = await inTurn(() => asPlayer(({ seeks }) => seeks.create(request)));
      const game = state ?? (await asPlayer((client) => client.with({ signal, retry: RETRY }).seeks.wait()));
      if (signal.aborted) return;
      if (game) goTo(game);
      else setFailure('Your search was cancelled in another tab, or lapsed while you were away. Search again.');
    } catch (error) {
      if (signal.aborted) return;
      setFailure(error);
    }
    stop();
  }

  function cancel(): void {
    if (!waiting.current) return;
    stop();
    inTurn(() => asPlayer(({ seeks }) => seeks.cancel())).then(({ state }) => state && goTo(state), setFailure);
  }

  const cancelNow = useEffectEvent(cancel);
  useEffect(() => () => cancelNow(), []);
  useWindowEvent('pagehide', cancel);
  return { pool, failure, seek: (wanted) => void seek(wanted), cancel };
}
