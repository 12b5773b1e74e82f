import { setTimeout as sleep } from 'node:timers/promises';
import { type GameState, ordinal, OutflankError, type Tournament } from '@outflank/client';
import { Match, type Rules } from '@outflank/rules';
import { pluralize, print } from '../../../terminal';
import { engineRules, sampleStart } from './engine-rules';
import { takeSeat } from './plan-game';
import { failIfTimedOut, playSeat } from './play-seat';
import type { Context, Plan, Session } from './session';

/** The pause before looking again for a game that is paired but not yet stored. */
const MISSING_GAME_MS = 1000;

const STILL_ENTERED =
  'The engine is still entered, and any clock runs on. Run the same command again to go on, or ask the organiser to withdraw it.';

const standingOf = ({ standings }: Tournament, playerId: string) =>
  standings.find(({ player }) => player.id === playerId);

export async function planTournament({ client, catalogue, engine }: Context, id: string): Promise<Plan> {
  const { variant: pinned, gameType, rules: overrides } = await client.tournaments.get(id);
  const variant = await client.variants.get(pinned.name, pinned.revision);
  const rules = engineRules(gameType, () => Match.create(catalogue, variant, { overrides }).rules);
  await engine.tryOut(sampleStart(rules));
  let outlook: string | undefined;
  return {
    async play(session) {
      const { tournaments } = session.client;
      const tournament = await tournaments.get(id);
      const standing = standingOf(tournament, session.playerId);
      if (!standing || (standing.withdrawn && tournament.status !== 'ended')) await tournaments.enter(id);
      outlook = STILL_ENTERED;
      print(`Entered in ${session.url}/tournaments/${id}`);
      await playRounds(session, id, rules);
    },
    ifStopped: () => outlook,
  };
}

async function playRounds(session: Session, id: string, rules: Rules): Promise<void> {
  const finished = new Set<number>();
  const updates = session.client.tournaments.watch(id);
  try {
    let end: string | null = null;
    while (end === null) {
      // An update only prompts a fresh read, since it may be older than the engine's entry or its last game.
      await updates.next();
      end = describeEnd(await playDueRounds(session, id, rules, finished), session.playerId);
    }
    print(end);
  } finally {
    await updates.return(undefined);
  }
}

/** Gives the tournament once the engine has nothing left to play in it. */
async function playDueRounds(session: Session, id: string, rules: Rules, finished: Set<number>): Promise<Tournament> {
  const { client, playerId, signal } = session;
  for (;;) {
    const tournament = await client.tournaments.get(id);
    const due = tournament.rounds.filter((round) => !finished.has(round.number));
    if (due.length === 0) return tournament;
    const before = finished.size;
    for (const { number, games, bye } of due) {
      const game = games.find(({ seats }) => Object.values(seats).includes(playerId));
      if (bye === playerId) print(`Round ${number}: a bye.`);
      if (game && game.status !== 'ended') {
        const state = await showUp(session, game.gameId);
        if (!state) continue;
        print(`Round ${number}.`);
        failIfTimedOut(session, await playSeat(session, state, rules));
      }
      finished.add(number);
    }
    if (finished.size > before) continue;
    if (describeEnd(tournament, playerId) !== null) return tournament;
    await sleep(MISSING_GAME_MS, undefined, { signal });
  }
}

/** Null while the engine may still be paired. */
function describeEnd(tournament: Tournament, playerId: string): string | null {
  const standing = standingOf(tournament, playerId);
  if (!standing || standing.withdrawn) return 'The engine has been withdrawn from the tournament.';
  if (tournament.status !== 'ended') return null;
  const place = `${ordinal(standing.place)} of ${tournament.standings.length}`;
  return `The tournament is over: ${place}, with ${pluralize(standing.points, 'point')}.`;
}

/** Null if the game is not stored yet, or has been forfeited or called off since the round was read. */
async function showUp(session: Session, gameId: string): Promise<GameState | null> {
  try {
    const state = await session.client.games.get(gameId);
    return state.status === 'ended' ? null : await takeSeat(session, state);
  } catch (error) {
    if (!(error instanceof OutflankError)) throw error;
    if (error.status === 404 || (await session.client.games.get(gameId)).status === 'ended') return null;
    throw error;
  }
}
