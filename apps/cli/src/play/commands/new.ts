import { randomInt } from 'node:crypto';
import { builtInVariants, Match, quote, suggest, type Variant } from '@outflank/rules';
import { readSide, SIDE_WORDS } from '../game-types';
import type { Session } from '../session';
import { unfinishedNamed } from '../stored/find-game';
import { snapshotOf, MemoryGame } from '../games/memory-game';
import { type ParsedArgs, asTyped } from '../words';
import type { PlayCommand } from './command';
import { botsBySeat, refuseBotAt } from './seat-bots';
import { completeSetUp, findVariant, firstMove, rulesOf, SET_UP_FLAGS } from './set-up';

export const newGame: PlayCommand = {
  name: 'new',
  alias: 'n',
  usage: '(#|@) [name]',
  summary: 'Starts a game, in which your side moves first.',
  details: [
    '# is the first side, such as Black, and @ the second. The name of any side works too.',
    'With no name the game is in memory, and you play every side that has no bot.',
    'With a name it is stored, and another terminal can join it.',
    "A stored game's clock runs only while a server does. On this machine's data, an open terminal is one.",
  ],
  words: [1, Infinity],
  flags: { ...SET_UP_FLAGS, unlisted: { about: 'keeps a stored game out of the lobby, so that others need its id' } },
  complete: (session, before) => (before.length === 0 ? SIDE_WORDS : completeSetUp(session, before)),
  run(session, args) {
    const [side = ''] = args.words;
    if (args.flag('variant') === undefined && builtInVariants(session.context.catalogue).has(side))
      throw new Error(`Your side comes first, and the variant is a flag: new # --variant ${side}`);
    const name = args.words.slice(1).join(' ').trim();
    return name === '' ? inMemory(session, args) : stored(session, args, name);
  },
};

const isUnlisted = (args: ParsedArgs): boolean => args.flag('unlisted') !== undefined;

function setUp(args: ParsedArgs, variant: Variant, seats: readonly string[]) {
  const { gameType } = variant.resolved;
  const [side = '', first] = [args.words[0], args.flag('first')];
  const seat = readSide(side, gameType, seats);
  const starter = firstMove(variant, readSide(first ?? side, gameType, seats), seats[0], first !== undefined);
  const bots = botsBySeat(args, gameType, seats, seat);
  refuseBotAt(bots, seat);
  return { seat, bots, rules: { ...starter, ...rulesOf(args) } };
}

async function inMemory(session: Session, args: ParsedArgs): Promise<void> {
  if (isUnlisted(args)) throw new Error('--unlisted is for a stored game, which needs a name: new # NAME --unlisted.');
  const { catalogue } = session.context;
  const variant = await findVariant(session, args.flag('variant') ?? 'standard');
  const { gameType } = variant.resolved;
  if (!catalogue.gameType(gameType))
    throw new Error(
      `A game of ${quote(gameType)} in memory needs its plugin in OUTFLANK_PLUGINS. To play it on the server, give the game a name: new # NAME --variant ${args.flag('variant') ?? gameType}`,
    );
  const { seats } = Match.create(catalogue, variant, { overrides: rulesOf(args) }).rules;
  const { bots, rules } = setUp(args, variant, seats);
  const match = Match.start(catalogue, variant, { overrides: rules, seed: randomInt(2 ** 31), now: Date.now() });
  session.open(new MemoryGame(catalogue, snapshotOf(match, bots)));
}

async function stored(session: Session, args: ParsedArgs, name: string): Promise<void> {
  const { client, players } = await session.server();
  const variant = await client.variants.get(args.flag('variant')?.toLowerCase() ?? 'standard');
  // Only the server can say which seats these rules have.
  const { state: start } = await client.variants.preview({ variant: variant.name, rules: rulesOf(args) });
  const { seat, bots, rules } = setUp(args, variant, Object.keys(start.seats));
  if (args.flag('bot') !== undefined) {
    // Checked first, so that a mistyped bot leaves no game behind.
    const listed = (await client.bots.list()).bots;
    const known = listed.filter(({ gameTypes }) => gameTypes.includes(variant.gameType)).map(({ id }) => id);
    const unknown = Object.values(bots).find((bot) => !known.includes(bot));
    if (unknown !== undefined) throw new Error(`This game has no bot ${quote(unknown)}${suggest(unknown, known)}`);
  }
  const sameName = await unfinishedNamed(await players.clients(), name);

  const player = await players.choose();
  const { games } = client.with({ token: player.token });
  const options = isUnlisted(args) && { listed: false };
  const { id, seats } = (await games.create({ name, variant: variant.name, rules, seat, ...options })).state;
  for (const [each, bot] of Object.entries(bots)) await games.seatBot(id, { bot, seat: each });
  const hasFreeSeat = Object.keys(seats).some((each) => each !== seat && !Object.hasOwn(bots, each));
  await session.openStored(id, player);

  if (sameName.length > 0) session.screen.warn(`Another game is named ${quote(name)}, so use this one's id: ${id}.`);
  else if (hasFreeSeat) session.screen.info(`In another terminal: join ${options ? id : asTyped(name)}`);
}
