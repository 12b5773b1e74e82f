import { AfterGame } from './after-game';
import { TournamentLine, type GameProps } from './tournament-line';

/** For the status of a game that has started. */
export function TournamentNote(props: GameProps) {
  return (
    <>
      <TournamentLine {...props} mt={4} size="sm" />
      {props.state.status === 'ended' && <AfterGame {...props} />}
    </>
  );
}
