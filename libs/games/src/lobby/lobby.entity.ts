import type { Game, ListedSource, Occupant, Result, Seat, Setup } from '@outflank/rules';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What a list shows of a game. It holds no board, so keeping it needs no game type. */
export interface Listing extends Pick<Setup, 'gameType' | 'origin' | 'variant' | 'tags'> {
  /** The keys of the rules that were given for this game alone. */
  readonly overridden: readonly string[];
  /** The `clock` among those rules. */
  readonly timeControl: { readonly initialSeconds: number; readonly incrementSeconds: number } | null;
  readonly source: ListedSource | null;
  readonly status: Game['status'];
  readonly version: number;
  readonly ply: number;
  /** A list, since jsonb would lose the turn order of an object's keys. */
  readonly seats: readonly { readonly seat: Seat; readonly occupant: Occupant | null }[];
  readonly reserved: Readonly<Record<Seat, string>>;
  readonly turn: Seat | null;
  readonly result: Result | null;
  readonly voided: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
}

/** The columns beside `listing` are what lists are filtered by. No index changes with a move. */
@Entity('lobby_games')
@Index('lobby_games_created_idx', ['createdSequence'], { unique: true })
@Index('lobby_games_status_idx', ['status', 'createdSequence'])
@Index('lobby_games_variant_idx', ['variant', 'createdSequence'])
@Index('lobby_games_game_type_idx', ['gameType', 'createdSequence'])
@Index('lobby_games_origin_idx', ['origin', 'createdSequence'])
@Index('lobby_games_reserved_idx', { synchronize: false })
@Index('lobby_games_unlisted_idx', { synchronize: false })
export class LobbyGameEntity {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'lobby_games_pkey' })
  id!: string;

  @Column('bigint', { name: 'created_sequence' })
  createdSequence!: string;

  @Column('text')
  status!: string;

  @Column('text', { nullable: true })
  variant!: string | null;

  @Column('text', { name: 'game_type' })
  gameType!: string;

  @Column('text')
  origin!: string;

  @Column('uuid', { name: 'player_on_turn', nullable: true })
  playerOnTurn!: string | null;

  @Column('jsonb')
  listing!: Listing;

  @Column('boolean', { default: true })
  listed!: boolean;

  /** Null for an import. */
  @Column('uuid', { nullable: true })
  creator!: string | null;

  @Column('uuid', { name: 'reserved_for', array: true, nullable: true })
  reservedFor!: string[] | null;
}

/** A player has a seat in a game. The key keeps each player's games in the order in which they are listed. */
@Entity('lobby_players')
export class LobbyPlayerEntity {
  @PrimaryColumn('uuid', { name: 'player_id', primaryKeyConstraintName: 'lobby_players_pkey' })
  playerId!: string;

  @PrimaryColumn('bigint', { name: 'created_sequence', primaryKeyConstraintName: 'lobby_players_pkey' })
  createdSequence!: string;
}
