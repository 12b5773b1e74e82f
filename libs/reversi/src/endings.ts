import { keysIn, sidesOf, teamOf, type Result, type Seat } from '@outflank/rules';
import { PLACE } from './action-move';
import { counts, finalResult } from './scoring';
import { hasEffects, type Ending, type Ply, type Slots, type Turn } from './slots';

/** Ends a game that its rules could keep going for ever. Placing and passing alone never take so long. */
export function plyLimit(slots: Slots): number {
  const { rows, columns } = slots.size;
  return hasEffects(slots) || slots.mayPass.length > 0 ? Math.max(1000, 6 * rows * columns) : Infinity;
}

/** What the endings say after a ply: who is out, and the result if the game is over. */
export interface Verdict {
  readonly out: readonly Seat[];
  readonly result: Result | null;
  /** The endings by which seats are out. */
  readonly losses?: readonly Found[];
}

const PLAY_ON: Verdict = { out: [], result: null };

type Found = Ending & { readonly seat: Seat; readonly module: string };

function endingsFound(after: Turn, ply: Ply): Found[] {
  const found: Found[] = [];
  for (const [index, endingsOf] of after.slots.endings.entries())
    for (const ending of endingsOf(after, ply))
      found.push({ seat: after.seat, ...ending, module: keysIn(after.slots, 'endings')[index] ?? '' });
  return found.filter(({ seat }) => after.seats.includes(seat));
}

const endedBy = ({ module, part }: Found): Pick<Result, 'module' | 'part'> => ({
  module,
  ...(part !== undefined && { part }),
});

const sudden = (after: Turn, reason: string, winners: readonly Seat[]): Result => ({
  outcome: winners.length > 0 ? 'win' : 'draw',
  reason,
  winners,
  score: counts(after),
});

/** A win comes first, the mover's before another's. Partners share a win or a loss. Then come losses, a draw, an end by score, and the limit of plies. */
export function judge(after: Turn, ply: Ply, plies: number): Verdict {
  const { seat, slots } = after;
  const {
    flips,
    squares: [square],
  } = ply;
  if (square && ply.action === PLACE && slots.wins.some((wins) => wins(after, { square, flips })))
    return { out: [], result: sudden(after, 'win-condition', teamOf(slots.teams, seat)) };
  const found = slots.endings.length > 0 ? endingsFound(after, ply) : [];
  const verdict =
    found.length > 0
      ? { ...verdictOf(after, found), losses: found.filter(({ result }) => result === 'lose') }
      : PLAY_ON;
  if (verdict.result || plies < plyLimit(slots)) return verdict;
  return { ...verdict, result: { ...finalResult(without(after, verdict.out)), reason: 'ply-limit' } };
}

export const without = (turn: Turn, out: readonly Seat[]): Turn =>
  out.length === 0 ? turn : { ...turn, seats: turn.seats.filter((seat) => !out.includes(seat)) };

function verdictOf(after: Turn, found: readonly Found[]): Verdict {
  const [wins, losses, [draw], [scored]] = (['win', 'lose', 'draw', 'score'] as const).map((kind) =>
    found.filter(({ result }) => result === kind),
  ) as [Found[], Found[], Found[], Found[]];
  const { teams } = after.slots;
  const win = wins.find(({ seat }) => teamOf(teams, after.seat).includes(seat)) ?? wins[0];
  if (win) return { out: [], result: { ...sudden(after, 'win-condition', teamOf(teams, win.seat)), ...endedBy(win) } };

  const losers = after.seats.filter((seat) => losses.some((loss) => loss.seat === seat));
  const out = [...new Set([...losers, ...losers.flatMap((seat) => teamOf(teams, seat))])];
  const left = without(after, out);
  const [loss] = losses;
  if (loss && sidesOf(teams, left.seats).length <= 1) {
    const result = { ...sudden(after, 'loss-condition', left.seats), ...endedBy(loss) };
    return { out: left.seats.length > 0 ? out : [], result };
  }
  if (draw) return { out, result: { ...sudden(after, 'draw-condition', []), ...endedBy(draw) } };
  return { out, result: scored ? { ...finalResult(left), reason: 'end-condition', ...endedBy(scored) } : null };
}
