import { createGame, decide, own, situationOf } from '@outflank/rules';
import type { Actor, Catalogue, Command, CreateGame, DecideOptions, Decision, Game } from '@outflank/rules';
import type { Recorded, Result, Rules, Seat, Variant } from '@outflank/rules';
import type { Heading } from './record';

/** A variant, and its number where it is published. */
export type KnownVariant = Variant & { readonly revision?: number };

/** What a record is played with. */
export interface Playing {
  readonly catalogue: Catalogue;
  /** The revisions of a variant, oldest first. The built-in ones must be there. */
  revisionsOf(name: string): readonly KnownVariant[];
  readonly batch: string;
  readonly format: string;
  /** Who imports. */
  readonly actor?: Actor;
  /** By seat. */
  readonly playerIds?: Readonly<Record<Seat, string>>;
  /** Leaves a game that stops with no result running, where an import ends it as abandoned. */
  readonly leaveOpen?: boolean;
}

export class Unplayable extends Error {
  constructor(
    message: string,
    readonly ply: number | null = null,
  ) {
    super(message);
  }
}

const ABANDONED: Result = { outcome: 'void', reason: 'abandoned', winners: [], score: null };

/** An imported game while it is being written down. */
export class Transcriber {
  readonly rules: Rules;
  readonly commands: Recorded[];
  game: Game;

  constructor(
    heading: Heading,
    variant: KnownVariant,
    { overrides, ...fork }: Pick<CreateGame, 'overrides'> & Omit<NonNullable<CreateGame['imported']>, 'source'>,
    private readonly playing: Playing,
  ) {
    const { catalogue, batch, format, actor = null } = playing;
    const { site, playedOn, tournament, ratings, result } = heading;
    const source = { batch, format, site, playedOn, tournament, ratings, recordedResult: result?.text ?? null };
    const revision = variant.revision ?? null;
    const command = { type: 'CreateGame', actor, variant, revision, overrides, imported: { source, ...fork } } as const;
    const created = createGame(command, catalogue, { seed: 0 });
    if (!created.ok) throw new Unplayable(created.refusal.detail);
    ({ rules: this.rules, game: this.game } = created);
    this.commands = [{ type: 'Import', actor, events: created.events }];
  }

  playerIn(seat: Seat | null): Actor {
    return seat === null ? null : (own(this.playing.playerIds ?? {}, seat) ?? null);
  }

  /** Keeps the command if it is accepted. */
  attempt(command: Command, options: DecideOptions): Decision {
    const decision = decide(this.game, command, this.rules, options);
    if (decision.ok) this.keep({ type: command.type, actor: command.actor, events: decision.events }, decision.game);
    return decision;
  }

  take(command: Command, options: DecideOptions = { seed: 0 }): void {
    const decision = this.attempt(command, options);
    if (!decision.ok) throw new Unplayable(decision.refusal.detail);
  }

  keep(command: Recorded, after: Game): void {
    this.commands.push(command);
    this.game = after;
  }

  /** Ends a game that its rules have not ended. */
  conclude({ result }: Heading): void {
    if (this.game.status === 'ended' || (!result && this.playing.leaveOpen)) return;
    if (!result) {
      this.take({ type: 'Conclude', actor: null, result: ABANDONED });
      return;
    }
    const { winner, reason } = result;
    const score = result.score ?? this.rules.gameType.interimScore(situationOf(this.game, this.rules));
    const outcome = winner === null ? 'draw' : 'win';
    this.take({ type: 'Conclude', actor: null, result: { outcome, reason, winners: winner ? [winner] : [], score } });
  }
}
