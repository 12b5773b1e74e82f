import { randomInt } from 'node:crypto';
import { Match, quote, suggest, type Variant } from '@outflank/rules';
import { faceOf, readSide, SIDE_WORDS } from '../game-types';
import type { Session } from '../session';
import { unfinishedNamed } from '../stored/find-game';
import { localGameOf, LocalTable } from '../tables/local-table';
import { type Call, typed } from '../words';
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
  ],
  words: [1, Infinity],
  flags: SET_UP_FLAGS,
  complete: (session, before) => (before.length === 0 ? SIDE_WORDS : completeSetUp(session, before)),
  run(session, call) {
    const name = call.words.slice(1).join(' ').trim();
    return name === '' ? inMemory(session, call) : stored(session, call, name);
  },
};

function setUp(call: Call, variant: Variant) {
  const { gameType } = variant.resolved;
  const [side = '', first] = [call.words[0], call.flag('first')];
  const seat = readSide(side, gameType);
  const [usual] = Object.keys(faceOf(gameType).pieces);
  const starter = firstMove(variant, readSide(first ?? side, gameType), usual, first !== undefined);
  return { seat, rules: { ...starter, ...rulesOf(call) } };
}

async function inMemory(session: Session, call: Call): Promise<void> {
  const { catalogue } = session.surroundings;
  const variant = await findVariant(session, call.flag('variant') ?? 'standard');
  const { seat, rules } = setUp(call, variant);
  const match = Match.start(catalogue, variant, { overrides: rules, seed: randomInt(2 ** 31), now: Date.now() });
  readSide(seat, variant.resolved.gameType, [...match.rules.seats]);
  const bot = call.flag('bot');
  session.sit(new LocalTable(catalogue, localGameOf(match, bot === undefined ? null : { seat, bot })));
}

async function stored(session: Session, call: Call, name: string): Promise<void> {
  const { client, players } = await session.server();
  const variant = await client.variants.get(call.flag('variant')?.toLowerCase() ?? 'standard');
  const { seat, rules } = setUp(call, variant);
  const bot = call.flag('bot');
  if (bot !== undefined) {
    // Before the game is made, so that a slip leaves none behind.
    const { bots } = await client.bots.list();
    const known = bots.filter(({ gameTypes }) => gameTypes.includes(variant.gameType)).map(({ id }) => id);
    if (!known.includes(bot)) throw new Error(`This game has no bot ${quote(bot)}${suggest(bot, known)}`);
  }
  const namesakes = await unfinishedNamed(client, name);

  const player = await players.choose();
  const { games } = client.with({ token: player.token });
  const { id, seats } = (await games.create({ name, variant: variant.name, rules, seat })).state;
  const free = Object.keys(seats).filter((each) => !seats[each]);
  if (bot !== undefined) for (const each of free) await games.seatBot(id, { bot, seat: each });
  await session.sitAt(id, player);

  if (namesakes.length > 0) session.screen.warn(`Another game is named ${quote(name)}, so use this one's id: ${id}.`);
  else if (bot === undefined) session.screen.info(`In another terminal: join ${typed(name)}`);
}
