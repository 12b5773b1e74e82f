import { Anchor, Group, NativeSelect, Text, VisuallyHidden } from '@mantine/core';
import type { TournamentGame } from '@outflank/client';
import { useState } from 'react';
import { Link } from 'wouter';
import { SeatMark } from '../../boards/seats';
import { Countdown } from '../countdown';
import { ResultButton } from '../organiser/row-buttons';
import { EntrantName } from '../roster';
import { byeScores, gameOf, isAbsent, sidesOf } from '../rounds';
import { describePair, describeState, formatPoints } from '../words';
import classes from './pairings.module.css';
import type { ViewProps } from './view-props';

export function Pairings(props: ViewProps) {
  const { tournament, me, isWanted } = props;
  const { rounds } = tournament;
  // Null follows the latest round.
  const [picked, setPicked] = useState<number | null>(null);
  const round = rounds[(picked ?? rounds.length) - 1];
  if (!round) return null;
  const { bye, noShowAt } = round;
  const own = gameOf(round, me);
  const games = own ? [own, ...round.games.filter((game) => game !== own)] : round.games;
  return (
    <>
      <Group justify="space-between" gap="xs" mb="sm">
        <NativeSelect
          aria-label="Round"
          data={rounds.map(({ number }) => ({ value: String(number), label: `Round ${number}` }))}
          value={round.number}
          onChange={({ currentTarget: { value } }) => setPicked(Number(value) === rounds.length ? null : Number(value))}
        />
        {noShowAt && (
          <Text size="sm">
            No-shows forfeit in <Countdown to={noShowAt} />
          </Text>
        )}
      </Group>
      <ul className={classes.games} aria-label={`Games of round ${round.number}`}>
        {games.map(
          (game) => Object.values(game.seats).some(isWanted) && <Game key={game.gameId} game={game} {...props} />,
        )}
        {bye && isWanted(bye) && (
          <li className={classes.game} data-mine={bye === me || undefined}>
            <div className={classes.state}>Bye: no game this round</div>
            <div className={classes.side}>
              <EntrantName tournament={tournament} id={bye} />
              {byeScores(tournament, bye) && <b className={classes.points}>1</b>}
            </div>
          </li>
        )}
      </ul>
    </>
  );
}

function Game({ tournament, game, me, organise }: ViewProps & { game: TournamentGame }) {
  const sides = sidesOf(tournament, game);
  const action = game.status === 'ended' ? 'View' : 'Watch';
  return (
    <li className={classes.game} data-mine={sides.some(({ playerId }) => playerId === me) || undefined}>
      <div className={classes.state} data-status={game.status}>
        <span>{describeState(game)}</span>
        <Anchor
          component={Link}
          href={`/games/${game.gameId}`}
          aria-label={`${action} ${describePair(tournament, game)}`}
          className={classes.watch}
          inherit
        >
          {action}
        </Anchor>
        {organise && <ResultButton tournament={tournament} game={game} organise={organise} />}
      </div>
      {sides.map((side) => (
        <div key={side.seat} className={classes.side} data-won={side.points === 1 || undefined}>
          <SeatMark seat={side.seat} />
          <VisuallyHidden>{side.seat}: </VisuallyHidden>
          <EntrantName tournament={tournament} id={side.playerId} />
          {isAbsent(game, side) && <span className={classes.absent}> not here yet</span>}
          {side.score !== undefined && <span className={classes.score}> ({side.score})</span>}
          {side.points !== undefined && <b className={classes.points}> {formatPoints(side.points)}</b>}
        </div>
      ))}
    </li>
  );
}
