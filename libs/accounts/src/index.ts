export { AccountsModule } from './accounts.module';
export { Logins } from './logins/logins';
export { accountsSchema } from './schema';
