import { Global, Module } from '@nestjs/common';
import { Logins } from './logins/logins';
import { SetLoginHandler } from './logins/set-login';
import { Guesses } from './passwords/guesses';
import { PasswordQueue } from './passwords/password-queue';
import { AccountErasure } from './players/account-erasure';
import { GetOwnPlayerHandler } from './players/get-own-player';
import { SearchPlayersHandler } from './players/search-players';
import { CheckResetLinkHandler } from './resets/check-reset-link';
import { CreateResetLinkHandler } from './resets/create-reset-link';
import { ResetLinks } from './resets/reset-links';
import { ResetLoginHandler } from './resets/reset-login';
import { EndSessionsHandler } from './sessions/end-sessions';
import { ListSessionsHandler } from './sessions/list-sessions';
import { SignInHandler } from './sessions/sign-in';

const handlers = [
  GetOwnPlayerHandler,
  SearchPlayersHandler,
  SetLoginHandler,
  SignInHandler,
  ListSessionsHandler,
  EndSessionsHandler,
  CreateResetLinkHandler,
  CheckResetLinkHandler,
  ResetLoginHandler,
];

@Global()
@Module({
  providers: [Logins, Guesses, PasswordQueue, ResetLinks, AccountErasure, ...handlers],
  exports: [Logins, AccountErasure],
})
export class AccountsModule {}
