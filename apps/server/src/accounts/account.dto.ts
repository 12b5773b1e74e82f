import { ApiProperty } from '@nestjs/swagger';
import { MAX_PASSWORD_LENGTH, MAX_USERNAME_LENGTH, MIN_PASSWORD_LENGTH } from '@outflank/accounts';
import type { CheckedResetLink, IssuedResetLink, SignedIn } from '@outflank/accounts';
import type { Session } from '@outflank/identity';
import { Field, TextField, type FieldOptions } from '../http';
import { OwnPlayerDto } from '../players/player.dto';

/** The library checks a new one's length, once it has trimmed or normalised it. */
function NewTextField(minLength: number, maxLength: number, options: FieldOptions): PropertyDecorator {
  const expected = `text of ${minLength} to ${maxLength} characters`;
  const schema = { type: 'string', minLength, maxLength } as const;
  return Field({ expected, accepts: (value) => typeof value === 'string', schema }, options);
}

const NewUsernameField = (options: FieldOptions): PropertyDecorator => NewTextField(1, MAX_USERNAME_LENGTH, options);
const NewPasswordField = (): PropertyDecorator =>
  NewTextField(MIN_PASSWORD_LENGTH, MAX_PASSWORD_LENGTH, { description: 'Any characters.' });

/** Roomier than the limits on new ones, since another Unicode form of the same text may be longer. */
const TYPED = { minLength: 0, maxLength: 4 * MAX_PASSWORD_LENGTH };

export class SetLoginDto {
  @NewUsernameField({ description: 'Unique in any letter case. Only you and the admins see it.' })
  username!: string;

  @NewPasswordField()
  password!: string;

  @TextField({ ...TYPED, optional: true, description: 'Needed if you have a login already.' })
  currentPassword?: string;
}

export class SignInDto {
  @TextField(TYPED)
  username!: string;

  @TextField(TYPED)
  password!: string;
}

export class ResetTokenDto {
  @TextField({ description: 'What follows the # in the link.' })
  token!: string;
}

export class ResetLoginDto extends ResetTokenDto {
  @NewPasswordField()
  password!: string;

  @NewUsernameField({ optional: true, description: 'Needed for a guest. Others keep theirs unless it is given.' })
  username?: string;
}

export class SignedInDto implements SignedIn {
  @ApiProperty({ description: 'Shown only this once.' })
  token!: string;

  @ApiProperty({ type: OwnPlayerDto })
  player!: OwnPlayerDto;
}

export class SessionDto implements Session {
  @ApiProperty({ format: 'uuid' })
  id!: string;

  @ApiProperty({ format: 'date-time' })
  createdAt!: string;

  @ApiProperty({ type: String, nullable: true, example: 'Firefox on Android', description: 'Null if not known.' })
  device!: string | null;

  @ApiProperty({ description: 'Whether it is the token that asked.' })
  current!: boolean;
}

export class SessionListDto {
  @ApiProperty({ type: [SessionDto], description: 'Newest first.' })
  sessions!: SessionDto[];
}

export class IssuedResetLinkDto implements IssuedResetLink {
  @ApiProperty({ description: 'Shown only this once.' })
  token!: string;

  @ApiProperty({ description: "`/reset#TOKEN`. Put the server's public address before it." })
  path!: string;

  @ApiProperty({ format: 'date-time' })
  expiresAt!: string;
}

export class CheckedResetLinkDto implements CheckedResetLink {
  @ApiProperty({ type: OwnPlayerDto })
  player!: OwnPlayerDto;

  @ApiProperty({ format: 'date-time' })
  expiresAt!: string;
}
