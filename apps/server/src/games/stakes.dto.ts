import { ApiProperty } from '@nestjs/swagger';

export class TournamentRoundDto {
  @ApiProperty({ format: 'uuid', description: "The tournament's id." })
  id!: string;

  @ApiProperty({ type: 'integer', description: 'Counted from 1.' })
  round!: number;
}

export const RATED = { type: Boolean, description: "Whether its result changes its players' ratings." };

export const TOURNAMENT = {
  type: TournamentRoundDto,
  nullable: true,
  description: 'The tournament on this server that it is part of.',
};
