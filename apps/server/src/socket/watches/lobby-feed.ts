import { ChangeReader } from '@outflank/event-store';
import { LOBBY_CHANGES, type LobbyChange } from '@outflank/games';
import type { Feed } from './topic';

export const lobbyTags = {
  /** Any change to this game. */
  game: (id: string) => `game:${id}`,
  /** The turn may have come to this player, or passed from them. */
  turn: (playerId: string) => `turn:${playerId}`,
  /** A game may have entered or left this player's lists. */
  player: (id: string) => `player:${id}`,
  /** The same, for an unlisted game. */
  unlisted: (playerId: string) => `unlisted:${playerId}`,
  /** A game may have entered or left the lists with this status. */
  status: (among: 'listed' | 'all', status = 'any') => `${among}:${status}`,
  /** A rematch of this game was offered. */
  rematch: (id: string) => `rematch:${id}`,
};

const STATUSES_SO_FAR = {
  waiting: ['any', 'waiting'],
  playing: ['any', 'waiting', 'playing'],
  ended: ['any', 'waiting', 'playing', 'ended'],
};

const moveTagsOf = ({ id, players }: LobbyChange): string[] => [lobbyTags.game(id), ...players.map(lobbyTags.turn)];

function tagsOf(change: LobbyChange): string[] {
  const { listed, players, rematchOf } = change;
  const statuses = STATUSES_SO_FAR[change.status];
  return [
    ...moveTagsOf(change),
    ...players.map(lobbyTags.player),
    ...statuses.map((status) => lobbyTags.status('all', status)),
    ...(listed ? statuses.map((status) => lobbyTags.status('listed', status)) : players.map(lobbyTags.unlisted)),
    ...(rematchOf === null ? [] : [lobbyTags.rematch(rematchOf)]),
  ];
}

export const lobbyFeed: Feed = {
  title: 'Watching the lobby',
  start(pool) {
    const reader = new ChangeReader<LobbyChange>(pool, LOBBY_CHANGES);
    return async () => {
      const changes = await reader.next();
      if (changes === 'unknown') return changes;
      return {
        tags: changes.filter(({ onlyMoves }) => !onlyMoves).flatMap(tagsOf),
        moveTags: changes.filter(({ onlyMoves }) => onlyMoves).flatMap(moveTagsOf),
      };
    };
  },
};
