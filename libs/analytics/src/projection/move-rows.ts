import { pipeline } from 'node:stream/promises';
import type { PoolClient } from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import type { EntityManager } from 'typeorm';

const SPECIAL = /[\\\t\n\r]/;

const field = (text: string | null): string =>
  text === null ? '\\N' : SPECIAL.test(text) ? text.replace(new RegExp(SPECIAL, 'g'), '\\$&') : text;

/** A batch's new rows of `stats_moves`. They are nearly all that the projection writes, so they go by COPY. */
export class MoveRows {
  private readonly lines: string[] = [];

  add(gameId: string, ply: number, seat: string | null, move: string | null, at: string, key: string | null): void {
    this.lines.push(`${gameId}\t${ply}\t${field(seat)}\t${field(move)}\t${at}\t${key ?? field(null)}\n`);
  }

  async save({ queryRunner }: EntityManager): Promise<void> {
    if (this.lines.length === 0) return;
    const client = (await queryRunner?.connect()) as PoolClient;
    const copy = copyFrom('COPY stats_moves (game_id, ply, seat, move, at, position_key) FROM STDIN');
    await pipeline([this.lines.join('')], client.query(copy));
  }
}
