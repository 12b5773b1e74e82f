import { Button, Paper, Text, VisuallyHidden } from '@mantine/core';
import { capitalised, type GameState, type Move } from '@outflank/client';
import { Flag } from 'lucide-react';
import { lazy, Suspense, useState, type Ref } from 'react';
import { skinOf, skippedIn } from '../boards/skins';
import { asPlayer } from '../session/player';
import { Confirm } from '../shell/confirm';
import { SINGLE_PRESS } from '../shell/single-press';
import { TournamentNote } from '../tournaments/play/lazy-parts';
import { ClaimButton } from './claim-button';
import { ClockNote } from './clock-note';
import { DrawButton } from './draw-button';
import { DrawNote } from './draw-note';
import { describeEnding } from './ending';
import { exitsIn } from './exits';
import classes from './game.module.css';
import { PassButton } from './pass-button';
import { RematchButton } from './rematch-button';
import { RematchNote } from './rematch-note';
import { useLayout } from './use-layout';
import type { LiveGame } from './use-live-game';
import type { Replay } from './use-replay';

const ForkButton = lazy(async () => ({ default: (await import('./fork-button')).ForkButton }));

interface Props {
  readonly game: LiveGame;
  readonly replay: Replay;
  readonly mySeats: readonly string[];
  /** The viewer's move that is being sent. */
  readonly pending: string | undefined;
  readonly onPass: () => void;
  /** Gets the element in which the board puts its buttons for actions. */
  readonly actionsRef: Ref<HTMLDivElement>;
}

const mustPass = (state: GameState): boolean => state.canPass && state.legalMoves?.length === 0 && !skippedIn(state);

function headlineOf({ state, history }: LiveGame, mySeats: readonly string[]): string {
  const { turn, seats, legalMoves } = state;
  if (legalMoves === null) return 'Paused: the server lacks one of its rules';
  const seat = capitalised(turn ?? '');
  const isMine = mySeats.length === 1 && mySeats[0] === turn;
  if (mustPass(state)) return isMine ? 'You have no move' : `${seat} has no move`;
  const { turnHasStages } = skinOf(state.gameType);
  if (!turnHasStages && history.moves.at(-1)?.seat === turn) return isMine ? 'You go again' : `${seat} goes again`;
  if (isMine) return 'Your turn';
  if (seats[turn ?? '']?.bot) return `${seat} is thinking`;
  return turnHasStages ? `${seat}’s turn` : `${seat} to move`;
}

function describeMove({ seat, move, ply }: Move, { state, history }: LiveGame): string {
  if (move !== 'pass') return `${capitalised(seat)} played ${skinOf(state.gameType).nameOfMove?.(move) ?? move}.`;
  const skipped = skippedIn(history.atPly(ply - 1)?.state);
  return `${capitalised(seat)} ${skipped ? `skipped the ${skipped}` : 'passed'}.`;
}

/** Where the game stands, and what the viewer can do about it. */
export function Status({ game, replay, mySeats, pending, onPass, actionsRef }: Props) {
  const { state, isDisconnected, applyResult } = game;
  const [isAsking, setAsking] = useState(false);
  const frame = replay.frames[replay.index];
  const ending = describeEnding(game);
  const isMine = mySeats.length > 0;
  const isRunning = state.status === 'playing';
  // On a phone the game's other facts are below the record.
  const showsRated = useLayout() !== 'wide' && isRunning && state.rated;
  const canRematch = !isRunning && isMine && !state.tournament;
  const canResign = isRunning && replay.isLatest && mySeats.some((seat) => !(seat in state.out));
  // One's own exit stays in view, and another's for a round, since bots move on at once.
  const exits = exitsIn(game.history).filter(
    ({ seat, ply }) => mySeats.includes(seat) || state.ply < ply + Object.keys(state.seats).length,
  );
  const isOut = isMine && mySeats.every((seat) => seat in state.out);
  // The board itself offers to skip a part of a turn.
  const isSkip = skippedIn(state) !== undefined;
  const canPass = replay.isLatest && state.canPass && !isSkip && mySeats.includes(state.turn ?? '');
  const sending = pending && `Sending ${pending === 'pass' ? (isSkip ? 'your skip' : 'your pass') : pending}…`;
  const lastMoves = frame?.moves.map((move) => describeMove(move, game)).join(' ');
  const skin = skinOf(state.gameType);
  const changes = skin.describeChanges?.(frame?.events ?? []);
  // An automatic pass shares the frame of the move before it, so no state ever shows that it was due.
  const wasForced =
    mustPass(replay.frames.at(-2)?.state ?? state) || frame?.moves.slice(1).some(({ move }) => move === 'pass');
  // The board alone does not tell of a pass, or of which action it was.
  const isUnseen = frame?.moves.some(({ move }) => !skin.showsMove(move));
  const showsMoves = isRunning && replay.isLatest && (wasForced || isUnseen) && !mustPass(state);

  return (
    <Paper className={classes.status} {...SINGLE_PRESS}>
      <div className={classes.summary} data-stacked={canRematch || undefined}>
        <div role="status">
          {!showsMoves && (
            <VisuallyHidden>
              {lastMoves} {changes}{' '}
            </VisuallyHidden>
          )}
          <Text
            fw={650}
            lh={1.1}
            size={state.result ? 'lg' : 'md'}
            c={isDisconnected ? 'var(--mantine-color-error)' : undefined}
          >
            {ending?.headline ??
              (isDisconnected ? 'Connection lost. Reconnecting…' : (sending ?? headlineOf(game, mySeats)))}
          </Text>
          {showsRated && (
            <Text size="xs" c="dimmed" lh={1.2}>
              Rated game
            </Text>
          )}
          {ending?.cause && (
            <Text size="sm" c="dimmed">
              {ending.cause}
            </Text>
          )}
          {isRunning && exits.length > 0 && (
            <Text size="sm" c="dimmed">
              {isOut && <b>You are out. </b>}
              {exits.map(({ text }) => text).join(' ')} The others play on.
            </Text>
          )}
          {(isDisconnected ? sending : showsMoves) && (
            <Text size="sm" c="dimmed">
              {isDisconnected ? sending : lastMoves}
            </Text>
          )}
          {showsMoves && changes && <VisuallyHidden> {changes}</VisuallyHidden>}
        </div>
        <div className={classes.actions}>
          {canPass && <PassButton key={state.ply} isForced={state.legalMoves?.length === 0} onPass={onPass} />}
          {isRunning && !replay.isLatest && <Button onClick={() => replay.goTo(Infinity)}>Back to now</Button>}
          {replay.isLatest && <ClaimButton game={game} place="status" />}
          {canResign && <DrawButton game={game} mySeats={mySeats} />}
          {canResign && (
            <Button variant="default" leftSection={<Flag size={15} />} onClick={() => setAsking(true)}>
              Resign
            </Button>
          )}
          {frame?.state.turn && !canResign && (
            <Suspense>
              <ForkButton game={game} from={frame.state} />
            </Suspense>
          )}
          {canRematch && <RematchButton id={state.id} game={game} />}
        </div>
      </div>
      <div ref={actionsRef} />
      {isRunning && <DrawNote game={game} mySeats={mySeats} />}
      {canRematch && <RematchNote gameId={state.id} />}
      {isRunning && !isMine && (
        <Text size="sm" c="dimmed">
          Every seat is taken, so you are watching.
        </Text>
      )}
      <ClockNote game={game} mySeats={mySeats} />
      <Suspense>{state.tournament && <TournamentNote state={state} place={state.tournament} />}</Suspense>
      <Confirm
        opened={isAsking && isRunning}
        action="Resign"
        onConfirm={() => asPlayer(({ games }) => games.resign(state.id)).then(applyResult)}
        onClose={() => setAsking(false)}
      >
        {mySeats.length > 1 ? 'The side on turn gives up the game.' : 'You give up this game.'}
        {state.teams && ' The whole team loses.'}
      </Confirm>
    </Paper>
  );
}
