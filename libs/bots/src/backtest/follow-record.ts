import {
  capitalised,
  isCutShort,
  MAX_PLIES,
  PASS,
  sidesOf,
  type Game,
  type Refusal,
  type Result,
  type Seat,
} from '@outflank/rules';
import type { DraftGame } from './draft-game';
import type { RecordedGame, RecordedPly } from './recorded-game';

/** What became of a record under the draft. `ply` is the record's: the refused one, or else the last that was played. */
export type Replay = { readonly ply: number } & (
  | { readonly kind: 'refused'; readonly refusal: Refusal; readonly step: RecordedPly | null }
  | { readonly kind: 'ended'; readonly result: Result; readonly isEarly: boolean }
  | { readonly kind: 'unfinished' }
);

/** Starts the draft's game, and plays the record in it as far as it will go. */
export function followRecord(record: RecordedGame, draft: DraftGame): Replay {
  const unstarted = draft.start();
  if (unstarted) return { kind: 'refused', ply: 0, refusal: unstarted, step: null };
  let ply = 0;
  /** The server's passes under the draft that no recorded pass has been matched with yet. */
  let passedFor = draft.passedFor;
  for (const step of record.steps) {
    if ('leaves' in step) {
      if (draft.game.result || !draft.game.seats.includes(step.leaves)) continue;
      // The draft has put out other seats, so this would end its game, and not by its rules.
      if (sidesOf(draft.game.setup.teams, draft.game.seats).length <= 2) return { kind: 'unfinished', ply };
      const refusal = draft.resign(step.leaves);
      if (refusal) return { kind: 'refused', ply, refusal, step: null };
      passedFor = draft.passedFor;
      continue;
    }
    if (step.move === PASS && passedFor.includes(step.seat)) {
      passedFor = passedFor.slice(passedFor.indexOf(step.seat) + 1);
    } else if (draft.game.result) {
      break;
    } else if (step.move !== PASS || step.seat === draft.game.turn) {
      const played = playMove(step, draft, passedFor);
      if (played === 'ended-first') break;
      if (played !== 'played') return { kind: 'refused', ply: step.ply, refusal: played, step };
      passedFor = draft.passedFor;
    }
    ({ ply } = step);
  }
  // A player who resigned did not get to make the pass that was due.
  for (let passes = 0; !isCutShort(record.result) && canPassFreely(draft, passes); passes++) {
    const refusal = draft.play(PASS);
    if (refusal) return { kind: 'refused', ply, refusal, step: null };
  }
  const { result } = draft.game;
  return result ? { kind: 'ended', ply, result, isEarly: ply < record.plies } : { kind: 'unfinished', ply };
}

const canPassFreely = (draft: DraftGame, passes: number): boolean =>
  !draft.game.result && passes < MAX_PLIES && draft.hasFreePass;

/** Plays a seat's move, after any passes that the draft needs first and that cost nobody a move. */
function playMove(step: RecordedPly, draft: DraftGame, passedFor: readonly Seat[]): 'played' | 'ended-first' | Refusal {
  const { seat, move, seed } = step;
  let refused: { refusal: Refusal; moves: number; game: Game } | undefined;
  for (let passes = 0; ; passes++) {
    if (draft.game.turn === seat) {
      const refusal = draft.play(move, seed);
      if (!refusal) return 'played';
      // A module's reason says more than a later step's, which may only want another kind of move.
      if (!refused?.refusal.fields?.module) refused = { refusal, moves: draft.moves.length, game: draft.game };
      // Passing would give the turn away, and not lead to a later step of it.
      if (draft.rules.gameType.passGivesUpMove) break;
    } else if (refused) {
      break;
    }
    if (!canPassFreely(draft, passes)) break;
    const refusal = draft.play(PASS);
    if (refusal) return refusal;
  }
  if (refused) {
    draft.moves.length = refused.moves;
    return draft.withRule(refused.refusal, move, refused.game);
  }
  if (draft.game.result) return 'ended-first';
  // The server passed for the seat because it has no move, so the cause is whatever bars this one.
  return (passedFor.includes(seat) ? draft.refusalOnTurn(seat, move) : null) ?? outOfTurn(seat, draft);
}

function outOfTurn(seat: Seat, { game, events }: DraftGame): Refusal {
  const whose = `It is ${String(game.turn)}'s turn under the draft`;
  const absence = game.setup.seats.includes(seat) ? 'is out of the game' : 'has no seat';
  const detail = game.seats.includes(seat)
    ? `${whose}, but the move is ${seat}'s.`
    : `${capitalised(seat)} ${absence} under the draft.`;
  // A ply's event names the rule that said who is next.
  const module = events.map(({ data }) => ('nextBy' in data ? data.nextBy : undefined)).findLast(Boolean);
  return { code: 'not-your-turn', detail, fields: { module } };
}
