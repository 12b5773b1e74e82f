import { Column, Entity, PrimaryColumn } from 'typeorm';

const asNumber = { from: (text: string) => Number(text), to: (sequence: number) => sequence };

/** How far a projection has read. Whoever holds this row's lock runs the projection. */
@Entity('projection_checkpoints')
export class Checkpoint {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'projection_checkpoints_pkey' })
  name!: string;

  @Column('bigint', { transformer: asNumber })
  sequence!: number;
}
