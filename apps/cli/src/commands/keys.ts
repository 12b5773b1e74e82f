import { brokenNameRule, KEY_ROLES, type KeyRole, Keys } from '@outflank/identity';
import { type Command, Option } from 'commander';
import { UsageError } from '../failure';
import { adminTokenFile, readAdminToken } from '../settings/admin-token';
import { readSettings } from '../settings/settings';
import { print, printJson, printTable, warn } from '../terminal';
import { addDatabaseFlags, type DatabaseFlags, requireData, withDatabase } from '../with-database';

interface KeysFlags extends DatabaseFlags {
  readonly json?: true;
}

export function define(command: Command): void {
  const subcommand = (usage: string, summary: string): Command =>
    addDatabaseFlags(command.command(usage).description(summary)).option('--json', 'print the result as JSON');

  subcommand('list', 'list the keys that work').action(list);
  subcommand('create', 'make a key, and print its token once')
    .addOption(new Option('--role <role>', 'what the key may do').choices(KEY_ROLES).makeOptionMandatory())
    .requiredOption('--name <name>', 'who or what the key is for')
    .action(create);
  subcommand('revoke <id>', 'stop a key from working, on every node within 5 s').action(revoke);
  subcommand('admin-token', 'print the admin token kept in the data directory').action(adminToken);
}

async function list(flags: KeysFlags): Promise<void> {
  requireData(flags);
  const keys = await withDatabase(flags, (database) => new Keys(database).list());
  if (flags.json) printJson({ keys });
  else if (keys.length === 0) warn('There are no keys. Make one with: outflank keys create --role analyst --name NAME');
  else
    printTable([['ID', 'ROLE', 'CREATED', 'NAME'], ...keys.map((key) => [key.id, key.role, key.createdAt, key.name])]);
}

async function create({ role, name, ...flags }: KeysFlags & { role: KeyRole; name: string }): Promise<void> {
  const rule = brokenNameRule(name);
  if (rule !== null) throw new UsageError(`--name must be ${rule}.`);
  // Printed before the database is released: were that to fail, the token would be lost.
  await withDatabase(flags, async (database) => {
    const key = await new Keys(database).create({ role, name });
    if (flags.json) printJson(key);
    else {
      warn(`Made the ${role} key ${key.id}. Its token is shown this once:`);
      print(key.token);
    }
  });
}

async function revoke(id: string, flags: KeysFlags): Promise<void> {
  requireData(flags);
  await withDatabase(flags, (database) => new Keys(database).revoke(id));
  if (flags.json) printJson({ id, revoked: true });
  else print(`Revoked the key ${id}.`);
}

function adminToken(flags: KeysFlags): void {
  const settings = readSettings(flags);
  if (settings.adminToken !== undefined) {
    throw new Error('The admin token is the value of OUTFLANK_ADMIN_TOKEN, which is never printed.');
  }
  const token = readAdminToken(settings.dataDir);
  if (token === undefined) {
    throw new Error(
      `There is no ${adminTokenFile(settings.dataDir)} yet. "outflank serve" makes it at its first start.`,
    );
  }
  if (flags.json) printJson({ token });
  else print(token);
}
