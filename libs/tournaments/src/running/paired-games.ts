import { Injectable } from '@nestjs/common';
import { Database } from '@outflank/database';
import { EventStore } from '@outflank/event-store';
import { ArrangedGames, gameStream, type ArrangedRules } from '@outflank/games';
import { RulesUnavailable } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { decide } from '../decisions/decide';
import { endingIn, type GameEnding } from '../decisions/game-ending';
import type { TournamentSetup } from '../events';
import { pairingsOf, playersOf, type Pairing, type Tournament } from '../tournament';
import { progressOf, type Progress } from './game-progress';
import { TournamentLog, type StoredTournament } from './tournament-log';

/** A tournament that agrees with its games. */
export interface Current {
  readonly stored: StoredTournament;
  /** Of the games that have not ended. */
  readonly progress: ReadonlyMap<string, Progress>;
  readonly noShowAt: Date | null;
}

/** So that a large round leaves connections for other requests. */
const GAMES_AT_ONCE = 4;

async function forEachInGroups<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
  for (let from = 0; from < items.length; from += GAMES_AT_ONCE)
    await Promise.all(items.slice(from, from + GAMES_AT_ONCE).map(work));
}

/**
 * Keeps a tournament and its games in step. They are separate streams, so each step here follows from what is stored,
 * and is safe to repeat on any node: a crash loses nothing, and a race has one outcome.
 */
@Injectable()
export class PairedGames {
  constructor(
    private readonly database: Database,
    private readonly log: TournamentLog,
    private readonly variants: Variants,
    private readonly store: EventStore,
    private readonly arranged: ArrangedGames,
  ) {}

  /** Creates the games that are missing, ends those that may not go on, and records the results. */
  async bringUpToDate(id: string): Promise<Current> {
    for (let hasCreated = false; ;) {
      const stored = await this.log.read(id);
      const open = pairingsOf(stored.state).filter(({ recorded }) => !recorded);
      const progress = await progressOf(
        this.database,
        open.map(({ gameId }) => gameId),
      );
      const that = (status: Progress['status']): Pairing[] =>
        open.filter(({ gameId }) => progress.get(gameId)?.status === status);

      if (that('missing').length > 0 && !hasCreated) {
        await this.create(id, stored.state.setup, that('missing'));
        hasCreated = true;
      } else if (that('ended').length > 0) {
        await this.record(stored, that('ended'));
      } else if (!(await this.callOff(stored.state, that('waiting'), that('playing')))) {
        const noShowAt = await this.noShowAt(stored.state, that('waiting'));
        if (noShowAt !== 'passed') return { stored, progress, noShowAt };
        await forEachInGroups(that('waiting'), ({ gameId }) => this.arranged.callOff(gameId, 'expired'));
      }
    }
  }

  async rulesOf({ variant: { name, revision }, overrides, rated }: TournamentSetup): Promise<ArrangedRules> {
    const variant = await this.variants.findRevision(name, revision);
    if (!variant) throw new Error(`The log lacks revision ${revision} of ${name}, which a tournament names.`);
    return { variant, overrides, rated };
  }

  private async create(id: string, setup: TournamentSetup, missing: readonly Pairing[]): Promise<void> {
    const shared = { ...(await this.rulesOf(setup)), firstMoveSeconds: setup.firstMoveSeconds };
    const creating = missing.map(({ gameId, seats, round }) =>
      this.arranged.create({ ...shared, id: gameId, reserved: seats, tournament: { id, round } }),
    );
    await Promise.all(creating).catch((error: unknown) => {
      // A node that has the plugin will create them.
      if (!(error instanceof RulesUnavailable)) throw error;
    });
  }

  private async record(stored: StoredTournament, ended: readonly Pairing[]): Promise<void> {
    const histories = await this.store.readStreams(ended.map(({ gameId }) => gameStream(gameId)));
    const endings = ended.map(({ gameId }): GameEnding => {
      const ending = endingIn(gameId, histories.get(gameStream(gameId)) ?? []);
      if (!ending) throw new Error(`The game ${gameId} is void, but has no GameEnded.`);
      return ending;
    });
    const command = { type: 'RecordResults', actor: null } as const;
    await this.log.append(stored, command, decide(stored.state, { type: command.type, endings }));
  }

  /** False if every game may go on. */
  private async callOff(tournament: Tournament, waiting: Pairing[], playing: Pairing[]): Promise<boolean> {
    const players = new Set(playersOf(tournament));
    // A rated game that has started goes on, or an organiser could spare anybody a loss of rating.
    const decided = tournament.setup.rated ? [] : playing.filter(({ set }) => set);
    const unwanted = waiting.filter(
      ({ set, seats }) => set || tournament.ended || !Object.values(seats).every((player) => players.has(player)),
    );
    await forEachInGroups(decided, ({ gameId }) => this.arranged.stop(gameId));
    await forEachInGroups(unwanted, ({ gameId }) => this.arranged.callOff(gameId, 'called-off'));
    return decided.length + unwanted.length > 0;
  }

  private async noShowAt({ setup, rounds }: Tournament, [game]: readonly Pairing[]): Promise<Date | 'passed' | null> {
    const round = game && rounds[game.round - 1];
    if (!round || setup.noShowSeconds === undefined) return null;
    return (await this.arranged.waitEndsAt(game.gameId, round.pairedAt, setup.noShowSeconds * 1000)) ?? 'passed';
  }
}
