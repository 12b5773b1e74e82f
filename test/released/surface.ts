import { NestFactory } from '@nestjs/core';
import type { Database } from '@outflank/database';
import { Command } from 'commander';
import { commands } from '../../apps/cli/src/commands';
import { readServeSettings } from '../../apps/cli/src/settings/serve-settings';
import { readRemote, readSettings } from '../../apps/cli/src/settings/settings';
import { AppModule } from '../../apps/server/src/app.module';
import { createCatalogue } from '@outflank/catalogue';
import { createAdapter } from '../../apps/server/src/http/adapter';
import { describeApi } from '../../apps/server/src/http/openapi';
import { exportedNames } from '../../scripts/exported-names';

/** What a program can lean on besides HTTP: each thing by its name, with its type or kind. */
export interface Surface {
  /** By view, in their order. */
  columns: Record<string, string[]>;
  /** By command. `accepts` lists the ways to call it, and `needs` what no call may leave out. */
  commands: Record<string, { accepts: string[]; needs: string[] }>;
  settings: string[];
  /** By entry point. */
  exports: Record<string, string[]>;
}

export async function currentSurface(database: Database): Promise<Surface> {
  return {
    columns: await analyticsColumns(database),
    commands: await commandLine(),
    settings: settings(),
    exports: exportedNames(),
  };
}

export async function currentOpenApi() {
  const catalogue = createCatalogue();
  const module = AppModule.for({ catalogue, database: {} } as never);
  const app = await NestFactory.create(module, createAdapter(), { preview: true, logger: false, abortOnError: false });
  return JSON.parse(JSON.stringify(describeApi(app, catalogue)));
}

async function analyticsColumns({ pool }: Database): Promise<Surface['columns']> {
  const { rows } = await pool.query(`
    SELECT relname, array_agg(attname || ' ' || format_type(atttypid, atttypmod) ORDER BY attnum) AS columns
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid AND attnum > 0
    WHERE relnamespace = 'analytics'::regnamespace GROUP BY relname ORDER BY relname`);
  return Object.fromEntries(rows.map(({ relname, columns }) => [relname, columns]));
}

async function commandLine(): Promise<Surface['commands']> {
  const program = new Command();
  // Not through each entry's `load`, which names the built file.
  for (const { name } of commands) {
    const folder = ['analyze', 'engine', 'solve'].includes(name) ? 'commands/reversi' : 'commands';
    (await import(`../../apps/cli/src/${folder}/${name}`)).define(program.command(name));
  }
  const within = (parent: Command, path: string[]) =>
    parent.commands.flatMap((command) => {
      const names = [...path, command.name()];
      return [[names.join(' '), usageOf(command)], ...within(command, names)];
    });
  return Object.fromEntries(within(program, []));
}

/** Arguments go by their place, since a caller never writes their names. */
function usageOf({ options, registeredArguments }: Command) {
  const inputs = [
    ...registeredArguments.map(({ required, ...rest }, index) => ({
      ...rest,
      name: `argument ${index + 1}`,
      isNeeded: required,
    })),
    ...options.flatMap((option) =>
      [option.long, option.short].filter(Boolean).map((flag) => ({
        ...option,
        name: option.required || option.optional ? `${flag} VALUE` : flag,
        isNeeded: option.mandatory,
      })),
    ),
  ];
  const accepts = inputs.flatMap(({ name, variadic, argChoices, defaultValue }) => [
    ...(argChoices?.map((choice) => `${name} = ${choice}`) ?? [name]),
    ...(variadic ? [`${name}, repeated`] : []),
    ...(defaultValue === undefined ? [] : [`${name}, by default ${JSON.stringify(defaultValue)}`]),
  ]);
  return { accepts, needs: inputs.filter(({ isNeeded }) => isNeeded).map(({ name }) => name) };
}

/** The variables that the readers of settings ask an environment for. */
function settings(): string[] {
  const asked = new Set<string>();
  const env = new Proxy({}, { get: (_target, name) => void asked.add(String(name)) });
  // With a data folder given, none of the system's own variables is looked at.
  readSettings({ dataDir: __dirname }, env, __dirname);
  readRemote({}, env, __dirname);
  readServeSettings(env, __dirname);
  return [...asked].sort();
}
