import { loadCatalogue } from '@outflank/catalogue';
import { type Command, Option } from 'commander';
import { codeOf, messageOf, reportFailure, UsageError } from '../../../failure';
import { rulesOf } from '../../../play/commands/set-up';
import { defaultConfigDir } from '../../../play/preferences';
import { absolutePath } from '../../../settings/data-dir';
import { readRemote, readSettings } from '../../../settings/settings';
import { abortOnStop } from '../../../stop-signal';
import { print, warn, warnLines } from '../../../terminal';
import { wholeNumber } from '../../../whole-number';
import { DEFAULT_MOVE_SECONDS, Engine, type EngineOptions } from './engine';
import { enginePlayer, PASSWORD_VARIABLE } from './engine-player';
import { EngineFault, EngineProcess } from './engine-process';
import { DEFAULT_DEPTH } from './open-protocol';
import { planGame, planNewGame } from './plan-game';
import { planTournament } from './plan-tournament';
import { PROTOCOLS } from './protocol';
import { openServer, parseLink, UNTIL_ANSWERED } from './server';
import type { Context, Plan } from './session';

interface Flags extends EngineOptions {
  readonly game?: string;
  readonly tournament?: string;
  readonly new?: string;
  readonly seat?: string;
  readonly bot?: string;
  readonly clock?: string;
  readonly rule?: string[];
  readonly rated?: true;
  readonly name?: string;
  readonly username?: string;
  readonly url?: string;
  readonly config?: string;
  readonly verbose?: true;
}

const DAY_SECONDS = 86_400;

export function define(command: Command): void {
  const forNew = (flags: string, about: string) => new Option(flags, about).conflicts(['game', 'tournament']);
  const collect = (rule: string, earlier: string[] = []): string[] => [...earlier, rule];
  command
    .usage('(--game <link> | --new [variant] | --tournament <link>) [options] -- <program> [arguments...]')
    .argument('<program>', "a program that speaks GTP or NBoard's protocol")
    .argument('[arguments...]', 'its own arguments')
    .option('--game <link>', 'take a seat in the game with this link or id')
    .addOption(forNew('--new [variant]', 'create a game, and print its link').preset('standard'))
    .addOption(
      new Option('--tournament <link>', 'enter a tournament, and play every round').conflicts(['game', 'seat']),
    )
    .option('--seat <seat>', 'black or white')
    .addOption(forNew('--bot <bot>', 'with --new: a built-in bot as the opponent, such as mcts'))
    .addOption(forNew('--clock <seconds>', "with --new: each side's time, such as 300+3"))
    .addOption(forNew('--rule <rule>', 'with --new: an option of the variant; it can be repeated').argParser(collect))
    .addOption(forNew('--rated', 'with --new: a rated game, which needs --username').conflicts('bot'))
    .option('--name <name>', "its player's name, instead of the one that the engine gives")
    .option(
      '--username <username>',
      `its own login, made on first use (asks for the password, or ${PASSWORD_VARIABLE})`,
    )
    .addOption(new Option('--protocol <protocol>', 'found out unless given').choices(Object.keys(PROTOCOLS)))
    .option('--depth <plies>', `how deep an NBoard engine searches (default: ${DEFAULT_DEPTH})`, wholeNumber(1, 60))
    .option(
      '--move-seconds <seconds>',
      `how long to wait for an answer (default: ${DEFAULT_MOVE_SECONDS}, or half its clock if that is more)`,
      wholeNumber(1, DAY_SECONDS),
    )
    .option('--url <url>', "the server, if no link names it (OUTFLANK_URL; default: this machine's)")
    .option('--config <folder>', 'where its token is kept')
    .option('--verbose', 'show the dialogue with the engine')
    .action(run);
}

/** What the flags ask for, and the server that a link names. */
function targetOf(flags: Flags): { url?: string; plan: (context: Context) => Promise<Plan> } {
  const { game, tournament, bot, clock, rule = [], rated = false } = flags;
  const seat = flags.seat?.toLowerCase();
  if (game !== undefined) {
    const { id, url } = parseLink(game, 'game');
    return { url, plan: (context) => planGame(context, id, seat) };
  }
  if (tournament !== undefined) {
    const { id, url } = parseLink(tournament, 'tournament');
    return { url, plan: (context) => planTournament(context, id) };
  }
  if (flags.new === undefined) throw new UsageError('Say where to play: --game LINK, --new or --tournament LINK.');
  const rules = rulesOf({ flag: (name) => (name === 'clock' ? clock : undefined), all: () => rule });
  const request = { variant: flags.new, rules, seat: seat ?? 'black', bot, rated };
  return { plan: (context) => planNewGame(context, request) };
}

async function run(program: string, args: string[], flags: Flags): Promise<void> {
  if (program === '') throw new UsageError('Name the program after `--`.');
  const target = targetOf(flags);
  const { plugins, port } = readSettings({});
  const { url } = readRemote({ url: flags.url ?? target.url });
  const catalogue = await loadCatalogue(plugins);
  const configDir = flags.config ? absolutePath(flags.config, process.cwd()) : defaultConfigDir(process.env);

  const stopped = abortOnStop();
  const child = new EngineProcess(program, args, flags.verbose === true);
  stopped.addEventListener('abort', () => child.abandon());
  const signal = AbortSignal.any([stopped, child.failed]);
  let engine: Engine | undefined;
  let plan: Plan | undefined;
  try {
    engine = await Engine.open(child, program, flags);
    const context = { ...openServer(url ?? `http://127.0.0.1:${port}`, signal), engine, catalogue, configDir, signal };
    plan = await target.plan(context);
    const { id, name, token } = await enginePlayer(context, flags.name ?? engine.name, flags.username);
    print(`Playing as ${name ?? engine.name}, the player ${id}.`);
    await plan.play({ ...context, playerId: id, client: context.client.with({ token, retry: UNTIL_ANSWERED }) });
  } catch (error) {
    // Whatever was waiting fails too once a signal is aborted, but says less.
    const fault: unknown = error instanceof EngineFault || !child.failed.aborted ? error : child.failed.reason;
    const cause: unknown = stopped.aborted ? stopped.reason : fault;
    // Its last words on stderr may still be on their way.
    await child.close();
    process.exitCode = reportFailure(explained(cause));
    if (cause instanceof EngineFault) warnLines([...(engine?.describePosition() ?? []), ...child.describeStderr()]);
    const outlook = plan?.ifStopped();
    if (outlook !== undefined || cause instanceof EngineFault) warn(outlook ?? 'It took no seat on this run.');
    return;
  }
  await child.close();
}

function explained(error: unknown): unknown {
  if (error instanceof EngineFault) return new Error(`The engine ${error.message}.`);
  const advice = {
    unreachable: 'Check that the server is running, and the link or --url.',
    'login-required': 'Give the engine one with --username.',
  }[codeOf(error) ?? ''];
  return advice ? new Error(`${messageOf(error)} ${advice}`) : error;
}
