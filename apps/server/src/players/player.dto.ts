import { ApiProperty } from '@nestjs/swagger';
import { PLAYER_KINDS, type OwnPlayer, type PlayerAccount, type PlayerKind, type PlayerPage } from '@outflank/accounts';
import { isId, MAX_NAME_LENGTH, type Player, type PlayerWithToken } from '@outflank/identity';
import { BooleanField, ChoiceListField, Field, IntegerField, NameField, TextField } from '../http';

const ENGINE = { type: Boolean, required: false, description: 'True for a program, and otherwise absent.' };

export class RegisterPlayerDto {
  @NameField({ description: 'Need not be unique.', example: 'Ada' })
  name!: string;

  @BooleanField({ optional: true, description: 'Marks the player as a program, for good.' })
  engine?: boolean;
}

export class RenamePlayerDto {
  @NameField({ description: 'Need not be unique.', example: 'Ada' })
  name!: string;
}

export class SearchPlayersDto {
  @TextField({ optional: true, minLength: 0, maxLength: MAX_NAME_LENGTH, description: 'Part of a name, in any case.' })
  name?: string;

  @TextField({
    optional: true,
    minLength: 0,
    maxLength: MAX_NAME_LENGTH,
    description: 'Part of a name or a username, in any case; or an id, or at least its last six digits.',
  })
  search?: string;

  @ChoiceListField(PLAYER_KINDS, { optional: true })
  kind?: PlayerKind[];

  @BooleanField({ optional: true })
  suspended?: boolean;

  @Field(
    { expected: 'the "next" of an earlier page', accepts: isId, schema: { type: 'string' } },
    { optional: true, description: 'The `next` of the page before.' },
  )
  after?: string;

  @IntegerField({ optional: true, min: 1, max: 1000, description: '100 unless given.' })
  limit: number = 100;
}

export class PlayerDto implements Player {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: String, nullable: true, description: 'Null once the player is erased.' })
  name!: string | null;

  @ApiProperty(ENGINE)
  engine?: true;
}

export class OwnPlayerDto extends PlayerDto implements OwnPlayer {
  @ApiProperty({ type: String, nullable: true, description: 'Null for a guest. Only its owner and the admins see it.' })
  username!: string | null;
}

export class PlayerAccountDto extends OwnPlayerDto implements PlayerAccount {
  @ApiProperty({ type: String, enum: PLAYER_KINDS })
  kind!: PlayerKind;

  @ApiProperty()
  suspended!: boolean;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;
}

export class PlayerWithTokenDto implements PlayerWithToken {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty()
  name!: string;

  @ApiProperty(ENGINE)
  engine?: true;

  @ApiProperty({ description: 'Shown only this once.' })
  token!: string;
}

export class PlayerPageDto implements PlayerPage {
  @ApiProperty({ type: [PlayerAccountDto] })
  players!: PlayerAccountDto[];

  @ApiProperty({ type: String, nullable: true, description: 'Pass it as `after`. Null on the last page.' })
  next!: string | null;
}
