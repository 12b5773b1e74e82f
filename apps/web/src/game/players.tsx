import { Group, Paper, Text, VisuallyHidden } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { capitalised, describeExit, ordinal, type GameState } from '@outflank/client';
import { isNamedForColour, valuesShownFor } from '@outflank/picture';
import { Trophy } from 'lucide-react';
import { nameOf, SeatMark } from '../boards/seats';
import { RuleValues, GameValues, hasGameValues } from '../boards/shown-values';
import { SeatRating } from '../ratings/seat-rating';
import { HolderName } from '../session/holder-name';
import { formatCount, pluralize } from '../shell/words';
import { Clock, stillAt } from './clock';
import { awaitsFirstMove } from './first-move';
import classes from './game.module.css';
import { SeatDetails } from './seat-details';
import { TeamBadge } from './team-badge';
import type { LiveGame } from './use-live-game';
import { useTimeLeft } from './use-time-left';

/** Undefined in a game type that has none. */
export const discsIn = ({ position }: GameState): Readonly<Record<string, number>> | undefined =>
  (position as { discs?: Record<string, number> } | null)?.discs;

/** A seat's exit or place, where the result's headline does not tell of every seat. */
function standingOf({ out, result, seats }: GameState, seat: string): string | undefined {
  const [exit, place] = [out[seat], result?.places?.[seat]];
  if (Object.keys(seats).length < 3) return undefined;
  if (exit && exit !== 'partner-out') return capitalised(describeExit(exit));
  return place === undefined ? exit && 'Out' : ordinal(place);
}

interface Props {
  readonly state: GameState;
  readonly game: LiveGame;
  readonly mySeats: readonly string[];
}

export function Players({ state, game, mySeats }: Props) {
  const latest = game.state;
  const timeLeft = useTimeLeft(game);
  const discs = discsIn(state);
  // The live clock is shown even while an earlier ply is viewed.
  const { clock } = latest.status === 'playing' ? latest : state;
  const running = awaitsFirstMove(latest) ? null : latest.turn;
  const score = state.interimScore && (state.result?.score ?? state.interimScore);
  // A value that comes and goes keeps its line, or a phone's board would move with it.
  const hasValues = game.history.steps.some((step) => step.state.ruleValues?.some(({ seat }) => seat !== null));
  // A short phone's board cannot spare a line for the details.
  const isShort = useMediaQuery('(max-height: 44rem) and (max-width: 60rem)', false, {
    getInitialValueInEffect: false,
  });
  // Points and a clock fill their line, so the details then join the values below it.
  const detailsAt = !isShort ? 'own-line' : score && clock ? 'values' : 'figure';
  const detailsOf = (seat: string) => (
    <SeatDetails holder={latest.seats[seat]} isInRow={isShort}>
      {latest.rated && <SeatRating state={latest} seat={seat} />}
    </SeatDetails>
  );
  return (
    <ul className={classes.players} aria-label="Players">
      {Object.entries(latest.seats).map(([seat, holder]) => (
        <Paper
          key={seat}
          component="li"
          className={classes.player}
          aria-current={(state.turn === seat && !game.isDisconnected) || undefined}
        >
          <Group gap={7} wrap="nowrap">
            <SeatMark seat={seat} />
            {isNamedForColour(seat) ? (
              <VisuallyHidden>{capitalised(seat)}:</VisuallyHidden>
            ) : (
              <Text size="sm" c="dimmed" flex="none">
                {capitalised(seat)}:
              </Text>
            )}
            <Text size="sm" fw={550} truncate title={nameOf(holder)}>
              <HolderName holder={holder && { ...holder, engine: false }} link />
            </Text>
            {mySeats.length === 1 && mySeats.includes(seat) && (
              <Text size="xs" c="dimmed">
                you
              </Text>
            )}
            {!state.teams && state.result?.winners.includes(seat) && (
              <Trophy size={15} role="img" aria-label="Winner" style={{ flex: 'none' }} />
            )}
            <TeamBadge seat={seat} teams={state.teams} score={score ?? discs} />
          </Group>
          {detailsAt === 'own-line' && detailsOf(seat)}
          <Group justify="space-between" align="baseline" gap={4} wrap="nowrap">
            {score && (
              <span className={classes.figure}>
                {formatCount(score[seat] ?? 0)}
                <Text span size="xs" c="dimmed" fw={550}>
                  {score[seat] === 1 ? ' point' : ' points'}
                </Text>
              </span>
            )}
            {discs && !score && (
              <span className={classes.figure}>
                {discs[seat] ?? 0}
                <VisuallyHidden> {discs[seat] === 1 ? 'disc' : 'discs'}</VisuallyHidden>
              </span>
            )}
            {detailsAt === 'figure' && detailsOf(seat)}
            <Text size="xs" c="dimmed" fw={550} truncate>
              {standingOf(state, seat)}
            </Text>
            {clock && !(standingOf(state, seat) && seat in state.out) && (
              <Clock
                time={
                  running === seat && timeLeft ? timeLeft : stillAt(clock.remainingMs[seat] ?? 0, game.isDisconnected)
                }
              />
            )}
          </Group>
          <Group gap={0} mih={hasValues ? '1.14rem' : undefined}>
            <RuleValues
              values={[
                ...valuesShownFor(state.ruleValues, seat),
                ...(score && discs ? [pluralize(discs[seat] ?? 0, 'disc')] : []),
              ]}
            />
            {detailsAt === 'values' && detailsOf(seat)}
          </Group>
        </Paper>
      ))}
      {hasGameValues(state.ruleValues) && (
        <li className={classes.gameValues}>
          <GameValues values={state.ruleValues} />
        </li>
      )}
    </ul>
  );
}
