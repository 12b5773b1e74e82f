import { randomUUID } from 'node:crypto';
import { capitalised, type GameState } from '@outflank/client';
import { composeRules, Match, quote, type Rules, suggest, type WrittenRules } from '@outflank/rules';
import { z } from 'zod';
import { UsageError } from '../../../failure';
import { readPrivate, writePrivate } from '../../../play/private-file';
import { keptFile } from './engine-player';
import { engineRules, sampleStart } from './engine-rules';
import { recordBefore } from './game-record';
import { playSeat, failIfTimedOut, seatOf } from './play-seat';
import type { Context, Plan, Session } from './session';

export interface NewGame {
  readonly variant: string;
  readonly rules: WrittenRules;
  readonly seat: string;
  readonly bot: string | undefined;
  readonly rated: boolean;
}

const SEAT_IS_KEPT =
  'The engine keeps its seat, and any clock runs on. Run the same command again to go on with the game.';

export async function planGame(context: Context, id: string, wanted: string | undefined): Promise<Plan> {
  const { client, catalogue, engine } = context;
  const [{ gameType, versions, rules: written }, events] = await Promise.all([
    client.games.rules(id),
    client.games.events(id),
  ]);
  const rules = engineRules(gameType, () => composeRules(catalogue, { gameType, versions, rules: written }));
  // In a game that has started, a trial would cost time on the clock.
  if (events.at(-1)?.state?.status === 'waiting')
    await engine.tryOut((await recordBefore(client, events, rules)) ?? sampleStart(rules));
  return planFor(rules, async (session) => takeSeat(session, await session.client.games.get(id), wanted));
}

export async function planNewGame(context: Context, game: NewGame): Promise<Plan> {
  const { client, catalogue, engine } = context;
  const variant = await client.variants.get(game.variant);
  const rules = engineRules(variant.gameType, () => Match.create(catalogue, variant, { overrides: game.rules }).rules);
  if (game.bot !== undefined) {
    const { bots } = await client.bots.list();
    const known = bots.filter(({ gameTypes }) => gameTypes.includes(variant.gameType)).map(({ id }) => id);
    if (!known.includes(game.bot))
      throw new UsageError(`This game has no bot ${quote(game.bot)}${suggest(game.bot, known)}`);
  }
  await engine.tryOut(sampleStart(rules));
  return planFor(rules, async (session) => {
    const state = await createOrResume(session, game);
    if (game.bot === undefined || state.status !== 'waiting') return state;
    return (await session.client.games.seatBot(state.id, { bot: game.bot })).state;
  });
}

function planFor(rules: Rules, sitDown: (session: Session) => Promise<GameState>): Plan {
  let outlook: string | undefined;
  return {
    async play(session) {
      const state = await sitDown(session);
      outlook = SEAT_IS_KEPT;
      const ended = await playSeat(session, state, rules);
      outlook = 'The game is over.';
      failIfTimedOut(session, ended);
    },
    ifStopped: () => outlook,
  };
}

/** Returns to the engine's own seat, or else takes the one that is wanted, reserved for it or free. */
export async function takeSeat({ client, playerId }: Session, state: GameState, wanted?: string): Promise<GameState> {
  const held = seatOf(state, playerId);
  if (held !== undefined && (wanted ?? held) !== held)
    throw new Error(`This engine has ${capitalised(held)} already. Give a second copy a --name of its own.`);
  if (held !== undefined) return state;
  if (state.status === 'ended') throw new Error('This game has ended.');
  if (state.status === 'playing')
    throw new Error('Every seat is taken. To return to one, give the --name and --username that took it.');
  const reserved = Object.keys(state.reserved).find((seat) => state.reserved[seat] === playerId);
  return (await client.games.join(state.id, { seat: wanted ?? reserved })).state;
}

/** The command's key is saved before it is sent, so that the same request finds its game again until that has ended. */
async function createOrResume({ client, configDir, url, playerId }: Session, game: NewGame): Promise<GameState> {
  const { variant, rules, seat, rated } = game;
  const create = async (idempotencyKey: string): Promise<GameState> => {
    const { state } = await client.games.create({ variant, rules, seat, ...(rated && { rated }), idempotencyKey });
    return client.games.get(state.id);
  };
  const file = keptFile(configDir, url, 'game', playerId, JSON.stringify(game));
  const kept = readPrivate(file, z.object({ key: z.uuid() }));
  const earlier = kept && (await create(kept.key));
  if (earlier && earlier.status !== 'ended') return earlier;
  const key = randomUUID();
  writePrivate(file, { key });
  return create(key);
}
