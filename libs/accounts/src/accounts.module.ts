import { Global, Module } from '@nestjs/common';
import { Logins } from './logins/logins';

@Global()
@Module({ providers: [Logins], exports: [Logins] })
export class AccountsModule {}
