import type { EventStore, StoredEvent } from '@outflank/event-store';
import { commandsIn, gameStream, mismatchAt, stakesOf, type StreamCheck } from '@outflank/games';
import { isUnavailable } from '@outflank/database';
import { canonicalJson, findEvent, messageOf, sameJson } from '@outflank/rules';
import { decide, type TournamentCommand } from '../decisions/decide';
import { endingIn } from '../decisions/game-ending';
import { asLogged, tournamentEvents, tournamentIdOf, type DataOf, type TournamentSetup } from '../events';
import { fold, type Tournament } from '../tournament';

type Events = readonly [StoredEvent, ...StoredEvent[]];

/** Decides each command again, with the stored pairs as input, and compares each game with its pairing. */
export const verifyTournament: StreamCheck = async (events, store) => {
  const id = tournamentIdOf(events[0].stream);
  if (id === null) return null;
  let tournament: Tournament | null = null;
  for (const command of commandsIn(events)) {
    try {
      for (const event of command) checkShape(event);
      if (tournament) await checkCommand(id, tournament, command, store);
      else checkCreation(command);
      tournament = fold(tournament, command.map(asLogged));
    } catch (error) {
      if (isUnavailable(error)) throw error;
      return mismatchAt(command[0], messageOf(error));
    }
  }
  return null;
};

function checkShape({ type, data }: StoredEvent): void {
  const declaration = Object.entries(tournamentEvents).find(([declared]) => declared === type)?.[1];
  if (!declaration) throw new Error(`A tournament has no event ${type}.`);
  if (!declaration.data.safeParse(data).success) throw new Error(`The fields of ${type} are not those that it has.`);
}

function checkCreation([{ type, command, data }, ...others]: Events): void {
  if (type !== 'TournamentCreated' || command.type !== 'CreateTournament' || others.length > 0)
    throw new Error('The tournament does not begin with CreateTournament.');
  if (data.organiser !== command.actor) throw new Error('The organiser is not who created the tournament.');
}

async function checkCommand(id: string, tournament: Tournament, events: Events, store: EventStore): Promise<void> {
  const logged = canonicalJson(events.map(({ type, data }) => ({ type, data })));
  const again = canonicalJson(decide(tournament, await commandOf(events, store)));
  if (again !== logged) throw new Error(`The log has ${logged}, but the command gives ${again}.`);
  const first = asLogged(events[0]);
  if (first.type === 'RoundPaired') await checkGames(id, tournament.setup, first.data, store);
}

async function commandOf(events: Events, store: EventStore): Promise<TournamentCommand> {
  const [{ command, sequence }] = events;
  const { type, data } = asLogged(events[0]);
  if (command.type === 'Enter') return { type: 'Enter', playerId: command.actor ?? '' };
  if (command.type === 'EndTournament') return { type: 'EndTournament' };
  if (command.type === 'Withdraw' && type === 'PlayerWithdrew') return { type: 'Withdraw', playerId: data.playerId };
  if (command.type === 'PairRound' && type === 'RoundPaired') return { type: 'PairRound', ...data };
  if (command.type === 'SetResult' && type === 'ResultSet') {
    const winner = Object.keys(data.points).find((seat) => data.points[seat] === 1);
    const outcome = winner ? 'win' : Object.values(data.points).includes(0.5) ? 'draw' : 'both-lose';
    return { type: 'SetResult', gameId: data.gameId, outcome, winner, score: data.score ?? undefined };
  }
  if (command.type !== 'RecordResults') throw new Error(`The command ${command.type} does not give ${type}.`);

  const endings = [];
  for (const event of events.map(asLogged)) {
    if (event.type !== 'ResultRecorded') continue;
    const { gameId } = event.data;
    const earlier = (await store.readStream(gameStream(gameId))).filter((each) => each.sequence < sequence);
    const ending = endingIn(gameId, earlier);
    if (!ending) throw new Error(`The game ${gameId} has a result, but had not ended.`);
    endings.push(ending);
  }
  return { type: 'RecordResults', endings };
}

/** A game may be missing until its result is recorded, since it is created after its round. */
async function checkGames(
  id: string,
  { variant, rulesHash, rated }: TournamentSetup,
  { round, games }: DataOf<'RoundPaired'>,
  store: EventStore,
): Promise<void> {
  const histories = await store.readStreams(games.map(({ gameId }) => gameStream(gameId)));
  for (const { gameId, seats } of games) {
    const setup = findEvent(histories.get(gameStream(gameId)) ?? [], 'GameCreated')?.data;
    if (!setup) continue;
    if (!sameJson(setup.reserved ?? null, seats))
      throw new Error(`The game ${gameId} is not reserved for the players who were paired.`);
    if (!sameJson(setup.variant, variant) || setup.rulesHash !== rulesHash)
      throw new Error(`The game ${gameId} does not have the tournament's rules.`);
    if (!sameJson(stakesOf(setup), { rated, tournament: { id, round } }))
      throw new Error(`The game ${gameId} is not tagged as one of this round's.`);
  }
}
