import { pipeline } from 'node:stream/promises';
import type { PoolClient } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { EntityManager } from 'typeorm';

const NULL = '\\N';
const SPECIAL = /[\\\t\n\r]/;

const field = (text: string | null): string =>
  text === null ? NULL : SPECIAL.test(text) ? text.replace(new RegExp(SPECIAL, 'g'), '\\$&') : text;

/** A play or a pass, or the start as ply 0. */
export interface PlyRow {
  readonly ply: number;
  readonly turn: number;
  readonly seat: string | null;
  readonly move: string | null;
  readonly at: string;
}

/** A batch's new rows of `stats_moves`. They are nearly all that the projection writes, so they go by COPY. */
export class MoveRows {
  private readonly lines: string[] = [];

  /** `boardKey` is null where it is the same as `key`. A turn's number is likewise left out where it is the ply's. */
  add(gameId: string, { ply, turn, seat, move, at }: PlyRow, key: string | null, boardKey: string | null): void {
    const rest = `${key ?? NULL}\t${boardKey ?? NULL}\t${turn === ply ? NULL : turn}`;
    this.lines.push(`${gameId}\t${ply}\t${field(seat)}\t${field(move)}\t${at}\t${rest}\n`);
  }

  /** Takes back the rows that `work` added, if it throws. */
  allOrNone<T>(work: () => T): T {
    const { length } = this.lines;
    try {
      return work();
    } catch (error) {
      this.lines.length = length;
      throw error;
    }
  }

  async save({ queryRunner }: EntityManager): Promise<void> {
    if (this.lines.length === 0) return;
    const client = (await queryRunner?.connect()) as PoolClient;
    const copy = copyFrom('COPY stats_moves (game_id, ply, seat, move, at, position_key, board_key, turn) FROM STDIN');
    await pipeline([this.lines.join('')], client.query(copy));
  }
}
