import { ApiProperty } from '@nestjs/swagger';
import type { BoardCell, BoardData, BoardMove, BoardPiece } from '@outflank/rules';

export class BoardPieceDto implements BoardPiece {
  @ApiProperty({ type: String, nullable: true, description: 'Null for a piece that nobody owns.' })
  seat!: string | null;

  @ApiProperty({ required: false, description: "Such as `king`. Absent for a seat's plain piece." })
  kind?: string;

  @ApiProperty({ required: false, description: 'One or two characters to draw on it.' })
  symbol?: string;
}

export class BoardCellDto implements BoardCell {
  @ApiProperty({ description: 'Such as `f5`.' })
  name!: string;

  @ApiProperty({ type: 'integer', description: 'From 0, at the top.' })
  row!: number;

  @ApiProperty({ type: 'integer', description: 'From 0, at the left.' })
  column!: number;

  @ApiProperty({ type: BoardPieceDto, required: false })
  piece?: BoardPieceDto;

  @ApiProperty({ type: 'integer', required: false, description: 'A height or a count. Absent where it is 0.' })
  level?: number;

  @ApiProperty({ required: false, description: 'The seat whose colour the cell itself has, as on an edge in Hex.' })
  tint?: string;
}

export class BoardMoveDto implements BoardMove {
  @ApiProperty({ description: 'As Play takes it.' })
  move!: string;

  @ApiProperty({
    type: 'array',
    items: { type: 'array', items: { type: 'string' } },
    description:
      'Each way to make it: the cells to pick, in order. The first way is the one to mark. With none, it is a button.',
  })
  picks!: string[][];
}

export class BoardDto implements BoardData {
  @ApiProperty({
    enum: ['squares', 'hexagons'],
    description: 'Among hexagons, each row lies half a cell to the right of the one above.',
  })
  tiles!: BoardData['tiles'];

  @ApiProperty({ type: 'integer' })
  rows!: number;

  @ApiProperty({ type: 'integer' })
  columns!: number;

  @ApiProperty({ enum: ['top', 'bottom'], description: 'Where row 1 is.' })
  rowOne!: BoardData['rowOne'];

  @ApiProperty({ type: [BoardCellDto], description: 'In reading order. A place that is not among them is a hole.' })
  cells!: BoardCellDto[];

  @ApiProperty({ type: [BoardMoveDto], nullable: true, description: 'Null where the rules are not loaded.' })
  moves!: BoardMoveDto[] | null;
}
