import {
  gamePageOf,
  ListGames,
  OWN_FILTERS,
  type FoundGames,
  type GameSummary,
  type LobbyFilter,
} from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { LobbyFilterDto } from '../../games/lobby.dto';
import { lobbyFeed, lobbyTags } from './lobby-feed';
import { ANY_LABEL, ANY_PLAYER, nameTagsOf } from './name-tags';
import { paramsReader, viewOfOne } from './topic';
import type { Batch, Reading, Services, Shown, Source, Topic } from './topic';

/** A later import may add names to an imported game, and stores no event for that. */
const IMPORTS_STALE_MS = 10_000;

/** The games that a source looks among. `unlisted` is those of the caller's own that the public cannot see. */
type Scope =
  | { readonly among: 'listed'; readonly caller?: undefined }
  | { readonly among: 'all' | 'unlisted'; readonly caller: Caller };

/** What a source holds on to. Only a page that is merged with another needs more than its text. */
type Keep<Value> = (page: Shown, found: FoundGames) => Value;
const keepPage: Keep<Shown> = (page) => page;

const readFilter = paramsReader(LobbyFilterDto);

/** Leaves `asOf` out of the content, since it changes with every move on the server. */
function shownPage(found: FoundGames): Shown {
  const json = JSON.stringify(gamePageOf(found));
  return { json, content: json.slice(0, json.lastIndexOf(',"asOf":')) };
}

/** The tag of every change that can bring a game into the list, or take one from beyond its first page. */
function entryTagOf({ turn, player, reservedFor, status }: LobbyFilter, scope: Scope): string {
  if (turn !== undefined) return lobbyTags.turn(turn);
  if (scope.among === 'unlisted') return lobbyTags.unlisted(scope.caller.id);
  const playerId = player ?? reservedFor;
  return playerId === undefined ? lobbyTags.status(scope.among, status) : lobbyTags.player(playerId);
}

const mayGainNames = ({ source, seats }: GameSummary): boolean =>
  source !== null && (source.tournament === null || Object.values(seats).some((holder) => holder?.id === null));

function pageReadingOf<Value>(
  found: FoundGames,
  filter: LobbyFilter,
  entryTag: string,
  keep: Keep<Value>,
): Reading<Value> {
  const games = found.entries.map(({ game }) => game);
  const page = shownPage(found);
  const tags = [
    entryTag,
    ...games.filter(({ status }) => status !== 'ended').map(({ id }) => lobbyTags.game(id)),
    ...games.flatMap(nameTagsOf),
    ...(filter.search === undefined && filter.name === undefined ? [] : [ANY_PLAYER, ANY_LABEL]),
  ];
  const staleInMs = games.some(mayGainNames) ? IMPORTS_STALE_MS : undefined;
  return { value: keep(page, found), content: page.content, tags, staleInMs };
}

const keyOf = (filter: LobbyFilter, ...parts: string[]): string =>
  JSON.stringify([
    'games',
    ...parts,
    Object.entries(filter)
      .filter(([, value]) => value !== undefined)
      .sort(),
  ]);

function sourceOf<Value>({ queries }: Services, filter: LobbyFilter, scope: Scope, keep: Keep<Value>): Source<Value> {
  const onlyOwnUnlisted = scope.among === 'unlisted';
  return {
    key: keyOf(filter, scope.among, onlyOwnUnlisted ? scope.caller.id : ''),
    feed: lobbyFeed,
    async read() {
      const [found] = await queries.execute(new ListGames(filter, { caller: scope.caller, onlyOwnUnlisted }));
      return pageReadingOf(found, filter, entryTagOf(filter, scope), keep);
    },
  };
}

/** Many players watch lists that differ only in their own id, and planning a query costs far more than running it. */
function batchOf({ queries }: Services, filter: LobbyFilter, caller: Caller): Batch<Shown> | undefined {
  const [by, other] = OWN_FILTERS.filter((name) => filter[name] !== undefined);
  if (!by || other || filter[by] !== caller.id) return undefined;
  const shared = { ...filter, [by]: undefined };
  return {
    key: keyOf(shared, by),
    member: caller.id,
    async read(playerIds) {
      const pages = await queries.execute(new ListGames(shared, { playerIds, by }));
      const tagOf = by === 'turn' ? lobbyTags.turn : lobbyTags.player;
      return pages.map((found, index) => pageReadingOf(found, shared, tagOf(playerIds[index] ?? ''), keepPage));
    },
  };
}

function merged(listed: FoundGames, unlisted: FoundGames, limit: number): FoundGames | null {
  if (unlisted.entries.length === 0) return null;
  const all = [...listed.entries, ...unlisted.entries].sort((one, other) => Number(other.cursor) - Number(one.cursor));
  const entries = all.slice(0, limit);
  if (listed.hasMore && entries.every(({ game }) => game.listed)) return null;
  const hasMore = listed.hasMore || unlisted.hasMore || all.length > limit;
  return { entries, hasMore, asOf: Math.min(listed.asOf, unlisted.asOf) };
}

/** A player's view of a public list is the one that everybody shares, merged with their own unlisted games. */
export const gamesTopic: Topic = {
  route: 'GET /v1/games',
  viewOf(params, caller, services) {
    const filter = readFilter(params);
    // A player sees every game in which they have a seat or a reservation, as the staff do.
    if (caller && (caller.role !== 'player' || [filter.player ?? filter.turn, filter.reservedFor].includes(caller.id)))
      return viewOfOne({
        ...sourceOf(services, filter, { among: 'all', caller }, keepPage),
        batch: batchOf(services, filter, caller),
      });

    const listed = sourceOf(services, filter, { among: 'listed' }, (page, found) => ({ page, found }));
    if (!caller) return { sources: [listed], show: (valueOf) => valueOf(listed).page };

    const unlisted = sourceOf(services, filter, { among: 'unlisted', caller }, (_, found) => found);
    return {
      sources: [listed, unlisted],
      show(valueOf) {
        const { page, found } = valueOf(listed);
        const own = merged(found, valueOf(unlisted), filter.limit);
        return own ? shownPage(own) : page;
      },
    };
  },
};
