import { createHash } from 'node:crypto';
import type { ImportedPlayers } from '@outflank/identity';
import type { EventsRecord, GameRecord } from '@outflank/records';
import { canonicalJson, findEvent, getOwn, isEvent, PASS, seedIn, turnFieldsOf } from '@outflank/rules';
import type { Catalogue, GameType } from '@outflank/rules';
import type { ImportVariants } from './import-variants';

const FULL_DATE = /^\d{4}-\d\d-\d\d$/;

/**
 * The keys that identify one file's games, in any format and on any later import: the date, the rules, the moves and
 * which occurrence of those it is. The players count only with a full date, since archives respell names. Stored games
 * depend on these keys staying the same in every release.
 */
export class GameKeys {
  private readonly occurrences = new Map<number, number>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly variants: ImportVariants,
    private readonly players: ImportedPlayers,
  ) {}

  next(record: GameRecord): string {
    const { playedOn, players } = record;
    const seated = FULL_DATE.test(playedOn ?? '')
      ? Object.keys(players)
          .sort()
          .map((seat) => [seat, this.players.idOf(null, players[seat] ?? '')])
      : [];
    const digest = createHash('sha256')
      .update(canonicalJson([playedOn, seated, ...this.playOf(record), ...this.choicesOf(record)]))
      .digest();
    // Six bytes fit a number. Two games that shared them would still differ in the rest of the digest.
    const short = digest.readUIntBE(0, 6);
    const occurrence = (this.occurrences.get(short) ?? 0) + 1;
    this.occurrences.set(short, occurrence);
    return `${digest.toString('base64url', 0, 18)}/${occurrence}`;
  }

  /** The game type, its rules' parameters, the start if the rules do not fix it, and the moves without passes. */
  private playOf(record: GameRecord): [string | undefined, object, object | null, string] {
    if (record.kind === 'events') {
      const { gameType, rules } = record.rules;
      return [gameType, rules, explicitStart(record), this.movesIn(record).join()];
    }
    const base = this.variants.revisionsOf(record.variant).at(-1)?.resolved;
    const moves = record.moves.filter((move) => move !== PASS);
    return [base?.gameType, { ...base?.rules, ...record.rules }, null, moves.join()];
  }

  /**
   * Under a rule written as data, the moves and the starting board do not settle a game. A pass may be optional, an
   * effect may be drawn, and a fork has the rule's state. No other game has this part in its key.
   */
  private choicesOf(record: GameRecord): object[] {
    if (record.kind !== 'events') return [];
    const { rules, commands } = record;
    const isData = ([id, version]: [string, number]): boolean =>
      this.catalogue.module(this.gameTypeOf(rules) ?? rules.gameType, id, version)?.parts !== undefined;
    if (!Object.entries(rules.versions).some(isData)) return [];
    const events = commands.flatMap((command) => command.events);
    const passes = events.flatMap((event) => (isEvent(event, 'TurnPassed') ? event.data.ply : []));
    const seeds = events.flatMap((event) => turnFieldsOf(event).seed ?? []);
    return [{ passes, seeds, resumes: findEvent(events, 'GameCreated')?.data.resumes ?? null }];
  }

  private gameTypeOf({ gameType: id, versions }: EventsRecord['rules']): GameType | undefined {
    return this.catalogue.gameType(id, getOwn(versions, id)) ?? this.catalogue.gameType(id);
  }

  private movesIn({ rules, commands }: EventsRecord): string[] {
    const gameType = this.gameTypeOf(rules);
    return commands.flatMap(({ type, events: [first] }) => (type === 'Play' && first && gameType?.moveOf(first)) || []);
  }
}

function explicitStart({ commands }: EventsRecord): object | null {
  const events = commands.flatMap((command) => command.events);
  const started = findEvent(events, 'GameStarted');
  // A game that never started has no date and no moves, so only its ending tells it from others.
  if (!started) return findEvent(events, 'GameEnded')?.data ?? null;
  const isExplicit = seedIn([started]) !== 0 || findEvent(events, 'GameCreated')?.data.resumes !== undefined;
  return isExplicit ? [started.data.position, started.data.next] : null;
}
