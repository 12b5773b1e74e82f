import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findEvent } from '@outflank/rules';
import { z } from 'zod';
import { readPrivate, writePrivate } from '../private-file';
import type { GameSnapshot } from './memory-game';

const fields = z.record(z.string(), z.unknown());

const events = z.array(z.object({ type: z.string(), data: fields })).min(1);

const game = z.object({
  rules: z.object({ gameType: z.string(), versions: z.record(z.string(), z.int()), rules: fields }),
  commands: z.array(z.object({ type: z.string(), actor: z.string().nullable(), events })).min(1),
  heading: z.object({ players: z.record(z.string(), z.string()), playedOn: z.string().nullable() }).optional(),
});

/** As 0.1.0 wrote it: the person's seat, and one bot for all the others. */
const againstOneBot = game
  .extend({ against: z.object({ seat: z.string(), bot: z.string() }).nullable() })
  .transform(({ against, ...rest }) => {
    const seats = findEvent(rest.commands[0]?.events ?? [], 'GameCreated')?.data.seats ?? [];
    const bots = against
      ? seats.filter((seat) => seat !== against.seat).map((seat) => [seat, against.bot] as const)
      : [];
    return { ...rest, bots: Object.fromEntries(bots) };
  });

const schema = z.union([game.extend({ bots: z.record(z.string(), z.string()) }), againstOneBot]);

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
