import { randomInt } from 'node:crypto';
import { Match, quote, Refused, type Variant } from '@outflank/rules';
import { messageOf } from '../../failure';
import { readGames } from '../formats';
import type { Recording } from '../formats/format';
import { readSide } from '../game-types';
import type { Session } from '../session';
import { localGameOf, LocalTable } from '../tables/local-table';
import type { Call } from '../words';
import type { PlayCommand } from './command';
import { pathOf, readGameFile, savedFiles } from './save';
import { completeSetUp, findVariant, rulesOf, SET_UP_FLAGS } from './set-up';

export const load: PlayCommand = {
  name: 'load',
  usage: 'FILE',
  summary: 'Goes on from a save file, a position or a transcript, in memory.',
  details: ['The format is found from the content. Against a bot, you have the side that is to move.'],
  words: [1, Infinity],
  flags: { ...SET_UP_FLAGS, game: { value: 'N', about: 'which game, in a file of several' } },
  complete: (session, before) => (before.length === 0 ? savedFiles(session) : completeSetUp(session, before)),

  async run(session, call) {
    const path = pathOf(session, call.words.join(' '));
    const text = readGameFile(path);
    const inFile = <T>(work: () => T): T => {
      try {
        return work();
      } catch (cause) {
        throw new Error(`Cannot load ${path}. ${messageOf(cause)}`, { cause });
      }
    };
    const { format, games } = inFile(() => readGames(text));
    const recording = inFile(() => chosen(games, call.flag('game')));
    const variant = await findVariant(session, call.flag('variant') ?? format.variant);
    if (variant.resolved.gameType !== format.gameType)
      throw new Error(`${path} holds a game of ${format.gameType}, and that variant is of another game.`);

    const start = startOf(session, call, variant, recording);
    const match = inFile(() => playThrough(start, recording));
    const [bot, seat] = [call.flag('bot'), match.game.turn];
    const against = bot === undefined || seat === null ? null : { seat, bot };
    session.sit(new LocalTable(session.surroundings.catalogue, localGameOf(match, against)));
    if (!format.keepsTurn && seat !== null && call.flag('first') === undefined)
      session.screen.info('The file does not say who is to move. For another side, add --first SIDE.');
  },
};

function chosen(games: readonly Recording[], number: string | undefined): Recording {
  const game = number === undefined && games.length > 1 ? undefined : games[Number(number ?? 1) - 1];
  if (game) return game;
  const count = games.length === 1 ? 'one game' : `${games.length} games`;
  throw new Error(`It holds ${count}. Choose with --game, from 1 to ${games.length}.`);
}

function startOf(session: Session, call: Call, variant: Variant, recording: Recording): Match {
  const given = call.flag('first');
  const first = given === undefined ? recording.first : readSide(given, variant.resolved.gameType);
  const needed = Object.entries(recording.rules).filter(
    ([id, value]) => value !== null || id in variant.resolved.rules,
  );
  const rules = { ...Object.fromEntries(needed), ...rulesOf(call) };
  const startBy = (seat: string | undefined): Match =>
    Match.start(session.surroundings.catalogue, variant, {
      overrides: seat === undefined ? rules : { 'starting-player': { seat }, ...rules },
      seed: randomInt(2 ** 31),
      now: Date.now(),
    });

  const usual = startBy(first);
  const [opening] = recording.moves;
  if (first !== undefined || opening === undefined || usual.choices.includes(opening)) return usual;
  return usual.rules.seats.map(startBy).find(({ choices }) => choices.includes(opening)) ?? usual;
}

/** A pass that was left out is made only for a side that is really stuck. */
function playThrough(start: Match, { moves, loser }: Recording): Match {
  let match = start;
  const isStuck = (): boolean => match.choices.join() === 'pass';
  for (const [index, move] of moves.entries()) {
    const hasPassed = match.last.events.at(-1)?.type === 'TurnPassed' && match.last.type === 'Play';
    if (move === 'pass' && (hasPassed || match.game.status === 'ended')) continue;
    while (move !== 'pass' && isStuck()) match = match.play('pass');
    try {
      match = match.play(move);
    } catch (cause) {
      if (!(cause instanceof Refused)) throw cause;
      throw new Error(`Move ${index + 1}, ${quote(move)}, is not legal: ${cause.detail}`, { cause });
    }
  }
  if (loser === undefined || match.game.status === 'ended') return match;
  return match.take({ type: 'Resign', actor: null, seat: loser });
}
