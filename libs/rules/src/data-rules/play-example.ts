import type { Catalogue } from '../catalogue';
import { Match } from '../match';
import { quote } from '../problem';
import { Refused, type Refusal } from '../refusal';
import type { Variant } from '../variants/resolve-variant';
import { someInWords } from '../words/names';
import { mismatchAt } from './example-fields';
import type { Expectations, Mismatch, Path, RuleExample } from './parts';

/** How an example went. */
export interface ExamplePlay {
  /** The match at the example's start, and after each move that was accepted. Empty if it could not start. */
  readonly steps: readonly Match[];
  /** Why the move after those was refused, if one was. */
  readonly refusal: Refusal | null;
  /** Empty if it holds. */
  readonly mismatches: readonly Mismatch[];
}

/** The match from which an example is played, or why there is none. */
export function startOf(started: Match, from: RuleExample['from']): Match | Mismatch {
  const { slots, seats } = started.rules;
  const state = from?.({ ...started.game, slots, turn: started.game.turn ?? seats[0] ?? '' });
  if (!state) return started;
  return 'message' in state ? state : started.withState(state);
}

export function playExample(example: RuleExample, catalogue: Catalogue, variant: Variant): ExamplePlay {
  const { moves, refused, seed } = example;
  const steps: Match[] = [];
  let refusal: Refusal | null = null;
  let path: Path = [];
  try {
    const start = startOf(Match.start(catalogue, variant, { seed }), example.from);
    if (!(start instanceof Match)) return { steps, refusal, mismatches: [start] };
    const { slots, seats } = start.rules;
    let [match, mover] = [start, start.game.turn];
    steps.push(start);
    for (const [index, move] of moves.entries()) {
      path = ['moves', index];
      const decision = match.attempt(move);
      refusal = decision.ok ? null : decision.refusal;
      if (decision.ok) [mover, match] = [match.game.turn, match.play(move)];
      if (decision.ok) steps.push(match);
      const message = moveMismatch(move, refusal, index === moves.length - 1 && refused);
      if (message !== null) return { steps, refusal, mismatches: [{ path, message }] };
    }
    const own = example.mismatches({ ...match.game, slots }, mover ?? seats[0] ?? '');
    return { steps, refusal, mismatches: [...commonMismatches(match, example.then), ...own] };
  } catch (error) {
    if (error instanceof Refused) return { steps, refusal, mismatches: [{ path, message: error.detail }] };
    throw error;
  }
}

function moveMismatch(move: string, refusal: Refusal | null, refused: boolean | string): string | null {
  if (!refusal) return refused === false ? null : `${quote(move)} is accepted, and should be refused.`;
  // A misspelt move must not count as a refusal by the rules.
  if (refused === false || refusal.code === 'unreadable-move') return `${quote(move)} is refused: ${refusal.detail}`;
  if (refused === true || refusal.detail.includes(refused)) return null;
  return `${quote(move)} is refused, but not with ${quote(refused)}: ${refusal.detail}`;
}

function legalMovesMismatch(legal: readonly string[], listed: readonly string[]): Mismatch[] {
  const differences = [
    { words: 'Legal, but not listed', moves: legal.filter((move) => !listed.includes(move)) },
    { words: 'Listed, but not legal', moves: listed.filter((move) => !legal.includes(move)) },
  ].flatMap(({ words, moves }) => (moves.length > 0 ? `${words}: ${someInWords(moves)}.` : []));
  return differences.length > 0 ? [{ path: ['then', 'legalMoves'], message: differences.join(' ') }] : [];
}

function commonMismatches({ view, rules }: Match, then: Expectations): Mismatch[] {
  const { turn, canPass, result } = view;
  const winner = result && (result.winners.find((seat) => seat === then.winner) ?? result.winners[0] ?? 'draw');
  const written = (text: string): string => {
    const move = rules.gameType.parseMove(text, rules.slots);
    return move === null ? text : rules.gameType.makeMove(move);
  };
  return [
    ...(result && then.turn
      ? [{ path: ['then', 'turn'], message: 'The game has ended.' }]
      : mismatchAt(['turn'], 'The seat on turn', turn, then.turn)),
    ...(then.legalMoves ? legalMovesMismatch(view.legalMoves ?? [], then.legalMoves.map(written)) : []),
    ...mismatchAt(['canPass'], '`canPass`', canPass, then.canPass),
    ...(!result && then.winner
      ? [{ path: ['then', 'winner'], message: 'The game has not ended.' }]
      : mismatchAt(['winner'], 'The winner', winner, then.winner)),
  ];
}
