import { Badge, VisuallyHidden } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { usePlayer } from '../session/player';
import { namesakes, PlayerName } from '../session/player-name';
import { formatCount } from '../shell/words';
import classes from './ratings.module.css';
import { describeRecord } from './words';

export type RatingRow = Schemas['LeaderboardRowDto'];

interface Props {
  readonly label: string;
  readonly rows: readonly RatingRow[];
  /** The viewer's own row, if it lies beyond `rows`. */
  readonly beyond?: RatingRow | undefined;
}

export function RatingTable({ label, rows, beyond }: Props) {
  const me = usePlayer()?.id;
  const all = beyond ? [...rows, beyond] : rows;
  const alike = namesakes(all.map(({ player }) => player));
  return (
    <table className={classes.table} aria-label={label}>
      <thead>
        <tr>
          <th scope="col" className={classes.rank}>
            Rank
          </th>
          <th scope="col">Player</th>
          <th scope="col" className={classes.record}>
            Results
          </th>
          <th scope="col" className={classes.number}>
            Games
          </th>
          <th scope="col" className={classes.number}>
            Rating
          </th>
        </tr>
      </thead>
      <tbody>
        {all.map((row) => (
          <tr
            key={row.player.id}
            aria-current={row.player.id === me || undefined}
            data-apart={row === beyond || undefined}
          >
            <td className={classes.rank}>{formatCount(row.rank)}</td>
            <th scope="row">
              <span className={classes.player}>
                <PlayerName player={row.player} tag={alike.has(row.player.id)} link />
                {row.player.id === me && (
                  <Badge component="span" size="sm" tt="none" flex="none">
                    you
                  </Badge>
                )}
              </span>
            </th>
            <td className={classes.record}>{describeRecord(row)}</td>
            <td className={classes.number}>{formatCount(row.games)}</td>
            <td className={classes.number}>
              <b>{Math.round(row.rating)}</b>
              <span className={classes.mark} aria-hidden>
                {row.provisional && '?'}
              </span>
              {row.provisional && <VisuallyHidden>, provisional</VisuallyHidden>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
