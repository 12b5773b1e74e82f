import { capitalised, describeExit, resultDetails, resultHeadline } from '@outflank/client';
import type { LiveGame } from './use-live-game';

interface Ending {
  readonly headline: string;
  /** Why, where the headline leaves that open. */
  readonly cause?: string | undefined;
}

/** Null until the game has ended. */
export function describeEnding({ state, history: { events } }: LiveGame): Ending | null {
  const { result, seats, teams, out } = state;
  if (!result) return null;
  const end = events.findIndex(({ type }) => type === 'GameEnded');
  // Both an admin's Void and a missed first move give the reason `aborted`.
  if (events[end]?.command.type === 'Void') return { headline: 'Aborted', cause: 'An admin voided this game.' };
  const mover = capitalised(events.slice(0, end).findLast(({ state }) => state)?.state?.turn ?? '');
  // A tournament gives points even for these.
  const noWinner = state.tournament ? '' : ' Nobody wins or loses.';
  const causes: Readonly<Record<string, string>> = {
    aborted: `${mover} did not make a first move in time.${noWinner}`,
    claimed: `${mover} stayed away, and the game was claimed.`,
    expired: 'This game expired before every seat was taken.',
    'rules-failed': `A fault in the rules left no way to play on.${noWinner}`,
  };
  // The headline names the winners, which does not say who of the other team went.
  const [gone] = teams?.length === 2 ? Object.entries(out) : [];
  const exit = gone && !result.cause && `${capitalised(gone[0])} ${describeExit(gone[1])}.`;
  return {
    headline: resultHeadline(result, Object.keys(seats), teams),
    cause: [causes[result.reason] ?? exit, ...resultDetails(state)].filter(Boolean).join(' '),
  };
}
