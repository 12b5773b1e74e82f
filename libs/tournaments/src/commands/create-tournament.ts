import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Logins } from '@outflank/accounts';
import { EventStore, type KnownCommand } from '@outflank/event-store';
import { ArrangedGames, idempotencyOf, keyReused } from '@outflank/games';
import { GameLabels, type Caller } from '@outflank/identity';
import { quote, type WrittenRules } from '@outflank/rules';
import { Variants } from '@outflank/variants';
import { v7 as orderedId } from 'uuid';
import { refusal } from '../decisions/refusal';
import { tournamentIdOf, tournamentStream, type TournamentSetup } from '../events';
import { TournamentLog } from '../running/tournament-log';
import { TournamentRunner } from '../running/tournament-runner';
import type { TournamentView } from '../view';
import { chooseTieBreak } from './choose-tie-break';

export interface NewTournament
  extends
    Pick<TournamentSetup, 'system' | 'rounds' | 'noShowSeconds' | 'firstMoveSeconds'>,
    Partial<Pick<TournamentSetup, 'rated' | 'tieBreak'>> {
  /** A label, which stays out of the log. */
  readonly name: string;
  readonly variant: string;
  readonly rules?: WrittenRules;
}

export class CreateTournament extends Command<TournamentView> {
  constructor(
    readonly caller: Caller,
    readonly tournament: NewTournament,
    readonly key?: string,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly store: EventStore,
    private readonly logins: Logins,
    private readonly labels: GameLabels,
    private readonly variants: Variants,
    private readonly arranged: ArrangedGames,
    private readonly log: TournamentLog,
    private readonly runner: TournamentRunner,
  ) {}

  async execute({ caller, tournament, key }: CreateTournament): Promise<TournamentView> {
    if (caller.role === 'player' && (await this.logins.heldBy([caller.id])).size === 0)
      throw refusal(
        'login-required',
        'Only a player with a login can organise. PUT /v1/players/me/login gives you one.',
      );
    // The key is checked first, because the variant may have been retired since the first try.
    const idempotency = idempotencyOf([caller.id, 'tournament'], key, tournament);
    const known = idempotency && (await this.store.findCommand(idempotency));
    if (known) return this.createdBy(known);

    const data = await this.setupOf(caller.id, tournament);
    const id = orderedId();
    // The label goes first: after a crash, a label with no tournament is never seen.
    await this.labels.set(id, tournament.name, caller.id);
    const start = { stream: tournamentStream(id), version: 0 };
    const command = { type: 'CreateTournament', actor: caller.id };
    const result = await this.log.append(start, command, [{ type: 'TournamentCreated', data }], idempotency);
    if (result.kind === 'appended') return this.runner.read(id);
    if (result.kind === 'conflict') throw new Error(`The new id ${id} is already a tournament's.`);
    await this.labels.remove(id);
    return this.createdBy(result);
  }

  private createdBy(known: KnownCommand): Promise<TournamentView> {
    if (known.kind === 'key-reused') throw keyReused();
    return this.runner.read(tournamentIdOf(known.events[0]?.stream ?? '') ?? '');
  }

  private async setupOf(organiser: string, tournament: NewTournament): Promise<TournamentSetup> {
    const { rules: overrides = {}, rated = false, system, rounds, noShowSeconds, firstMoveSeconds } = tournament;
    const { latest: variant, retired } = await this.variants.get(tournament.variant);
    const { name, revision } = variant;
    if (retired) throw refusal('variant-retired', `The variant ${quote(name)} is retired. Choose another.`);
    const rules = this.arranged.check({ variant, overrides, rated });
    const { seats, gameType, hash: rulesHash } = rules;
    if (seats.length !== 2)
      throw refusal('invalid-tournament', `A tournament's games have two seats, and these rules give ${seats.length}.`);
    return {
      organiser,
      gameType: gameType.id,
      variant: { name, revision },
      overrides,
      rulesHash,
      seats,
      system,
      rounds,
      rated,
      ...(await chooseTieBreak(tournament.tieBreak, { variant, rules }, this.variants)),
      noShowSeconds,
      firstMoveSeconds,
    };
  }
}
