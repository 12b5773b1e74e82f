import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

// A new object each time, because TypeORM writes the column's type into its options.
const readOnly = (): { insert: false; update: false } => ({ insert: false, update: false });

/** For ordinary queries only: rows are written by `append_events` and nothing else. */
@Entity('events')
@Unique('events_stream_version', ['stream', 'version'])
@Index('events_key_hash', ['keyHash'], { unique: true, where: 'key_hash IS NOT NULL' })
export class EventEntity {
  @PrimaryColumn('bigint', { primaryKeyConstraintName: 'events_pkey' })
  sequence!: string;

  @Column('timestamptz', readOnly())
  at!: Date;

  @Column('bigint', { ...readOnly(), nullable: true })
  fingerprint!: string | null;

  @Column('integer', readOnly())
  version!: number;

  @Column('smallint', { ...readOnly(), name: 'schema_version' })
  schemaVersion!: number;

  @Column('boolean', { ...readOnly(), name: 'ends_command' })
  endsCommand!: boolean;

  @Column('uuid', { ...readOnly(), nullable: true })
  actor!: string | null;

  @Column('uuid', { ...readOnly(), name: 'key_hash', nullable: true })
  keyHash!: string | null;

  @Column('text', { ...readOnly(), collation: 'C' })
  stream!: string;

  @Column('text', readOnly())
  type!: string;

  @Column('text', readOnly())
  command!: string;

  @Column('jsonb', readOnly())
  data!: Record<string, unknown>;
}
