import type { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { viewGame, type Catalogue, type Game, type Setup } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { gameIdOf } from '../game-stream';
import { RulesLoader, setupIn } from '../rules-loader';
import { commandsIn, verifyGame } from '../verify/verify-game';
import { digestOfMoves, PluginRecords } from './plugin-records';

/** Where the loaded code plays a stored game otherwise than it was played. */
export interface Difference {
  readonly gameId: string;
  readonly setup: Setup;
  readonly version: number;
  readonly message: string;
}

export interface Comparison {
  /** The games that came out the same. One that also needs a module that is not loaded is not among them. */
  readonly same: number;
  readonly difference: Difference | null;
}

/** Decides games again, and compares their events and legal moves, until one differs or the time is up. */
export async function compareGames(
  database: Database,
  catalogue: Catalogue,
  streams: readonly string[],
  budgetMs: number,
): Promise<Comparison> {
  const store = new EventStore(database);
  const rulesLoader = new RulesLoader(catalogue, new Variants(store, database));
  const records = new PluginRecords(database);
  const deadline = performance.now() + budgetMs;
  let same = 0;
  for (const stream of streams) {
    const gameId = gameIdOf(stream);
    const [first, ...rest] = await store.readStream(stream);
    if (gameId === null || !first) continue;
    const setup = setupIn([first]);
    const differs = (version: number, message: string): Comparison => ({
      same,
      difference: { gameId, setup, version, message },
    });

    const finding = await verifyGame([first, ...rest], catalogue, rulesLoader, store);
    if (finding === 'skipped') continue;
    if (finding) return differs(finding.version ?? 1, finding.message);

    // A lifted ban changes no stored event, so only the legal moves show it.
    const [offered, rules] = await Promise.all([records.legalMovesOf(gameId), rulesLoader.rulesOf(setup)]);
    let game: Game | null = null;
    for (const command of commandsIn([first, ...rest])) {
      game = rulesLoader.replay(game, command);
      const digest = offered[game.version];
      if (digest !== undefined && digest !== digestOfMoves(viewGame(game, rules.gameType, rules)))
        return differs(game.version, 'The legal moves are not those that the player had.');
    }
    same++;
    if (performance.now() > deadline) break;
  }
  return { same, difference: null };
}
