import {
  capitalised,
  describeDrawEvent,
  describeDrawOffer,
  isDrawEvent,
  isOfferedDraw,
  describeExit,
  describeSeats,
  moveOf,
  resultDetails,
  resultSentence,
} from '@outflank/client';
import { lastMoveCells } from './board/last-move';
import { uiOf, pieceOf } from './game-types';
import { ruleName } from './games/data-rules';
import { scoreLines, stateLines } from './rule-view';
import { aligned, type Line } from './screen';
import type { PlayState, PlayEvent } from './games/open-game';

export interface ViewOptions {
  /** The seats that are this terminal's. */
  readonly mySeats: readonly string[];
  readonly marked?: readonly string[];
  /** The events that led to the state. */
  readonly events: readonly PlayEvent[];
  /** Left out for a past state, whose clocks stand as they were. */
  readonly now?: number;
}

/** The board, each seat's line, and whose turn it is or who won. */
export function renderGame(state: PlayState, options: ViewOptions): Line[] {
  const { id, name, variant, gameType, position, rated } = state;
  const heading = id === null ? [] : [`Game: ${name ?? id} (${variant.name ?? gameType}${rated ? ', rated' : ''})`];
  const board =
    position === null ? [] : uiOf(gameType).draw(state, options.marked ?? [], lastMoveCells(options.events));
  const status = [statusLine(state, options), ...resultDetails(state), ...drawLines(state, options)].map(
    (text): Line => [{ text, role: 'info' }],
  );
  return [
    ...heading,
    ...board,
    ...seatLines(state, options),
    ...teamLines(state),
    ...scoreLines(state),
    ...stateLines(state),
    ...status,
  ];
}

function drawLines(state: PlayState, { mySeats }: ViewOptions): string[] {
  const offer = describeDrawOffer(state);
  if (offer === null) return [];
  return [isOfferedDraw(state, mySeats) ? `${offer} Answer with \`draw accept\` or \`draw decline\`.` : offer];
}

/** "You" is left out when one person plays every seat. */
const isYou = (state: PlayState, { mySeats }: ViewOptions, seat: string): boolean =>
  mySeats.includes(seat) && (state.id !== null || mySeats.length < Object.keys(state.seats).length);

export function describeHolder({ seats, id }: Pick<PlayState, 'seats' | 'id'>, seat: string): string {
  const holder = seats[seat];
  if (!holder) return '(free)';
  if (holder.bot) return `${holder.bot.id} (bot)`;
  if (holder.engine && holder.name) return `${holder.name} (engine)`;
  // An imported game's file may not have said who played.
  return holder.name ?? (id === null ? '' : holder.id === null ? '(unknown)' : '(erased)');
}

function seatLines(state: PlayState, options: ViewOptions): Line[] {
  const seats = Object.keys(state.seats);
  const lines = aligned(
    seats.map((seat) => [
      `${capitalised(seat)}:`,
      uiOf(state.gameType).seatSummary(state, seat),
      timeOf(state, seat, options.now),
      exitOf(state, seat),
      // Before the name, which could itself end in "You".
      isYou(state, options, seat) ? 'You' : '',
      describeHolder(state, seat),
    ]),
  );
  return seats.map((seat, index) => {
    const { symbol, colour } = pieceOf(state.gameType, seats, seat);
    return [{ text: symbol, colour }, ` ${lines[index] ?? ''}`];
  });
}

const teamLines = ({ teams }: PlayState): string[] =>
  teams ? [`Teams: ${teams.map(describeSeats).join(' against ')}`] : [];

/** Between two seats, the result says it. */
function exitOf({ out, seats }: PlayState, seat: string): string {
  const reason = out[seat];
  return reason && Object.keys(seats).length > 2 ? `(${describeExit(reason)})` : '';
}

function timeOf({ clock, turn }: PlayState, seat: string, now: number | undefined): string {
  const ms = clock?.remainingMs[seat];
  if (ms === undefined) return '';
  const isRunning = seat === turn && clock?.firstMoveMs?.[seat] === undefined;
  return formatTime(isRunning ? timeLeft(ms, clock?.deadline, now) : ms);
}

/** Capped at the stored time left, since this machine's clock may be behind the server's. */
const timeLeft = (ms: number, deadline: string | null | undefined, now: number | undefined): number =>
  deadline && now !== undefined ? Math.min(ms, Date.parse(deadline) - now) : ms;

function formatTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index === 0 ? 1 : 2, '0')).join(':');
}

function statusLine(state: PlayState, options: ViewOptions): string {
  const { turn, gameType, seats, clock } = state;
  const ending = resultSentence(state);
  if (ending !== null) return ending;
  if (turn === null) {
    const free = Object.keys(seats).filter((seat) => !seats[seat]);
    return `Waiting for ${describeSeats(free)} to join.`;
  }
  const pendingAction =
    uiOf(gameType).pendingAction?.(state) ?? (state.canPass && state.legalMoves?.length === 0 ? 'pass' : '');
  const who = `${pieceOf(gameType, Object.keys(seats), turn).symbol} ${capitalised(turn)}${isYou(state, options, turn) ? ' (You)' : ''}`;
  const firstMoveMs = clock?.firstMoveMs?.[turn];
  const countdown = firstMoveMs === undefined ? '' : formatTime(timeLeft(firstMoveMs, clock?.deadline, options.now));
  return `Turn: ${who}${pendingAction && `, to ${pendingAction}`}${countdown && `, with ${countdown} for a first move`}`;
}

const ELIMINATIONS = new Map<unknown, string>([
  ['resigned', 'resigns'],
  ['no-moves', 'cannot move, and is out'],
  ['partner-out', 'goes out with a partner'],
  ['timeout', 'is out of time'],
  ['claimed', 'forfeits by staying away'],
  ['loss-condition', 'loses by a rule'],
]);

/**
 * A sentence for each move, change by a rule, arrival, departure, draw offer and change to a clock. `state` is the one
 * after them.
 */
export function describeEvents(events: readonly PlayEvent[], state: PlayState, before?: PlayState): string[] {
  return events.flatMap((event, index) => {
    const made = moveOf(event);
    if (made) {
      const { midTurn } = events.slice(index).find((each) => each.state)?.state ?? state;
      const goesAgain = event.data.next === made.seat && (event.data.nextBy !== undefined || !midTurn);
      const again = goesAgain ? ', and goes again' : '';
      return `${capitalised(made.seat)} ${made.move === 'pass' ? 'passes' : `plays ${made.move}`}${again}.`;
    }
    const changes = uiOf(state.gameType).describeChanges?.(event, state) ?? [];
    if (changes.length > 0) return `Rule ${ruleName(String(event.data.module))} ${changes.join(', and ')}.`;
    if (event.type === 'GameVoided') return 'An admin voids the game.';
    const { seat, reason, next, ms, message } = event.data;
    if (event.type === 'TimeGivenBack')
      return `${capitalised(String(next))} gets back ${formatTime(Number(ms))} that the server lost.`;
    if (typeof seat !== 'string') return [];
    if (event.type === 'SeatEliminated')
      return `${capitalised(seat)} ${ELIMINATIONS.get(reason) ?? 'is out'}.${typeof message === 'string' ? ` ${message}` : ''}`;
    if (isDrawEvent(event)) {
      const previous = events.slice(0, index).findLast((each) => each.state)?.state ?? before;
      return describeDrawEvent(event.type, seat, previous?.drawOffers ?? []);
    }
    if (event.type === 'PlayerLeft') return `${capitalised(seat)} leaves.`;
    const name = state.seats[seat] && describeHolder(state, seat);
    return event.type === 'PlayerJoined' && name ? `${name} joins as ${capitalised(seat)}.` : [];
  });
}
