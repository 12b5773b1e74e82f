import { quote, suggest } from '@outflank/rules';
import type { Line } from '../screen';
import type { Session } from '../session';
import { type PlayCommand, usageOf } from './command';
import { draw } from './draw';
import { join, leave, resume, watch } from './join';
import { load } from './load';
import { claim, hint, pass, play, resign, undo } from './moves';
import { newGame } from './new';
import { replay } from './replay';
import { rules } from './rules';
import { save } from './save';
import { debug, history, listGames, refresh, show, target } from './show';

const help: PlayCommand = {
  name: 'help',
  alias: 'h',
  usage: '[command]',
  summary: 'Lists the commands, or explains one.',
  words: [0, 1],
  complete: (session) => commandsOf(session).map(({ name }) => name),
  run(session, { words: [word] }) {
    session.screen.print(word === undefined ? overview(commandsOf(session)) : pageOf(requireCommand(session, word)));
  },
};

const exit: PlayCommand = {
  name: 'exit',
  alias: 'quit',
  summary: 'Leaves. `join` returns to a named game, and `resume` to one in memory.',
  run(session) {
    session.isFinished = true;
  },
};

const COMMANDS: readonly PlayCommand[] = [
  ...[newGame, join, watch, play, pass, undo, resign, draw, claim, show, refresh, target, hint, rules],
  ...[history, replay, save, load, resume, leave, help, exit, debug, listGames],
];

export const commandsOf = ({ context }: Session): PlayCommand[] =>
  COMMANDS.filter(({ isDebug }) => !isDebug || context.flags.debug);

export const findCommand = (word: string): PlayCommand | undefined =>
  COMMANDS.find(({ name, alias }) => [name, alias].includes(word.toLowerCase()));

export function requireCommand(session: Session, word: string): PlayCommand {
  const [command, available] = [findCommand(word), commandsOf(session)];
  if (command && available.includes(command)) return command;
  if (command) throw new Error(`${command.name} needs the client to be started as: outflank play --debug`);
  const names = available.map(({ name }) => name);
  throw new Error(`There is no command ${quote(word)}${suggest(word, names)}`);
}

function overview(commands: readonly PlayCommand[]): Line[] {
  const width = Math.max(...commands.map((command) => usageOf(command).length));
  return commands.map((command) => [
    { text: usageOf(command).padEnd(width + 2), role: 'usage' },
    { text: (command.alias ?? '').padEnd(6), role: 'alias' },
    { text: command.summary, role: 'description' },
  ]);
}

function pageOf(command: PlayCommand): Line[] {
  const { alias, summary, details = [], flags = {} } = command;
  const forms = Object.entries(flags).map(([name, { value = '', about }]) => ({ form: `--${name} ${value}`, about }));
  const width = Math.max(...forms.map(({ form }) => form.length));
  return [
    [
      { text: usageOf(command), role: 'usage' },
      { text: alias ? `  (or ${alias})` : '', role: 'alias' },
    ],
    ...[summary, ...details].map((text): Line => [{ text: `  ${text}`, role: 'description' }]),
    ...forms.map(({ form, about }): Line => [
      { text: `  ${form.padEnd(width + 2)}`, role: 'usage' },
      { text: about, role: 'description' },
    ]),
  ];
}
