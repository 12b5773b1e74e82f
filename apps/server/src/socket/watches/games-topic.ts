import { gamePageOf, ListGames, type FoundGames, type GameSummary, type LobbyFilter } from '@outflank/games';
import type { Caller } from '@outflank/identity';
import { LobbyFilterDto } from '../../games/lobby.dto';
import { lobbyFeed, lobbyTags } from './lobby-feed';
import { ANY_LABEL, ANY_PLAYER, nameTagsOf } from './name-tags';
import { paramsReader, viewOfOne, type Services, type Shown, type Source, type Topic } from './topic';

/** A later import may add names to an imported game, and stores no event for that. */
const IMPORTS_STALE_MS = 10_000;

/** The games that a source looks among. `unlisted` is those of the caller's own that the public cannot see. */
type Scope =
  | { readonly among: 'listed'; readonly caller?: undefined }
  | { readonly among: 'all' | 'unlisted'; readonly caller: Caller };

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

function sourceOf<Value>(
  { queries }: Services,
  filter: LobbyFilter,
  scope: Scope,
  keep: (page: Shown, found: FoundGames) => Value,
): Source<Value> {
  const isOwnUnlisted = scope.among === 'unlisted';
  return {
    key: JSON.stringify(['games', scope.among, isOwnUnlisted && scope.caller.id, Object.entries(filter).sort()]),
    feed: lobbyFeed,
    async read() {
      const found = await queries.execute(new ListGames(filter, scope.caller, isOwnUnlisted));
      const games = found.entries.map(({ game }) => game);
      const unfinished = games.filter(({ status }) => status !== 'ended');
      const page = shownPage(found);
      return {
        value: keep(page, found),
        content: page.content,
        tags: [
          entryTagOf(filter, scope),
          ...unfinished.map(({ id }) => lobbyTags.game(id)),
          ...games.flatMap(nameTagsOf),
          ...(filter.search === undefined && filter.name === undefined ? [] : [ANY_PLAYER, ANY_LABEL]),
        ],
        staleInMs: games.some(mayGainNames) ? IMPORTS_STALE_MS : undefined,
      };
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
      return viewOfOne(sourceOf(services, filter, { among: 'all', caller }, (page) => page));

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
