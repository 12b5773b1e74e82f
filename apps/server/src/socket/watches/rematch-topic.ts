import { GetRematch } from '@outflank/games';
import { lobbyFeed, lobbyTags } from './lobby-feed';
import { ANY_PLAYER, nameTagsOf } from './name-tags';
import { readId, readingOf, shown, viewOfOne, type Topic } from './topic';

/** Until there is an offer, the answer also depends on whether the variant is retired. */
const NO_OFFER_STALE_MS = 30_000;

export const rematchTopic: Topic = {
  route: 'GET /v1/games/:id/rematch',
  viewOf(params, caller, { queries }) {
    const { id } = readId(params);
    return viewOfOne({
      key: JSON.stringify(['rematch', id, caller?.id]),
      feed: lobbyFeed,
      mayVanish: true,
      async read() {
        const status = await queries.execute(new GetRematch(id, caller));
        const tags = [
          lobbyTags.rematch(id),
          lobbyTags.game(status.state?.id ?? id),
          ...(status.state ? nameTagsOf(status.state) : [ANY_PLAYER]),
        ];
        return readingOf(shown(status), tags, status.state ? undefined : NO_OFFER_STALE_MS);
      },
    });
  },
};
