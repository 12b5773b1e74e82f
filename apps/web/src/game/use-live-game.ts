import { useDocumentVisibility } from '@mantine/hooks';
import { GameHistory, type CommandResult, type GameEvent, type GameState, type OutflankError } from '@outflank/client';
import { useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { closeDeadConnections } from '../session/dead-connections';
import { usePlayer, usePlayerToken } from '../session/player';
import { retryFor, server } from '../session/server';
import { useWakeCount } from '../session/use-wake-count';
import { seatsOf } from './seating';

const POLL_MS = 2000;

export interface LiveGame {
  readonly history: GameHistory;
  /** The latest. */
  readonly state: GameState;
  /** Whether the connection is lost, so that the game may have gone on unseen. */
  readonly isDisconnected: boolean;
  /** Shows a command's answer at once, without waiting for the stream to bring the same events. */
  readonly applyResult: (answer: CommandResult) => void;
}

/** Events come both by the stream and in answers. Each is kept once, and none past a gap. */
function merged(known: readonly GameEvent[], more: readonly GameEvent[]): readonly GameEvent[] {
  const fresh = more.filter(({ version }) => version > known.length);
  return fresh[0]?.version === known.length + 1 ? [...known, ...fresh] : known;
}

/** Follows a game on from `past`, its events so far. */
export function useLiveGame(id: string, past: readonly GameEvent[], onRefusal: (error: unknown) => void): LiveGame {
  const [events, setEvents] = useState(past);
  const [isDisconnected, setDisconnected] = useState(false);
  const [hasSocket, setHasSocket] = useState(true);
  const state = events.findLast((event) => event.state)?.state;
  if (!state) throw new Error('The server sent a game with no state.');

  const token = usePlayerToken();
  const isSeated = seatsOf(state, usePlayer()?.id).length > 0;
  const isVisible = useDocumentVisibility() === 'visible';
  const isOnTheClock = isSeated && state.clock !== null;
  const isOver = events.some(({ type }) => type === 'GameEnded');
  const isWanted = !isOver && (isVisible || isSeated);
  // With no socket, a stream takes one of the six connections that all tabs share, so a hidden tab gives up its own.
  // A timed game cannot, since a browser slows a hidden tab's timers.
  const isPolled = isWanted && !hasSocket && !isVisible && !isOnTheClock;
  const isFollowed = isWanted && !isPolled;
  const versionNow = useEffectEvent(() => events.length);
  const wakeCount = useWakeCount();
  const add = useCallback((more: readonly GameEvent[]) => setEvents((known) => merged(known, more)), []);

  useEffect(() => {
    if (!isFollowed) return undefined;
    const leaving = new AbortController();
    const onOutage = (error: OutflankError | null): void => {
      if (!error) return;
      setDisconnected(true);
      if (error.code === 'unreachable') closeDeadConnections();
    };
    const onConnect = (transport: 'socket' | 'http'): void => {
      setDisconnected(false);
      setHasSocket(transport === 'socket');
    };
    const options = { after: versionNow(), everyState: true, onOutage, onConnect };
    const follow = async (): Promise<void> => {
      const { games } = server.with({ token, signal: leaving.signal, retry: retryFor(isOnTheClock) });
      for await (const event of games.follow(id, options)) add([event]);
    };
    follow().catch((error: unknown) => leaving.signal.aborted || onRefusal(error));
    return () => leaving.abort();
  }, [id, token, isFollowed, isOnTheClock, wakeCount, add, onRefusal]);

  useEffect(() => {
    if (!isPolled) return undefined;
    const { games } = server.with({ timeoutMs: POLL_MS, retry: { forMs: 0 } });
    const timer = setInterval(() => void games.events(id, versionNow()).then(add, () => undefined), POLL_MS);
    return () => clearInterval(timer);
  }, [id, isPolled, add]);

  const applyResult = ({ events: stored, state }: CommandResult): void => {
    const withState = stored.map((event) => (event === stored.at(-1) ? { ...event, state } : event));
    add(withState);
    // Time given back can come just before a command's own events. If this read fails, the stream brings them all.
    if (state.version - stored.length > events.length)
      server.games.events(id, events.length).then(add, () => undefined);
  };

  const history = useMemo(() => new GameHistory(events), [events]);
  return { history, state, isDisconnected: isDisconnected && !isOver, applyResult };
}
