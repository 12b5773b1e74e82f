import { setTimeout as sleep } from 'node:timers/promises';
import { type GameSummary, type OutflankClient } from '@outflank/client';
import { quote } from '@outflank/rules';
import { validate as isUuid } from 'uuid';
import { aligned, type Screen } from '../screen';
import { describeHolder } from '../view';

/** The lobby may be this far behind the log. */
const LAG_MS = 2000;
const POLL_MS = 250;
const MAX_LISTED = 20;

export function formatGameList(games: readonly GameSummary[]): string[] {
  const rows = games.map((game) => [
    game.id,
    game.status,
    game.variant.name ?? '',
    game.name ?? '',
    Object.keys(game.seats)
      .map((seat) => describeHolder(game, seat))
      .join(', '),
  ]);
  return aligned([['ID', 'STATUS', 'VARIANT', 'NAME', 'PLAYERS'], ...rows]);
}

export async function unfinishedNamed(client: OutflankClient, name: string): Promise<GameSummary[]> {
  const named = async (status: GameSummary['status']) =>
    (await client.games.page({ name, status, limit: MAX_LISTED })).games as GameSummary[];
  // In this order, a game that starts in between is seen twice and never missed.
  const games = [...(await named('waiting')), ...(await named('playing'))];
  return [...new Map(games.map((game) => [game.id, game])).values()];
}

/** The id of the game with this name or id. For `join`, an ended game counts only if no other has the name. */
export async function findGame(
  { client, screen }: { client: OutflankClient; screen: Screen },
  command: 'join' | 'replay',
  name: string,
): Promise<string> {
  if (isUuid(name)) return name.toLowerCase();
  const all = async () => (await client.games.page({ name, limit: MAX_LISTED })).games as GameSummary[];
  const likeliest = command === 'join' ? () => unfinishedNamed(client, name) : all;
  const giveUpAt = Date.now() + LAG_MS;
  let games = await likeliest();
  while (games.length === 0 && Date.now() < giveUpAt) games = await sleep(POLL_MS).then(likeliest);
  if (games.length === 0) games = await all();

  const [game, another] = games;
  if (!game) throw new Error(`No game is named ${quote(name)}. Names are exact, capitals included.`);
  if (!another) return game.id;
  screen.print(formatGameList(games));
  throw new Error(`Several games are named ${quote(name)}. Choose one by its id: ${command} ID.`);
}
