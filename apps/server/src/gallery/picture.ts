import { Match, playExamples, type BoardCells, type Catalogue, type Variant } from '@outflank/rules';
import type { Picture } from './entry';

const cellsOf = ({ game, rules }: Match): BoardCells => rules.gameType.cellsOf(game.position, game.setup.seats);

const positionsOf = (before: Match, after: Match): Pick<Picture, 'before' | 'after' | 'boards'> => ({
  before: before.view.position ?? {},
  after: after.view.position ?? {},
  ...(!after.rules.gameType.hasSkin && { boards: { before: cellsOf(before), after: cellsOf(after) } }),
});

/** The last turn of the rule's first example. A rule with none gets the start of the game. */
export function pictureOf(catalogue: Catalogue, variant: Variant, key: string): Picture {
  for (const { key: owner, example, steps, refusal, mismatches } of playExamples(catalogue, variant)) {
    const last = steps.at(-1);
    if (owner !== key || !last || mismatches.length > 0) continue;
    const mover = steps.at(-2)?.game.turn;
    const turnStart = steps.slice(0, -1).findLastIndex(({ game }) => game.turn !== mover) + 1;
    return {
      caption: example.name ?? null,
      ...positionsOf(steps[turnStart] ?? last, last),
      refused: refusal ? (example.moves.at(-1) ?? null) : null,
      legalMoves: example.then.legalMoves ? (last.view.legalMoves ?? []) : [],
    };
  }
  const start = Match.start(catalogue, variant);
  return { caption: null, ...positionsOf(start, start), refused: null, legalMoves: [] };
}
