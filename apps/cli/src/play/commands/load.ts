import { resultAsStored } from '@outflank/client';
import {
  formatsOf,
  playRecord,
  readGames,
  type Entry,
  type MovesRecord,
  type PlayRecordResult,
} from '@outflank/records';
import { COLOURS } from '@outflank/reversi';
import { builtInVariants, type Variant, type WrittenRules } from '@outflank/rules';
import { chooseGame, placeOf, offlinePlayOptions } from '../../game-entries';
import { fileOnDisk } from '../../game-files';
import { readSide } from '../game-types';
import type { Session } from '../session';
import { MemoryGame } from '../games/memory-game';
import { reopened } from '../games/reopen';
import type { ParsedArgs } from '../words';
import type { PlayCommand } from './command';
import { pathOf, savedFiles } from './save';
import { completeSetUp, findVariant, rulesOf, SET_UP_FLAGS } from './set-up';

type GameEntry = Entry & { kind: 'game' };

/** Modules that set up the start. A file's own start replaces them. */
const START_MODULES = [
  ...[
    'board-size',
    'holes',
    'handicap',
    'starting-discs',
    'parallel-start',
    'free-opening',
    'random-start',
    'opening-list',
  ],
  'start-position',
];
/** These formats usually hold games saved at the prompt, so they load under `standard`, as `new` does. */
const STANDARD_VARIANT_FORMATS = ['save', 'position', 'transcript'];

export const load: PlayCommand = {
  name: 'load',
  usage: 'FILE',
  summary: 'Goes on from a game in a file, in memory.',
  details: [
    'The format is found from the content. Against a bot, you have the side that is to move.',
    'A game that was cut short, as by a resignation, goes on from its last move.',
  ],
  words: [1, Infinity],
  flags: { ...SET_UP_FLAGS, game: { value: 'N', about: 'which game, in a file of several' } },
  complete: (session, before) => (before.length === 0 ? savedFiles(session) : completeSetUp(session, before)),

  async run(session, args) {
    const { screen, catalogue } = session.context;
    const path = pathOf(session, args.words.join(' '));
    const failure = (message: string, at = {}): Error =>
      new Error(`Cannot load ${[path, ...placeOf(at)].join(', ')}. ${message}`);

    const entries = chooseGame(readGames(fileOnDisk(path), formatsOf(catalogue)), gameNumber(args));
    if (typeof entries === 'string') throw failure(entries);
    const entry = entries.find((each) => each.kind === 'game');
    const problems = entries.filter((each) => 'message' in each);
    const fault = problems.find(({ kind }) => kind !== 'warning');
    if (!entry) throw failure(fault?.message ?? 'The file holds no games.', fault);

    const outcome = await play(session, args, entry);
    if (!outcome.ok) throw failure(outcome.message, { ...entry, ply: outcome.ply });
    if (outcome.played.game.position === null) throw failure('The game never started, so it has no position.');
    const { commands, turn, removedResult } = reopened(outcome.played, catalogue, Date.now());
    const bot = args.flag('bot');
    const against = bot === undefined || turn === null ? null : { seat: turn, bot };
    const { rules, players, playedOn } = outcome.played;
    const game = new MemoryGame(catalogue, { rules, commands, against, heading: { players, playedOn } });

    for (const { message } of problems) screen.warn(message);
    if (outcome.warning !== null) screen.warn(outcome.warning);
    if (removedResult)
      screen.info(
        `The file ends here with the result: ${resultAsStored(removedResult)}. You can replay it, or play on.`,
      );
    session.open(game);
    if (entry.format === 'position' && turn !== null && args.flag('first') === undefined)
      screen.info('The file does not say who is to move. For another side, add --first SIDE.');
  },
};

function gameNumber(args: ParsedArgs): number | undefined {
  const text = args.flag('game');
  if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new Error('--game takes a whole number from 1.');
  return text === undefined ? undefined : Number(text);
}

async function play(session: Session, args: ParsedArgs, { record, format }: GameEntry): Promise<PlayRecordResult> {
  const { catalogue } = session.context;
  const builtIn = builtInVariants(catalogue);
  if (record.kind === 'events') {
    const flag = Object.keys(SET_UP_FLAGS).find((name) => name !== 'bot' && args.flag(name) !== undefined);
    if (flag !== undefined) return { ok: false, ply: null, message: `It holds its own rules, so leave out --${flag}.` };
    return playRecord(record, offlinePlayOptions(catalogue, [...builtIn.values()], format));
  }
  const variant = await findVariant(
    session,
    args.flag('variant') ?? (STANDARD_VARIANT_FORMATS.includes(format) ? 'standard' : record.variant),
  );
  const gameType = builtIn.get(record.variant)?.resolved.gameType;
  if (variant.resolved.gameType !== gameType)
    return {
      ok: false,
      ply: null,
      message: `It holds a game of ${gameType ?? ''}, and that variant is of another game.`,
    };

  const context = { ...offlinePlayOptions(catalogue, [], format), revisionsOf: () => [variant] };
  const [usual, ...others] = possibleRules(record, format, variant, args);
  let best = playRecord({ ...record, rules: usual }, context);
  for (const rules of others) {
    if (best.ok) break;
    const outcome = playRecord({ ...record, rules }, context);
    if (outcome.ok || (outcome.ply ?? 0) > (best.ply ?? 0)) best = outcome;
  }
  return best;
}

/** The overrides under which a record may have been played, given the flags, with the likeliest first. */
function possibleRules(
  record: MovesRecord,
  format: string,
  variant: Variant,
  args: ParsedArgs,
): [WrittenRules, ...WrittenRules[]] {
  const first = args.flag('first');
  const starter = (seat: string) => ({ 'starting-player': { seat } });
  const given = { ...(first !== undefined && starter(readSide(first, variant.resolved.gameType))), ...rulesOf(args) };
  if (format !== 'transcript') {
    const replaced = [...START_MODULES, ...(format === 'position' ? [] : ['starting-player'])];
    const dropped = replaced.filter((id) => id in variant.resolved.rules).map((id) => [id, null] as const);
    return [{ ...Object.fromEntries(dropped), ...record.rules, ...given }];
  }
  // A transcript's start is a guess from its opening, which holds only under the usual rules.
  const isUsual = ['variant', 'size', 'rule'].every((flag) => args.flag(flag) === undefined);
  if (isUsual) return [{ ...record.rules, ...given }];
  return [given, ...COLOURS.map((seat) => ({ ...starter(seat), ...given }))];
}
