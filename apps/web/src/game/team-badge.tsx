import { describeSeats, scoreOfSide, type GameState } from '@outflank/client';
import { SeatMark } from '../boards/seats';
import { formatCount } from '../shell/words';
import classes from './game.module.css';

interface Props {
  readonly seat: string;
  readonly teams: GameState['teams'];
  /** By seat, in a game that has one. */
  readonly score: Readonly<Record<string, number>> | undefined;
}

/** The colours of a seat's team, and the sum of its scores. */
export function TeamBadge({ seat, teams, score }: Props) {
  const team = teams?.find((each) => each.includes(seat));
  if (!team) return null;
  const sum = score && formatCount(scoreOfSide(score, team));
  const label = `Team ${describeSeats(team)}${sum ? `: ${sum}` : ''}`;
  return (
    <span className={classes.team} role="img" aria-label={label} title={label}>
      {team.map((each) => (
        <SeatMark key={each} seat={each} size={9} />
      ))}
      {sum}
    </span>
  );
}
