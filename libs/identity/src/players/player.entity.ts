import { Column, Entity, PrimaryColumn } from 'typeorm';

/** An erased player keeps their row, so that the id stays known and an import cannot bring the name back. */
@Entity('players')
export class PlayerEntity {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'players_pkey' })
  id!: string;

  /** Null once erased. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('boolean', { default: false })
  engine!: boolean;

  @Column('boolean', { default: false })
  suspended!: boolean;

  @Column('timestamptz', { name: 'created_at', default: () => 'now()' })
  createdAt!: Date;
}
