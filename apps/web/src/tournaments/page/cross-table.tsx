import { Text } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { Link } from 'wouter';
import { SeatMark } from '../../boards/seats';
import { EntrantName, nameIn } from '../roster';
import { formatPoints } from '../words';
import { cellsOf, describeCell, MARKS, type Cell } from './cross-cells';
import classes from './tables.module.css';
import type { ViewProps } from './view-props';

interface Column {
  readonly key: string | number;
  readonly heading: string;
  readonly title: string;
}

function columnsOf(tournament: Tournament): Column[] {
  const { system, rounds, standings } = tournament;
  if (system === 'swiss')
    return rounds.map(({ number }) => ({ key: number, heading: `R${number}`, title: `Round ${number}` }));
  return standings.map(({ player: { id } }, row) => ({
    key: id,
    heading: `${row + 1}`,
    title: nameIn(tournament, id),
  }));
}

/** Players by rounds for a Swiss, and players by players for a round robin. */
export function CrossTable({ tournament, me, isWanted }: ViewProps) {
  const { standings, system } = tournament;
  const isSwiss = system === 'swiss';
  const cells = cellsOf(tournament);
  const columns = columnsOf(tournament);
  const rowOf = new Map(standings.map(({ player }, index) => [player.id, index + 1]));
  const used = new Set([...cells.values()].flat().map(({ mark }) => mark));
  const legend = Object.entries(MARKS).filter(([mark]) => used.has(mark as Cell['mark']));
  const showsByes = !isSwiss && standings.some(({ byes }) => byes > 0);

  return (
    <>
      <div className={classes.scroller} role="region" aria-label="Cross table" tabIndex={0}>
        <table className={classes.cross}>
          <thead>
            <tr>
              <th className={classes.name}>Player</th>
              <th>Pts</th>
              {columns.map(({ key, heading, title }) => (
                <th key={key} title={title}>
                  {heading}
                </th>
              ))}
              {showsByes && <th>Bye</th>}
            </tr>
          </thead>
          <tbody>
            {standings.map(({ player: { id }, points, byes, withdrawn }) => {
              if (!isWanted(id)) return null;
              const own = new Map(cells.get(id)?.map((cell) => [isSwiss ? cell.round : cell.opponent, cell]));
              return (
                <tr key={id} data-mine={id === me || undefined}>
                  <th scope="row" className={classes.name}>
                    <div>
                      <span className={classes.row}>{rowOf.get(id)} </span>
                      <div>
                        <EntrantName tournament={tournament} id={id} />
                        {withdrawn && <small> withdrawn</small>}
                      </div>
                    </div>
                  </th>
                  <td className={classes.points}>{formatPoints(points)}</td>
                  {columns.map(({ key }) => {
                    const cell = own.get(key);
                    if (!cell) return <td key={key} data-self={key === id || undefined} />;
                    const opponentRow = isSwiss ? rowOf.get(cell.opponent ?? '') : undefined;
                    return <Result key={key} tournament={tournament} cell={cell} opponentRow={opponentRow} />;
                  })}
                  {showsByes && <td>{byes > 0 && byes}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <Text size="sm" c="dimmed" mt="sm">
        {isSwiss
          ? 'Each cell has the points won, over the side played and the opponent’s row.'
          : 'Each cell has the points won against the player whose number heads the column.'}{' '}
        Press it for the game.{legend.map(([, { letter, meaning }]) => ` ${letter}: ${meaning}.`)}
      </Text>
    </>
  );
}

function Result({ tournament, cell, opponentRow }: { tournament: Tournament; cell: Cell; opponentRow?: number }) {
  const { points, mark, gameId, seat, opponent } = cell;
  const description = describeCell(tournament, cell);
  const content = (
    <>
      <b>
        {points === undefined ? (mark ? '–' : '…') : formatPoints(points)}
        {mark && <sup>{MARKS[mark].letter}</sup>}
      </b>
      {opponent === null && <small> bye</small>}
      {opponentRow && seat && (
        <small>
          <SeatMark seat={seat} size={8} /> {opponentRow}
        </small>
      )}
    </>
  );
  return (
    <td data-points={points} title={description}>
      {gameId ? (
        <Link href={`/games/${gameId}`} aria-label={description} className={classes.result}>
          {content}
        </Link>
      ) : (
        <span role="img" aria-label={description} className={classes.result}>
          {content}
        </span>
      )}
    </td>
  );
}
