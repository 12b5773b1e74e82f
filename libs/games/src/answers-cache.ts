import { answersOf, boardDataOf } from '@outflank/rules';
import type { BoardData, Game, GameType, RuleAnswers, Rules } from '@outflank/rules';
import { LRUCache } from 'lru-cache';

const CACHE_BYTES = 32 * 2 ** 20;
const BYTES_A_MOVE = 32;

/** Works out legal moves, or a result's cause, once for all their readers, since a plugin may take long over them. */
export class AnswersCache {
  private readonly entries = new LRUCache<string, RuleAnswers>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ choices, details, notes, board }, key) =>
      2 * (key.length + JSON.stringify([notes, board]).length + (details.cause?.text.length ?? 0)) +
      BYTES_A_MOVE * (choices.legalMoves?.length ?? 0),
  });
  /** For game types with a skin, whose answers have no board. */
  private readonly boards = new LRUCache<string, { board: BoardData | null }>({
    maxSize: CACHE_BYTES / 4,
    sizeCalculation: (value, key) => 2 * (key.length + JSON.stringify(value).length),
  });

  /** `rules` is null where a module is not loaded. */
  of(game: Game, gameType: GameType, rules: Rules | null): RuleAnswers {
    if (!rules || game.position === null) return answersOf(game, gameType, rules);
    // A built-in game with no module costs less to work out again than to look up.
    if (gameType.hasSkin && rules.instances.length === 0) return answersOf(game, gameType, rules);
    const key = keyOf(game, rules);
    let answers = this.entries.get(key);
    if (!answers) this.entries.set(key, (answers = answersOf(game, gameType, rules)));
    return answers;
  }

  boardOf(game: Game, gameType: GameType, rules: Rules | null): BoardData | null {
    if (!rules || game.position === null) return boardDataOf(game, gameType, rules);
    if (!gameType.hasSkin) return this.of(game, gameType, rules).board;
    const key = keyOf(game, rules);
    let entry = this.boards.get(key);
    if (!entry) this.boards.set(key, (entry = { board: boardDataOf(game, gameType, rules) }));
    return entry.board;
  }
}

/**
 * The situation itself, since a restored log can give a version to another position. The deadline is left out, or the
 * time given back for a slow plugin would run it again.
 */
function keyOf(
  { position, seats, turn, ply, midTurn, memory, setup, result, lastPly, out }: Game,
  rules: Rules,
): string {
  const { gameType, hash } = rules;
  const board = [gameType.view(position, setup.seats, memory), gameType.hiddenState(position)];
  return JSON.stringify([hash, ply, turn, midTurn, seats, memory, board, result && [result, lastPly?.data, out]]);
}
