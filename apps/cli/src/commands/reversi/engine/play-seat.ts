import { capitalised, type GameEvent, type GameState, OutflankError, resultSentence } from '@outflank/client';
import { PASS, type Rules } from '@outflank/rules';
import { print, warn } from '../../../terminal';
import { RESIGN } from './engine';
import { EngineFault } from './engine-process';
import { type GameRecord, movesIn, recordBefore, withMoves } from './game-record';
import type { Session } from './session';

/** Kept back from the engine's clock, for the move's way to the server. */
const MARGIN_MS = 1000;

export const seatOf = ({ seats }: GameState, playerId: string): string | undefined =>
  Object.keys(seats).find((seat) => seats[seat]?.id === playerId);

/** Plays the seat that the engine holds, and gives the game's last state. */
export async function playSeat(session: Session, game: GameState, rules: Rules): Promise<GameState> {
  const [{ id }, seat = ''] = [game, seatOf(game, session.playerId)];
  print(`${capitalised(seat)} in ${session.url}/games/${id}`);
  if (game.status === 'waiting') print('Waiting for the opponent, who can join at that link.');

  const done = new AbortController();
  const client = session.client.with({ signal: AbortSignal.any([session.signal, done.signal]) });
  const events = await client.games.events(id);
  let before: GameRecord | null = null;
  let askedAtPly = -1;

  const move = async (state: GameState): Promise<void> => {
    const moves = movesIn(events);
    before ??= await recordBefore(client, events, rules);
    if (!before) throw new Error('The server shows a game in play that has no start.');
    const mustPass = state.canPass && state.legalMoves?.length === 0;
    const chosen = mustPass
      ? PASS
      : await session.engine.choose(withMoves(before, moves), clockOf(session, state, seat));
    await sendMove(client.games, state, seat, chosen);
  };
  // The stream is read while the engine thinks, since the game may end meanwhile.
  const onState = (state: GameState | undefined): void => {
    if (state?.turn !== seat || state.ply === askedAtPly) return;
    askedAtPly = state.ply;
    move(state).catch((error: unknown) => done.abort(error));
  };

  try {
    onState(events.at(-1)?.state);
    for await (const event of client.games.follow(id, { after: events.length, onOutage: reportOutage })) {
      events.push(event);
      printMove(event);
      onState(event.state);
    }
  } finally {
    done.abort();
  }
  const ended = events.at(-1)?.state ?? (await session.client.games.get(id));
  print(resultSentence(ended) ?? '');
  return ended;
}

function reportOutage(error: OutflankError | null): void {
  warn(error ? 'The server is out of reach. Trying again.' : 'The server is back.');
}

function clockOf({ now }: Session, { clock }: GameState, seat: string): number | null {
  const remainingMs = clock?.remainingMs[seat];
  if (remainingMs === undefined || !clock?.deadline) return null;
  return Math.max(0, Math.min(remainingMs, Date.parse(clock.deadline) - now()) - MARGIN_MS);
}

/** The SDK repeats a command under one key, and the version ties it to its position, so it is played exactly once. */
async function sendMove(games: Session['client']['games'], state: GameState, seat: string, move: string) {
  const { id, version: expectedVersion, ply } = state;
  try {
    if (move === RESIGN) await games.resign(id, { seat });
    else await (move === PASS ? games.pass(id, { expectedVersion }) : games.play(id, move, { expectedVersion }));
  } catch (error) {
    if (!(error instanceof OutflankError) || !['version-conflict', 'game-over'].includes(error.code)) throw error;
    const latest = await games.get(id);
    if (latest.turn === seat && latest.ply === ply) await sendMove(games, latest, seat, move);
  }
}

function printMove(event: GameEvent): void {
  if (event.type === 'GameStarted') print('The game has started.');
  for (const { seat, move } of movesIn([event])) print(`${capitalised(seat)}: ${move}`);
}

/** An engine that lets its clock run out in a search has hung, as far as anyone can tell. */
export function failIfTimedOut({ engine, playerId }: Session, ended: GameState): void {
  const isAborted = ended.result?.reason === 'aborted' && !ended.voided;
  if (engine.isThinking && (isAborted || ended.out[seatOf(ended, playerId) ?? ''] === 'timeout'))
    throw new EngineFault('was still thinking when its time ran out');
}
