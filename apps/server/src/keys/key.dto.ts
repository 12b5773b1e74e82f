import { ApiProperty } from '@nestjs/swagger';
import { KEY_ROLES, type IssuedKey, type Key, type KeyRole } from '@outflank/identity';
import { ChoiceField, NameField } from '../http';

export class CreateKeyDto {
  @ChoiceField(KEY_ROLES)
  role!: KeyRole;

  @NameField({ description: 'What the key is for.', example: 'notebook' })
  name!: string;
}

export class KeyDto implements Key {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ type: String, enum: KEY_ROLES })
  role!: KeyRole;

  @ApiProperty()
  name!: string;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;
}

export class IssuedKeyDto extends KeyDto implements IssuedKey {
  @ApiProperty({ description: 'Shown only this once.' })
  token!: string;
}

export class KeyListDto {
  @ApiProperty({ type: [KeyDto] })
  keys!: KeyDto[];
}

export class OwnKeyDto {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ enum: KEY_ROLES })
  role!: KeyRole;
}
