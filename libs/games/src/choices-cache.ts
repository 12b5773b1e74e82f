import { choicesIfKnown, type Game, type KnownChoices, type Rules } from '@outflank/rules';
import { LRUCache } from 'lru-cache';

const CACHE_BYTES = 32 * 2 ** 20;
const BYTES_A_MOVE = 32;

/** Works out a position's legal moves once for all its readers, since a plugin may take long over them. */
export class ChoicesCache {
  private readonly entries = new LRUCache<string, KnownChoices>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ legalMoves }, key) => 2 * key.length + BYTES_A_MOVE * (legalMoves?.length ?? 0),
  });

  /** `rules` is null where a module is not loaded. */
  of(game: Game, rules: Rules | null): KnownChoices {
    if (!rules || game.turn === null) return choicesIfKnown(game, rules);
    const key = keyOf(game, rules);
    let choices = this.entries.get(key);
    if (!choices) this.entries.set(key, (choices = choicesIfKnown(game, rules)));
    return choices;
  }
}

/**
 * The situation itself, since a restored log can give a version to another position. The deadline is left out, or the
 * time given back for a slow plugin would run it again.
 */
function keyOf({ position, seats, turn, ply, memory, setup }: Game, rules: Rules): string {
  const { gameType, hash } = rules;
  const board = [gameType.view(position, setup.seats, memory), gameType.hiddenState(position)];
  return JSON.stringify([hash, ply, turn, seats, memory, board]);
}
