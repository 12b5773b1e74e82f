import { createGame, decide, getOwn, situationOf, teamOf } from '@outflank/rules';
import type { Actor, Catalogue, Command, CreateGame, DecideOptions, Decision, Game } from '@outflank/rules';
import type { RecordedCommand, Result, Rules, Seat, Variant } from '@outflank/rules';
import type { GameMetadata } from './record';

/** A variant, and its number where it is published. */
export type KnownVariant = Variant & { readonly revision?: number };

/** What playing a record needs from its caller. */
export interface PlayContext {
  readonly catalogue: Catalogue;
  /** The revisions of a variant, oldest first. The built-in ones must be there. */
  revisionsOf(name: string): readonly KnownVariant[];
  readonly batch: string;
  readonly format: string;
  /** The admin who runs the import. */
  readonly actor?: Actor;
  /** By seat. */
  readonly playerIds?: Readonly<Record<Seat, string>>;
  /** Leaves a game that stops with no result running, where an import ends it as abandoned. */
  readonly leaveOpen?: boolean;
  /** The user has replaced the record's rules, so the board may well give another winner than the record. */
  readonly hasOtherRules?: boolean;
}

export class Unplayable extends Error {
  constructor(
    message: string,
    readonly ply: number | null = null,
  ) {
    super(message);
  }
}

type Choices = Pick<CreateGame, 'overrides' | 'listed' | 'firstMoveMs'> &
  Omit<NonNullable<CreateGame['imported']>, 'source'>;

const ABANDONED: Result = { outcome: 'void', reason: 'abandoned', winners: [], score: null };

/** Builds an imported game, one command at a time. */
export class GameBuilder {
  readonly rules: Rules;
  readonly commands: RecordedCommand[];
  game: Game;

  constructor(
    metadata: GameMetadata,
    variant: KnownVariant,
    { overrides, listed, firstMoveMs, ...fork }: Choices,
    private readonly context: PlayContext,
  ) {
    const { catalogue, batch, format, actor = null } = context;
    const { site, playedOn, tournament, ratings, result, opening } = metadata;
    const recordedResult = result?.text ?? null;
    const source = { batch, format, site, playedOn, tournament, ratings, recordedResult, ...(opening && { opening }) };
    const revision = variant.revision ?? null;
    const imported = { source, ...fork };
    const command = { type: 'CreateGame', actor, variant, revision, overrides, listed, firstMoveMs, imported } as const;
    const created = createGame(command, catalogue, { seed: 0 });
    if (!created.ok) throw new Unplayable(created.refusal.detail);
    ({ rules: this.rules, game: this.game } = created);
    this.commands = [{ type: 'Import', actor, events: created.events }];
  }

  playerIn(seat: Seat | null): Actor {
    return seat === null ? null : (getOwn(this.context.playerIds ?? {}, seat) ?? null);
  }

  /** Keeps the command if it is accepted. */
  tryApply(command: Command, options: DecideOptions): Decision {
    const decision = decide(this.game, command, this.rules, options);
    if (decision.ok) this.append({ type: command.type, actor: command.actor, events: decision.events }, decision.game);
    return decision;
  }

  apply(command: Command, options: DecideOptions = { seed: 0 }): void {
    const decision = this.tryApply(command, options);
    if (!decision.ok) throw new Unplayable(decision.refusal.detail);
  }

  append(command: RecordedCommand, after: Game): void {
    this.commands.push(command);
    this.game = after;
  }

  /** Ends a game that its rules have not ended. */
  conclude({ result }: GameMetadata): void {
    if (this.game.status === 'ended' || (!result && this.context.leaveOpen)) return;
    if (!result) {
      this.apply({ type: 'Conclude', actor: null, result: ABANDONED });
      return;
    }
    const { winner, reason } = result;
    // A resignation or a timeout has the score of the board, as in a game played here. A winner alone has none.
    const isElimination = reason === 'resigned' || reason === 'timeout';
    const score =
      result.score ?? (isElimination ? this.rules.gameType.interimScore(situationOf(this.game, this.rules)) : null);
    const outcome = winner === null ? 'draw' : 'win';
    const winners = winner === null ? [] : teamOf(this.game.setup.teams, winner);
    this.apply({ type: 'Conclude', actor: null, result: { outcome, reason, winners, score } });
  }
}
