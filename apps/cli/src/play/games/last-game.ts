import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { readPrivate, writePrivate } from '../private-file';
import type { GameSnapshot } from './memory-game';

const fields = z.record(z.string(), z.unknown());

const events = z.array(z.object({ type: z.string(), data: fields })).min(1);

const schema = z.object({
  rules: z.object({ gameType: z.string(), versions: z.record(z.string(), z.int()), rules: fields }),
  commands: z.array(z.object({ type: z.string(), actor: z.string().nullable(), events })).min(1),
  against: z.object({ seat: z.string(), bot: z.string() }).nullable(),
  heading: z.object({ players: z.record(z.string(), z.string()), playedOn: z.string().nullable() }).optional(),
});

/** The last game in memory that was left unfinished, kept so that an exit loses nothing. */
export class LastGame {
  private readonly path: string;

  constructor(configDir: string) {
    this.path = join(configDir, 'last-game.json');
  }

  read(): GameSnapshot | undefined {
    return readPrivate(this.path, schema);
  }

  save(game: GameSnapshot): void {
    writePrivate(this.path, game);
  }

  /** Another terminal may have left a game here since, and that one stays. */
  remove(game: GameSnapshot): void {
    if (isDeepStrictEqual(this.read(), game)) rmSync(this.path, { force: true });
  }
}
