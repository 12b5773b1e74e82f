import { randomInt } from 'node:crypto';
import { Match, quote, suggest, type Variant } from '@outflank/rules';
import { uiOf, readSide, SIDE_WORDS } from '../game-types';
import type { Session } from '../session';
import { unfinishedNamed } from '../stored/find-game';
import { snapshotOf, MemoryGame } from '../games/memory-game';
import { type ParsedArgs, asTyped } from '../words';
import type { PlayCommand } from './command';
import { completeSetUp, findVariant, firstMove, rulesOf, SET_UP_FLAGS } from './set-up';

export const newGame: PlayCommand = {
  name: 'new',
  alias: 'n',
  usage: '(#|@) [name]',
  summary: 'Starts a game, in which your side moves first.',
  details: [
    '# is Black and @ is White. The name of any side works too.',
    'With no name the game is in memory, and you play every side unless there is a bot.',
    'With a name it is stored, and another terminal can join it.',
    "A stored game's clock runs only while a server does. On this machine's data, an open terminal is one.",
  ],
  words: [1, Infinity],
  flags: { ...SET_UP_FLAGS, unlisted: { about: 'keeps a stored game out of the lobby, so that others need its id' } },
  complete: (session, before) => (before.length === 0 ? SIDE_WORDS : completeSetUp(session, before)),
  run(session, args) {
    const name = args.words.slice(1).join(' ').trim();
    return name === '' ? inMemory(session, args) : stored(session, args, name);
  },
};

const isUnlisted = (args: ParsedArgs): boolean => args.flag('unlisted') !== undefined;

function setUp(args: ParsedArgs, variant: Variant) {
  const { gameType } = variant.resolved;
  const [side = '', first] = [args.words[0], args.flag('first')];
  const seat = readSide(side, gameType);
  const [usual] = Object.keys(uiOf(gameType).pieces);
  const starter = firstMove(variant, readSide(first ?? side, gameType), usual, first !== undefined);
  return { seat, rules: { ...starter, ...rulesOf(args) } };
}

async function inMemory(session: Session, args: ParsedArgs): Promise<void> {
  if (isUnlisted(args)) throw new Error('--unlisted is for a stored game, which needs a name: new # NAME --unlisted.');
  const { catalogue } = session.context;
  const variant = await findVariant(session, args.flag('variant') ?? 'standard');
  const { seat, rules } = setUp(args, variant);
  const match = Match.start(catalogue, variant, { overrides: rules, seed: randomInt(2 ** 31), now: Date.now() });
  readSide(seat, variant.resolved.gameType, [...match.rules.seats]);
  const bot = args.flag('bot');
  session.open(new MemoryGame(catalogue, snapshotOf(match, bot === undefined ? null : { seat, bot })));
}

async function stored(session: Session, args: ParsedArgs, name: string): Promise<void> {
  const { client, players } = await session.server();
  const variant = await client.variants.get(args.flag('variant')?.toLowerCase() ?? 'standard');
  const { seat, rules } = setUp(args, variant);
  const bot = args.flag('bot');
  if (bot !== undefined) {
    // Checked first, so that a mistyped bot leaves no game behind.
    const { bots } = await client.bots.list();
    const known = bots.filter(({ gameTypes }) => gameTypes.includes(variant.gameType)).map(({ id }) => id);
    if (!known.includes(bot)) throw new Error(`This game has no bot ${quote(bot)}${suggest(bot, known)}`);
  }
  const sameName = await unfinishedNamed(await players.clients(), name);

  const player = await players.choose();
  const { games } = client.with({ token: player.token });
  const options = isUnlisted(args) && { listed: false };
  const { id, seats } = (await games.create({ name, variant: variant.name, rules, seat, ...options })).state;
  const free = Object.keys(seats).filter((each) => !seats[each]);
  if (bot !== undefined) for (const each of free) await games.seatBot(id, { bot, seat: each });
  await session.openStored(id, player);

  if (sameName.length > 0) session.screen.warn(`Another game is named ${quote(name)}, so use this one's id: ${id}.`);
  else if (bot === undefined) session.screen.info(`In another terminal: join ${options ? id : asTyped(name)}`);
}
