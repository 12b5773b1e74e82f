import { setTimeout as sleep } from 'node:timers/promises';
import { type GameSummary, type OutflankClient } from '@outflank/client';
import { quote } from '@outflank/rules';
import { validate as isUuid } from 'uuid';
import { aligned, type Screen } from '../screen';
import { describeHolder } from '../view';
import type { Players } from './players';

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

const distinct = (games: readonly GameSummary[]): GameSummary[] => [
  ...new Map(games.map((game) => [game.id, game])).values(),
];

/** The first page that each client sees, merged and newest first. */
export async function visibleGames(
  clients: readonly OutflankClient[],
  filter: Parameters<OutflankClient['games']['page']>[0],
): Promise<GameSummary[]> {
  const pages = await Promise.all(clients.map(({ games }) => games.page(filter)));
  const games = distinct(pages.flatMap((page) => page.games as GameSummary[]));
  return games.sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
}

export async function unfinishedNamed(clients: readonly OutflankClient[], name: string): Promise<GameSummary[]> {
  const named = (status: GameSummary['status']) => visibleGames(clients, { name, status, limit: MAX_LISTED });
  // In this order, a game that starts in between is seen twice and never missed.
  return distinct([...(await named('waiting')), ...(await named('playing'))]);
}

/** The id of the game with this name or id. Except for `replay`, an ended game counts only if no other has the name. */
export async function findGame(
  { players, screen }: { players: Players; screen: Screen },
  command: 'join' | 'watch' | 'replay',
  name: string,
): Promise<string> {
  if (isUuid(name)) return name.toLowerCase();
  const clients = await players.clients();
  const all = () => visibleGames(clients, { name, limit: MAX_LISTED });
  const likeliest = command === 'replay' ? all : () => unfinishedNamed(clients, name);
  const giveUpAt = Date.now() + LAG_MS;
  let games = await likeliest();
  while (games.length === 0 && Date.now() < giveUpAt) games = await sleep(POLL_MS).then(likeliest);
  if (games.length === 0) games = await all();

  const [game, another] = games;
  if (!game)
    throw new Error(
      `No game is named ${quote(name)}. Names are exact, capitals included, and someone else's unlisted game needs its id.`,
    );
  if (!another) return game.id;
  screen.print(formatGameList(games));
  throw new Error(`Several games are named ${quote(name)}. Choose one by its id: ${command} ID.`);
}
