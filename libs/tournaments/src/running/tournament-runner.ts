import { Injectable } from '@nestjs/common';
import { EventStore, Queues, type Idempotency } from '@outflank/event-store';
import { idempotencyOf, keyReused } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { decide, type TournamentCommand } from '../decisions/decide';
import { refusal } from '../decisions/refusal';
import type { Tournament } from '../tournament';
import type { TournamentView } from '../view';
import { PairedGames } from './paired-games';
import { TournamentLog } from './tournament-log';
import { TournamentViews } from './tournament-views';

/** Who sends a command, and to which tournament. */
export interface CommandContext {
  readonly id: string;
  readonly caller: Caller;
  readonly key?: string | undefined;
}

/** Gives the command for the tournament as it now stands, or null if there is nothing to store. */
type Prepare = (tournament: Tournament) => Promise<TournamentCommand | null> | TournamentCommand | null;

export function requireOrganiser({ setup }: Tournament, { id, role }: Caller, action: string): void {
  if (role !== 'admin' && id !== setup.organiser)
    throw refusal('forbidden', `Only the tournament's organiser or an admin may ${action}.`);
}

/** Runs commands and reads. A node takes those of one tournament in turn, so only other nodes' can conflict. */
@Injectable()
export class TournamentRunner {
  private readonly queues = new Queues<TournamentView>();

  constructor(
    private readonly store: EventStore,
    private readonly log: TournamentLog,
    private readonly games: PairedGames,
    private readonly views: TournamentViews,
  ) {}

  /** It holds the result of every game that had ended at the call. */
  read(id: string): Promise<TournamentView> {
    return this.queues.share(id, async () => this.views.of(id, await this.games.bringUpToDate(id)));
  }

  async bringUpToDate(id: string): Promise<void> {
    await this.queues.run(id, () => this.games.bringUpToDate(id));
  }

  /** `request` is what a retry must repeat. */
  async run({ id, caller, key }: CommandContext, request: object, prepare: Prepare): Promise<TournamentView> {
    const idempotency = idempotencyOf([caller.id, 'tournament', id], key, request);
    await this.queues.run(id, () => this.append(id, caller.id, prepare, idempotency));
    return this.read(id);
  }

  /** The server's own command, for a player who is erased or suspended. */
  async withdraw(id: string, playerId: string): Promise<void> {
    const prepare: Prepare = ({ ended }) => (ended ? null : { type: 'Withdraw', playerId });
    await this.queues.run(id, () => this.append(id, null, prepare));
    await this.bringUpToDate(id);
  }

  /** A conflict means that another command was stored, so it cannot go on for ever. */
  private async append(id: string, actor: string | null, prepare: Prepare, idempotency?: Idempotency): Promise<void> {
    for (;;) {
      const { stored } = await this.games.bringUpToDate(id);
      // Looked up after the read, so that a first try which changed the tournament cannot be missed.
      const known = idempotency && (await this.store.findCommand(idempotency));
      if (known?.kind === 'key-reused') throw keyReused();
      const command = known ? null : await prepare(stored.state);
      const events = command ? decide(stored.state, command) : [];
      if (!command || events.length === 0) return;
      const { kind } = await this.log.append(stored, { type: command.type, actor }, events, idempotency);
      if (kind === 'key-reused') throw keyReused();
      if (kind !== 'conflict') return;
    }
  }
}
