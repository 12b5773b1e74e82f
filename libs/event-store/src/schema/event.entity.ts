import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';

const readOnly = { insert: false, update: false };

/** For ordinary queries only: rows are written by `append_events` and nothing else. */
@Entity('events')
@Unique('events_stream_version', ['stream', 'version'])
@Index('events_key_hash', ['keyHash'], { unique: true, where: 'key_hash IS NOT NULL' })
export class EventEntity {
  @PrimaryColumn('bigint', { primaryKeyConstraintName: 'events_pkey' })
  sequence!: string;

  @Column({ ...readOnly, type: 'timestamptz' })
  at!: Date;

  @Column({ ...readOnly, type: 'bigint', nullable: true })
  fingerprint!: string | null;

  @Column({ ...readOnly, type: 'integer' })
  version!: number;

  @Column({ ...readOnly, type: 'smallint', name: 'schema_version' })
  schemaVersion!: number;

  @Column({ ...readOnly, type: 'boolean', name: 'ends_command' })
  endsCommand!: boolean;

  @Column({ ...readOnly, type: 'uuid', nullable: true })
  actor!: string | null;

  @Column({ ...readOnly, type: 'uuid', name: 'key_hash', nullable: true })
  keyHash!: string | null;

  @Column({ ...readOnly, type: 'text', collation: 'C' })
  stream!: string;

  @Column({ ...readOnly, type: 'text' })
  type!: string;

  @Column({ ...readOnly, type: 'text' })
  command!: string;

  @Column({ ...readOnly, type: 'jsonb' })
  data!: Record<string, unknown>;
}
