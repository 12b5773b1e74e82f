import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('game_labels')
export class GameLabelEntity {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'game_labels_pkey' })
  gameId!: string;

  @Index('game_labels_name_idx')
  @Column('text')
  name!: string;

  /** A player's id or a key's. */
  @Index('game_labels_created_by_idx')
  @Column('uuid', { name: 'created_by' })
  createdBy!: string;
}
