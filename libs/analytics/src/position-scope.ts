import { createHash } from 'node:crypto';
import { canonicalJson, type Game, type GameType, type PositionKeys } from '@outflank/rules';

/** Mixed into a position's key, so that one index lookup finds only that variant's games. */
export interface PositionScope {
  readonly variant: string;
  /** Whether mirror images count as one. */
  readonly symmetric: boolean;
  /** What `PositionKeys.needsWholeState` says of the rules. */
  readonly wholeState: boolean;
}

/** The parts of a game that a position's key can depend on. */
export type KeyedState = Pick<Game, 'position' | 'memory' | 'seats' | 'turn'>;

const hashOf = (text: string): bigint => createHash('sha256').update(text).digest().readBigInt64BE();

/** Gives keys as Postgres writes a `bigint`. */
export class KeyMaker {
  private readonly salt: bigint;

  constructor(
    private readonly gameType: GameType,
    private readonly keys: PositionKeys,
    private readonly scope: PositionScope,
  ) {
    this.salt = hashOf(`${scope.variant} ${String(scope.symmetric)}`);
  }

  ofBoard(position: unknown): string {
    return String(this.keys.keyOf(position, this.scope.symmetric) ^ this.salt);
  }

  /** Whether the board is all there is to this position, which then has the board's key. */
  isBoardAlone({ memory }: KeyedState): boolean {
    return !this.scope.wholeState && Object.keys(memory).length === 0;
  }

  ofPosition(state: KeyedState): string {
    const { position, memory, seats, turn } = state;
    if (this.isBoardAlone(state)) return this.ofBoard(position);
    const { gameType, keys, scope } = this;
    const remembered = canonicalJson(memory);
    const rest = scope.wholeState ? canonicalJson([gameType.hiddenState(position), seats, turn]) : '';
    const board = keys.keyOf(position, scope.symmetric && !keys.namesPlace?.(remembered));
    return String(board ^ this.salt ^ hashOf(remembered + rest));
  }
}
