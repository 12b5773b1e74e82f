import { Injectable } from '@nestjs/common';
import { Refused, type Game } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { ArrangedGames } from '../commands/arranged-games';
import { CommandRunner } from '../commands/command-runner';
import { joinKeptSeat } from '../commands/join-kept-seat';
import { Games } from '../games';
import { overridesOf, type Pairing, type Pool } from './seek';
import { Seeks } from './seeks';

/** Long enough for a background tab to notice. If its player has gone, the game is aborted with no result. */
const FIRST_MOVE_SECONDS = 90;
/** A player who comes back within this time is still told of their game. */
const KEEP_SEEKS_MS = 15 * 60_000;

/** Turns pairings into started games. Every step can be repeated, so any request finishes what a crash left. */
@Injectable()
export class PairedGames {
  constructor(
    private readonly variants: Variants,
    private readonly games: Games,
    private readonly arranged: ArrangedGames,
    private readonly runner: CommandRunner,
    private readonly seeks: Seeks,
  ) {}

  async start(pool: Pool, pairing: Pairing): Promise<Game> {
    const { gameId, reserved } = pairing;
    try {
      const game = (await this.find(gameId)) ?? (await this.create(pool, pairing));
      if (game.status !== 'waiting') return game;
      for (const [seat, playerId] of Object.entries(reserved)) await joinKeptSeat(this.runner, gameId, playerId, seat);
      return (await this.games.current(gameId)).state;
    } catch (error) {
      // Rules that cannot start this game would otherwise hold its players here.
      if (error instanceof Refused && error.code === 'contract-violated') {
        await this.callOff(gameId);
        await this.seeks.removePairing(gameId);
      }
      throw error;
    }
  }

  /** Forgets old seeks, and calls off any game that a crash left unstarted and nobody came back to. */
  async sweep(): Promise<void> {
    for (const gameId of await this.seeks.removeOlderThan(KEEP_SEEKS_MS)) await this.callOff(gameId);
  }

  private async callOff(gameId: string): Promise<void> {
    if (await this.find(gameId)) await this.arranged.callOff(gameId);
  }

  private async find(gameId: string): Promise<Game | null> {
    try {
      return (await this.games.current(gameId)).state;
    } catch (error) {
      if (error instanceof Refused && error.code === 'not-found') return null;
      throw error;
    }
  }

  private async create(pool: Pool, { gameId: id, revision, reserved }: Pairing): Promise<Game> {
    const variant = await this.variants.findRevision(pool.variant, revision);
    if (!variant) throw new Error(`The log lacks revision ${revision} of ${pool.variant}, which a pairing names.`);
    const rules = { variant, overrides: overridesOf(pool), rated: pool.rated };
    await this.arranged.create({ id, ...rules, reserved, firstMoveSeconds: FIRST_MOVE_SECONDS });
    return (await this.games.current(id)).state;
  }
}
