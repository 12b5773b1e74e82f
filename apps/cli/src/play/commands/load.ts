import { resultAsStored } from '@outflank/client';
import { ENCODING_RULE, formatsOf, isEncoding, playRecord, type Entry, type PlayRecordResult } from '@outflank/records';
import { builtInVariants } from '@outflank/rules';
import { withUnpacked } from '@outflank/unpack';
import { ENCODING_ABOUT } from '../../encoding-flag';
import { chooseGame, entriesIn, placeOf, offlinePlayOptions, type Place } from '../../game-entries';
import { fileOnDisk } from '../../game-files';
import { readSide, uiOf } from '../game-types';
import type { Session } from '../session';
import { MemoryGame } from '../games/memory-game';
import { reopened } from '../games/reopen';
import type { ParsedArgs } from '../words';
import type { PlayCommand } from './command';
import { pathOf, savedFiles } from './save';
import { botsBySeat } from './seat-bots';
import { completeSetUp, findVariant, rulesOf, SET_UP_FLAGS } from './set-up';

type GameEntry = Entry & { kind: 'game' };

export const load: PlayCommand = {
  name: 'load',
  usage: 'FILE',
  summary: 'Goes on from a game in a file, in memory.',
  details: [
    'The format is found from the content. Against a bot, you have the side that is to move.',
    'A game that was cut short, as by a resignation, goes on from its last move.',
  ],
  words: [1, Infinity],
  flags: {
    ...SET_UP_FLAGS,
    game: { value: 'N', about: 'which game, in a file of several' },
    encoding: { value: 'NAME', about: ENCODING_ABOUT },
  },
  complete: (session, before) => (before.length === 0 ? savedFiles(session) : completeSetUp(session, before)),

  async run(session, args) {
    const { screen, catalogue } = session.context;
    const path = pathOf(session, args.words.join(' '));
    const failure = (message: string, at: Place & { file?: string } = {}): Error =>
      new Error(`Cannot load ${[at.file ?? path, ...placeOf(at)].join(', ')}. ${message}`);

    const [number, encoding] = [gameNumber(args), args.flag('encoding')];
    if (encoding !== undefined && !isEncoding(encoding)) throw new Error(`--encoding takes ${ENCODING_RULE}.`);
    const entries = await withUnpacked(fileOnDisk(path), (files) =>
      chooseGame(entriesIn(files, formatsOf(catalogue), encoding), number),
    );
    if (typeof entries === 'string') throw failure(entries);
    const entry = entries.find((each) => each.kind === 'game');
    const problems = entries.filter((each) => 'message' in each);
    const fault = problems.find(({ kind }) => kind !== 'warning');
    if (!entry) throw failure(fault?.message ?? 'The file holds no games.', fault);

    const outcome = await play(session, args, entry);
    if (!outcome.ok) throw failure(outcome.message, { ...entry, ply: outcome.ply });
    if (outcome.played.game.position === null) throw failure('The game never started, so it has no position.');
    const { commands, turn, removedResult } = reopened(outcome.played, catalogue, Date.now());
    const { gameType, seats } = outcome.played.game.setup;
    const bots = turn === null ? {} : botsBySeat(args, gameType, seats, turn);
    if (Object.keys(bots).length === seats.length)
      throw new Error('Bots would have every side. Leave one for yourself.');
    const { rules, players, playedOn } = outcome.played;
    const game = new MemoryGame(catalogue, { rules, commands, bots, heading: { players, playedOn } });

    for (const { file, message } of problems) screen.warn(file === path ? message : `${file}: ${message}`);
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
  const gameType = builtIn.get(record.variant)?.resolved.gameType ?? '';
  const { files, pieces } = uiOf(gameType);
  const variant = await findVariant(session, args.flag('variant') ?? files?.variantFor(format) ?? record.variant);
  if (variant.resolved.gameType !== gameType)
    return {
      ok: false,
      ply: null,
      message: `It holds a game of ${gameType}, and that variant is of another game.`,
    };

  const first = args.flag('first');
  const starter = first !== undefined && {
    'starting-player': { seat: readSide(first, gameType, Object.keys(pieces)) },
  };
  const given = { ...starter, ...rulesOf(args) };
  const setsRules = ['variant', 'size', 'rule'].some((flag) => args.flag(flag) !== undefined);
  const context = {
    ...offlinePlayOptions(catalogue, [], format),
    revisionsOf: () => [variant],
    hasOtherRules: setsRules,
  };
  const [usual, ...others] = files?.possibleRules(record, format, variant, { given, setsRules }) ?? [
    { ...record.rules, ...given },
  ];
  let best = playRecord({ ...record, rules: usual }, context);
  for (const rules of others) {
    if (best.ok) break;
    const outcome = playRecord({ ...record, rules }, context);
    if (outcome.ok || (outcome.ply ?? 0) > (best.ply ?? 0)) best = outcome;
  }
  return best;
}
