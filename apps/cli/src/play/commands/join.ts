import { capitalised, type OutflankClient } from '@outflank/client';
import { SIDE_SYMBOLS, SIDE_WORDS, readSide } from '../game-types';
import { seatToReturnTo } from '../stored/choose-seat';
import { SeatClaims } from '../stored/claims';
import { findGame } from '../stored/find-game';
import { ServerGame } from '../games/server-game';
import { asTyped } from '../words';
import type { PlayCommand } from './command';

async function isSide(word: string, client: OutflankClient): Promise<boolean> {
  if ([...SIDE_WORDS, ...SIDE_SYMBOLS].includes(word)) return true;
  return (await client.variants.gameTypes()).gameTypes.some(({ seats }) => seats.includes(word));
}

export const join: PlayCommand = {
  name: 'join',
  alias: 'j',
  usage: '<name> [#|@]',
  summary: 'Takes a free seat in a stored game, or returns to yours.',
  details: [
    "The game's id works in place of its name, and is the only way into someone else's unlisted game.",
    "If every seat is someone else's, you watch.",
  ],
  words: [1, Infinity],
  complete: (_session, before) => (before.length > 0 ? SIDE_WORDS : []),

  async run(session, { words }) {
    const { screen } = session;
    const { client, players, isRemote } = await session.server();
    const last = words.at(-1) ?? '';
    const side = words.length > 1 && (await isSide(last, client)) ? last : undefined;
    const name = words.slice(0, side === undefined ? undefined : -1).join(' ');
    const { id, seats, gameType, status } = await client.games.get(await findGame({ players, screen }, 'join', name));

    const known = await players.known();
    const playerAt = (seat: string) => known.find((player) => player.id === seats[seat]?.id);
    const claims = new SeatClaims(session.context.configDir, id);
    const names = Object.keys(seats);
    const own = new Map(names.filter(playerAt).map((seat) => [seat, claims.on(seat)]));
    const free = status === 'waiting' ? names.filter((seat) => !seats[seat]) : [];
    const joinAs = (seat: string): string => `join ${asTyped(name)} ${seat}`;

    // The game is over, so it opens for watching and no seat has to be chosen.
    if (side === undefined && status === 'ended' && own.size > 1) return session.openStored(id, undefined);
    const seat = side === undefined ? seatToReturnTo({ own, free, isRemote }, joinAs) : readSide(side, gameType, names);
    if (seat !== undefined && own.has(seat)) {
      await session.openStored(id, playerAt(seat));
      if (own.get(seat) === 'taken') screen.warn(`Another terminal is playing ${capitalised(seat)} too.`);
    } else if (seat !== undefined || free.length > 0) {
      const player = await players.choose(names.map((each) => seats[each]?.id));
      await client.with({ token: player.token }).games.join(id, { seat });
      await session.openStored(id, player);
    } else {
      await session.openStored(id, undefined);
      const [mySeats] = own.keys();
      const advice = mySeats === undefined ? '' : ` \`${joinAs(mySeats)}\` takes over from your other terminal.`;
      if (status !== 'ended') screen.warn(`Every seat is taken, so you are watching.${advice}`);
    }
  },
};

export const watch: PlayCommand = {
  name: 'watch',
  usage: '<name>',
  summary: 'Follows a stored game without taking a seat.',
  words: [1, Infinity],
  async run(session, { words }) {
    const { players } = await session.server();
    await session.openStored(await findGame({ players, screen: session.screen }, 'watch', words.join(' ')), undefined);
  },
};

export const leave: PlayCommand = {
  name: 'leave',
  summary: 'Gives up your seat in a stored game that has not started.',
  async run(session) {
    const game = session.requireGame();
    if (!(game instanceof ServerGame)) throw new Error('This game has started. Use `resign`, or start a `new` one.');
    await game.leave();
    session.closeGame();
  },
};

export const resume: PlayCommand = {
  name: 'resume',
  summary: 'Goes back to the last game in memory that you left unfinished.',
  run(session) {
    if (!session.resume()) throw new Error('No game in memory was left unfinished. For a named game, use `join NAME`.');
  },
};
