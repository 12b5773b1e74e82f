import { ChangeReader } from '@outflank/event-store';
import { GetTournament, ListTournaments, TOURNAMENT_CHANGES, type TournamentChange } from '@outflank/tournaments';
import { TournamentFilterDto } from '../../tournaments/request.dto';
import { paramsReader, readId, readingOf, shown, viewOfOne, type Feed, type Topic } from './topic';

/** Lost time moves a deadline, and stores no event for that. */
const DEADLINE_STALE_MS = 5000;

const ANY_TOURNAMENT = 'tournaments';
const streamTag = (id: string): string => `stream:${id}`;
const entrantTag = (id: string): string => `entrant:${id}`;

const tagsOf = ({ id, kind, players }: TournamentChange): string[] => [
  streamTag(id),
  ...players.map(entrantTag),
  ...(kind === 'tournament' ? [ANY_TOURNAMENT] : []),
];

const feed: Feed = {
  title: 'Watching tournaments',
  start(pool) {
    const reader = new ChangeReader<TournamentChange>(pool, TOURNAMENT_CHANGES);
    return async () => {
      const changes = await reader.next();
      return changes === 'unknown' ? changes : { tags: changes.flatMap(tagsOf), moveTags: [] };
    };
  },
};

const readFilter = paramsReader(TournamentFilterDto);

export const tournamentsTopic: Topic = {
  route: 'GET /v1/tournaments',
  viewOf(params, _, { queries }) {
    const filter = readFilter(params);
    return viewOfOne({
      key: JSON.stringify(['tournaments', Object.entries(filter).sort()]),
      feed,
      async read() {
        const page = await queries.execute(new ListTournaments(filter));
        const ownGames = page.tournaments.flatMap(({ game }) => (game ? streamTag(game.id) : []));
        const listTag = filter.player === undefined ? ANY_TOURNAMENT : entrantTag(filter.player);
        const names = page.tournaments.flatMap(({ id, organiser }) => [id, organiser.id]);
        return readingOf(shown(page), [listTag, ...ownGames, ...names]);
      },
    });
  },
};

export const tournamentTopic: Topic = {
  route: 'GET /v1/tournaments/:id',
  isSameForAll: true,
  viewOf(params, _, { queries }) {
    const { id } = readId(params);
    return viewOfOne({
      key: JSON.stringify(['tournament', id]),
      feed,
      mayVanish: true,
      async read() {
        const tournament = await queries.execute(new GetTournament(id));
        const unfinished = tournament.rounds.flatMap(({ games }) => games).filter(({ status }) => status !== 'ended');
        const names = [id, tournament.organiser.id, ...tournament.standings.map(({ player }) => player.id)];
        const tags = [streamTag(id), ...unfinished.map(({ gameId }) => streamTag(gameId)), ...names];
        return readingOf(shown(tournament), tags, tournament.rounds.at(-1)?.noShowAt ? DEADLINE_STALE_MS : undefined);
      },
    });
  },
};
