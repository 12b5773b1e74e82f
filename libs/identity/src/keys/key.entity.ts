import { Column, Entity, PrimaryColumn, Unique } from 'typeorm';

export const KEY_ROLES = ['admin', 'analyst'] as const;

export type KeyRole = (typeof KEY_ROLES)[number];

/** A revoked key keeps its row, because events name it as their actor. */
@Entity('api_keys')
@Unique('api_keys_token_hash_key', ['tokenHash'])
export class KeyEntity {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'api_keys_pkey' })
  id!: string;

  @Column('text')
  role!: KeyRole;

  @Column('text')
  name!: string;

  /** Null once revoked. */
  @Column('text', { name: 'token_hash', nullable: true })
  tokenHash!: string | null;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}
