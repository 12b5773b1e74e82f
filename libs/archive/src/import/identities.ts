import { createHash } from 'node:crypto';
import type { ImportedPlayers } from '@outflank/identity';
import type { EventsRecord, GameRecord } from '@outflank/records';
import { canonicalJson, findEvent, PASS, seedIn, type Catalogue } from '@outflank/rules';
import type { Shelf } from './shelf';

const FULL_DATE = /^\d{4}-\d\d-\d\d$/;

/**
 * What the records of one file are known by, in any format and on any later import: the date, the rules, the moves and
 * which occurrence of those it is. The players count only beside a full date, since archives respell their names.
 * Stored games depend on these keys staying the same in every release.
 */
export class Identities {
  private readonly occurrences = new Map<number, number>();

  constructor(
    private readonly catalogue: Catalogue,
    private readonly shelf: Shelf,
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
      .update(canonicalJson([playedOn, seated, ...this.playOf(record)]))
      .digest();
    // Six bytes fit a number. Two games that shared them would still differ in the rest of the digest.
    const short = digest.readUIntBE(0, 6);
    const occurrence = (this.occurrences.get(short) ?? 0) + 1;
    this.occurrences.set(short, occurrence);
    return `${digest.toString('base64url', 0, 18)}/${occurrence}`;
  }

  /** The game type, the parameters of its rules, any start that they do not tell, and the moves without passes. */
  private playOf(record: GameRecord): [string | undefined, object, object | null, string] {
    if (record.kind === 'events') {
      const { gameType, rules } = record.rules;
      return [gameType, rules, untoldStart(record), this.movesIn(record).join()];
    }
    const base = this.shelf.revisionsOf(record.variant).at(-1)?.resolved;
    const moves = record.moves.filter((move) => move !== PASS);
    return [base?.gameType, { ...base?.rules, ...record.rules }, null, moves.join()];
  }

  private movesIn({ rules, commands }: EventsRecord): string[] {
    const gameType = this.catalogue.gameType(rules.gameType);
    return commands.flatMap(({ type, events: [first] }) => (type === 'Play' && first && gameType?.moveOf(first)) || []);
  }
}

function untoldStart({ commands }: EventsRecord): object | null {
  const events = commands.flatMap((command) => command.events);
  const started = findEvent(events, 'GameStarted');
  if (!started) return null;
  const isUntold = seedIn([started]) !== 0 || findEvent(events, 'GameCreated')?.data.resumes !== undefined;
  return isUntold ? [started.data.position, started.data.next] : null;
}
