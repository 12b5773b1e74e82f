import type { Tournament, TournamentGame, TournamentRound } from '@outflank/client';
import type { CSSProperties, ReactNode } from 'react';
import { SeatMark } from '../../boards/seats';
import { pluralize } from '../../shell/words';
import { Countdown } from '../countdown';
import { EntrantName } from '../roster';
import { isAbsent, isFinal, sidesOf } from '../rounds';
import { formatPoints, formatResult, TIE_BREAKS } from '../words';
import classes from './display.module.css';
import { usePages } from './use-pages';

/** The most that each column of a longer list holds. */
const ROWS = 12;
/** The most that stay in a single column, so that a few latecomers do not split the list. */
const SINGLE_COLUMN = 16;
/** A shorter list keeps this spacing, which has room for a name on two lines. */
const FEWEST_ROWS = 8;

interface ListProps<T> {
  readonly title: string;
  readonly note?: ReactNode;
  readonly items: readonly T[];
  readonly mostColumns: number;
  readonly className: string | undefined;
  readonly children: (item: T) => ReactNode;
}

/** Fills columns from the top. The style sheet sizes the type by how many there are. */
function List<T>({ title, note, items, mostColumns, className, children }: ListProps<T>) {
  const fits = items.length <= SINGLE_COLUMN;
  const columns = fits ? 1 : Math.min(mostColumns, Math.ceil(items.length / ROWS));
  const rows = Math.max(FEWEST_ROWS, fits ? items.length : Math.min(ROWS, Math.ceil(items.length / columns)));
  const page = usePages(items, rows * columns);
  return (
    <section
      className={className}
      aria-label={title}
      data-columns={columns}
      data-roomy={rows === FEWEST_ROWS || undefined}
    >
      <div className={classes.caption}>
        <h2>{title}</h2>
        {page.label && <span>page {page.label}</span>}
        <span className={classes.note}>{note}</span>
      </div>
      <ol style={{ '--rows': rows, '--columns': columns } as CSSProperties}>{page.items.map(children)}</ol>
    </section>
  );
}

export function Entrants({ tournament }: { tournament: Tournament }) {
  const { standings } = tournament;
  const title = standings.length > 0 ? `${pluralize(standings.length, 'player')} entered` : 'Nobody has entered';
  return (
    <List title={title} items={standings} mostColumns={3} className={classes.entrants}>
      {({ player: { id } }) => (
        <li key={id}>
          <EntrantName tournament={tournament} id={id} />
        </li>
      )}
    </List>
  );
}

export function StandingColumns({ tournament }: { tournament: Tournament }) {
  return (
    <List
      title={isFinal(tournament) ? 'Final standings' : 'Standings'}
      note={`Points, then ${TIE_BREAKS[tournament.tieBreak].name}`}
      items={tournament.standings}
      mostColumns={2}
      className={classes.standings}
    >
      {({ player: { id }, place, points, tieBreak, withdrawn }) => (
        <li key={id} data-withdrawn={withdrawn || undefined}>
          <span className={classes.place}>{place}</span>
          <EntrantName tournament={tournament} id={id} />
          <b className={classes.points}>{formatPoints(points)}</b>
          <span className={classes.tieBreak}>{formatPoints(tieBreak)}</span>
        </li>
      )}
    </List>
  );
}

export function RoundGames({ tournament, round }: { tournament: Tournament; round: TournamentRound }) {
  const { number, games, bye, noShowAt } = round;
  const isAwaited = games.some(({ status }) => status === 'waiting');
  const all = bye ? [...games, bye] : games;
  const unfinished = games.filter(({ result }) => !result);
  // Where they need several pages, the room is spent on the games that the round waits for.
  const isCut = all.length > SINGLE_COLUMN && unfinished.length > 0 && unfinished.length < games.length;
  const note = isAwaited && (
    <>
      <i data-absent>Not seated</i>
      {noShowAt && (
        <>
          : forfeits in <Countdown to={noShowAt} />
        </>
      )}
    </>
  );
  return (
    <List
      title={isCut ? `${unfinished.length} left` : `Round ${number}`}
      note={note}
      items={isCut ? unfinished : all}
      mostColumns={1}
      className={classes.games}
    >
      {(item) =>
        typeof item === 'string' ? (
          <li key={item}>
            <span className={classes.side}>
              <EntrantName tournament={tournament} id={item} />
            </span>
            <span className={classes.state}>bye</span>
          </li>
        ) : (
          <Game key={item.gameId} tournament={tournament} game={item} />
        )
      }
    </List>
  );
}

function Game({ tournament, game }: { tournament: Tournament; game: TournamentGame }) {
  const sides = sidesOf(tournament, game);
  const points = formatResult(tournament, game);
  const [first, second] = sides.map((side) => (
    <span key={side.seat} className={classes.side} data-absent={isAbsent(game, side) || undefined}>
      <SeatMark seat={side.seat} size="0.6em" />
      <EntrantName tournament={tournament} id={side.playerId} />
    </span>
  ));
  return (
    <li>
      {first}
      {points ? (
        <b className={classes.result}>
          {points}
          {game.result?.by === 'forfeit' && <small>forfeit</small>}
        </b>
      ) : (
        <span className={classes.state}>{game.result ? 'cancelled' : game.status}</span>
      )}
      {second}
    </li>
  );
}
