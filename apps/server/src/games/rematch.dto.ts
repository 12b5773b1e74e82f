import { ApiProperty } from '@nestjs/swagger';
import { GameStateDto } from './state.dto';

export class RematchRefusalDto {
  @ApiProperty({ example: 'variant-retired' })
  code!: string;

  @ApiProperty()
  detail!: string;
}

export class RematchDto {
  @ApiProperty({
    type: GameStateDto,
    nullable: true,
    description: 'The rematch, whose `seats` show who has accepted. Null if none is on offer or has started.',
  })
  state!: GameStateDto | null;

  @ApiProperty({
    type: RematchRefusalDto,
    nullable: true,
    description: 'With no rematch: the error that you would get if you offered one.',
  })
  refusal!: RematchRefusalDto | null;
}
