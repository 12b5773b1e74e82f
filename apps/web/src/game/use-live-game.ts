import { useDocumentVisibility } from '@mantine/hooks';
import { GameHistory, type CommandResult, type GameEvent, type GameState, type OutflankError } from '@outflank/client';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { closeDeadConnections } from '../session/dead-connections';
import { usePlayer } from '../session/player';
import { retryFor, server } from '../session/server';
import { seatsOf } from './seating';
import { useWakeCount } from './use-wake-count';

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
  const state = events.findLast((event) => event.state)?.state;
  if (!state) throw new Error('The server sent a game with no state.');

  // Over HTTP/1.1 a browser's tabs share six connections to a server, so a spectator's hidden tab gives up its own.
  const isSeated = seatsOf(state, usePlayer()?.id).length > 0;
  const isWanted = useDocumentVisibility() === 'visible' || isSeated;
  const isOnTheClock = isSeated && state.clock !== null;
  const isOver = events.some(({ type }) => type === 'GameEnded');
  const versionNow = useEffectEvent(() => events.length);
  const wakeCount = useWakeCount();

  useEffect(() => {
    if (!isWanted || isOver) return undefined;
    const leaving = new AbortController();
    const onOutage = (error: OutflankError | null): void => {
      if (!error) return;
      setDisconnected(true);
      if (error.code === 'unreachable') closeDeadConnections();
    };
    const options = { after: versionNow(), everyState: true, onOutage, onConnect: () => setDisconnected(false) };
    const follow = async (): Promise<void> => {
      const { games } = server.with({ signal: leaving.signal, retry: retryFor(isOnTheClock) });
      for await (const event of games.follow(id, options)) setEvents((known) => merged(known, [event]));
    };
    follow().catch((error: unknown) => leaving.signal.aborted || onRefusal(error));
    return () => leaving.abort();
  }, [id, isWanted, isOver, isOnTheClock, wakeCount, onRefusal]);

  const applyResult = ({ events: stored, state }: CommandResult): void => {
    const withState = stored.map((event) => (event === stored.at(-1) ? { ...event, state } : event));
    const add = (more: readonly GameEvent[]): void => setEvents((known) => merged(known, more));
    add(withState);
    // Time given back can come just before a command's own events. If this read fails, the stream brings them all.
    if (state.version - stored.length > events.length)
      server.games.events(id, events.length).then(add, () => undefined);
  };

  const history = useMemo(() => new GameHistory(events), [events]);
  return { history, state, isDisconnected: isDisconnected && !isOver, applyResult };
}
