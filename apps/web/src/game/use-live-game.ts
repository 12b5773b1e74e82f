import { useDocumentVisibility } from '@mantine/hooks';
import { GameHistory, type CommandResult, type GameEvent, type GameState } from '@outflank/client';
import { useCallback, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { usePlayer } from '../session/player';
import { server } from '../session/server';
import { seatsOf } from './seating';

export interface LiveGame {
  readonly history: GameHistory;
  /** The latest. */
  readonly state: GameState;
  /** Whether the connection is lost for now. */
  readonly isCutOff: boolean;
  /** Shows a command's answer at once, without waiting for the stream to bring the same events. */
  readonly take: (answer: CommandResult) => void;
}

/** Events come both by the stream and in answers. Each is kept once, and none past a gap. */
function joined(known: readonly GameEvent[], more: readonly GameEvent[]): readonly GameEvent[] {
  const fresh = more.filter(({ version }) => version > known.length);
  return fresh[0]?.version === known.length + 1 ? [...known, ...fresh] : known;
}

/** Follows a game on from `past`, its events so far. */
export function useLiveGame(id: string, past: readonly GameEvent[], onRefusal: (error: unknown) => void): LiveGame {
  const [events, setEvents] = useState(past);
  const [isCutOff, setCutOff] = useState(false);
  const state = events.findLast((event) => event.state)?.state;
  if (!state) throw new Error('The server sent a game with no state.');

  // Over HTTP/1.1 a browser's tabs share six connections to a server, so a spectator's hidden tab gives up its own.
  const isSeated = seatsOf(state, usePlayer()?.id).length > 0;
  const isWanted = useDocumentVisibility() === 'visible' || isSeated;
  const knownNow = useEffectEvent(() => events);

  useEffect(() => {
    const soFar = knownNow();
    if (!isWanted || soFar.some(({ type }) => type === 'GameEnded')) return undefined;
    const leaving = new AbortController();
    const options = { after: soFar.length, onOutage: (error: unknown) => setCutOff(error !== null) };
    const follow = async (): Promise<void> => {
      for await (const event of server.with({ signal: leaving.signal }).games.follow(id, options))
        setEvents((known) => joined(known, [event]));
    };
    follow().catch((error: unknown) => leaving.signal.aborted || onRefusal(error));
    return () => {
      leaving.abort();
      setCutOff(false);
    };
  }, [id, isWanted, onRefusal]);

  const take = useCallback(({ events: stored, state }: CommandResult) => {
    const told = stored.map((event) => (event === stored.at(-1) ? { ...event, state } : event));
    setEvents((known) => joined(known, told));
  }, []);

  const history = useMemo(() => new GameHistory(events), [events]);
  return { history, state, isCutOff, take };
}
