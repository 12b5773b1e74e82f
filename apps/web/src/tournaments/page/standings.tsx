import { Text, VisuallyHidden } from '@mantine/core';
import { Empty } from '../../shell/states';
import { pluralize } from '../../shell/words';
import { RemoveButton } from '../organiser/row-buttons';
import { EntrantName } from '../roster';
import { formatPoints, TIE_BREAKS } from '../words';
import classes from './tables.module.css';
import type { ViewProps } from './view-props';

/** Before the first round, only the names. */
export function Standings({ tournament, me, isWanted, organise }: ViewProps) {
  const { standings, status, round } = tournament;
  const tieBreak = TIE_BREAKS[tournament.tieBreak];
  const canRemove = organise !== null && status !== 'ended';
  if (standings.length === 0) return <Empty title="Nobody has entered" />;
  return (
    <>
      <table className={classes.standings} aria-label={round > 0 ? 'Standings' : 'Players'}>
        <thead>
          <tr>
            <th className={classes.place}>#</th>
            <th className={classes.name}>Player</th>
            {round > 0 && (
              <>
                <th className={classes.record}>Won–drawn–lost</th>
                <th>Points</th>
                <th>Tie-break</th>
              </>
            )}
            {canRemove && (
              <th className={classes.action}>
                <VisuallyHidden>Remove</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {standings.map(
            ({ player: { id }, place, points, wins, draws, losses, byes, withdrawn, tieBreak }, index) =>
              isWanted(id) && (
                <tr key={id} data-mine={id === me || undefined}>
                  <td className={classes.place}>{round > 0 ? place : index + 1}</td>
                  <th scope="row" className={classes.name}>
                    <EntrantName tournament={tournament} id={id} link />
                    {withdrawn && <small> withdrawn</small>}
                  </th>
                  {round > 0 && (
                    <>
                      <td className={classes.record}>
                        {wins}–{draws}–{losses}
                        {byes > 0 && <small> and {pluralize(byes, 'bye')}</small>}
                      </td>
                      <td className={classes.points}>{formatPoints(points)}</td>
                      <td>{formatPoints(tieBreak)}</td>
                    </>
                  )}
                  {canRemove && (
                    <td className={classes.action}>
                      {!withdrawn && <RemoveButton tournament={tournament} playerId={id} organise={organise} />}
                    </td>
                  )}
                </tr>
              ),
          )}
        </tbody>
      </table>
      {round > 0 && (
        <Text size="sm" c="dimmed" mt="sm">
          Players level on points are ranked by {tieBreak.name}: {tieBreak.meaning}.
        </Text>
      )}
    </>
  );
}
