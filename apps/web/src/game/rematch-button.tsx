import { Button } from '@mantine/core';
import type { CommandResult, GameState, OutflankClient } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { usePlayer, type LocalPlayer } from '../session/player';
import { server } from '../session/server';
import { firstMoveSecondsFor } from './first-move';
import { fillSeats } from './seating';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';

const POLL_MS = 2000;
/** Polling for an offer then stops. A later offer still shows in the lobby. */
const MAX_POLLS = 150;

/** The id of a game that one of the opponents has made since this one ended, with a seat kept for the viewer. */
async function findOffer({ seats }: GameState, since: string, me: LocalPlayer): Promise<string | null> {
  const { games } = server.with({ token: me.token });
  const opponents = new Set(
    Object.values(seats).flatMap((holder) => (holder?.id && holder.id !== me.id ? holder.id : [])),
  );
  const pages = await Promise.all(
    [...opponents].map((player) => games.page({ player, reservedFor: me.id, status: 'waiting', limit: 1 })),
  );
  return pages.flatMap((page) => page.games).find(({ createdAt }) => createdAt >= since)?.id ?? null;
}

/** The same game again, with everyone one seat further on. */
async function createRematch(
  client: OutflankClient,
  { state, history }: LiveGame,
  me: LocalPlayer,
): Promise<CommandResult> {
  const { id, origin, variant, overrides, seats, listed } = state;
  const order = Object.keys(seats);
  const nextHolderOf = (seat: string) => seats[order.at(order.indexOf(seat) - 1) ?? seat];
  const kept = order.flatMap((seat) => {
    const holder = nextHolderOf(seat);
    return holder?.id && holder.id !== me.id && holder.name !== null ? [[seat, holder.id] as const] : [];
  });
  const options = {
    seat: order.find((seat) => nextHolderOf(seat)?.id === me.id),
    // Listed, any seat that is neither taken at once nor reserved would be open to a stranger.
    listed: listed && origin !== 'fork' && kept.length === order.length - 1,
    firstMoveSeconds: firstMoveSecondsFor(history.steps[0]?.state),
  };
  const created = await (origin === 'fork'
    ? client.games.fork(id, { ...options, ply: 0 })
    : client.games.create({
        ...options,
        variant: variant.name ?? undefined,
        rules: overrides,
        reserved: Object.fromEntries(kept),
      }));
  return fillSeats(client, created, (seat) => {
    const holder = nextHolderOf(seat);
    return holder?.bot ? { bot: holder.bot.id } : holder?.id === me.id ? 'me' : null;
  });
}

export function RematchButton({ game }: { game: LiveGame }) {
  const { state, history } = game;
  const me = usePlayer();
  const { send, isPending } = useCommand(game);
  const since = history.events.find(({ type }) => type === 'GameEnded')?.at ?? '';
  const offer = useQuery({
    queryKey: ['rematch', state.id, me?.id],
    queryFn: () => me && findOffer(state, since, me),
    refetchInterval: ({ state: { dataUpdateCount } }) => dataUpdateCount < MAX_POLLS && POLL_MS,
    gcTime: 0,
  });
  const rematch = (): void =>
    send(async (client, player) => {
      // Looked for afresh, since both may have asked at about the same time.
      const offered = await findOffer(state, since, player);
      return offered ? client.games.join(offered) : createRematch(client, game, player);
    });
  return (
    <Button loading={isPending} onClick={rematch}>
      {offer.data ? 'Accept the rematch' : 'Rematch'}
    </Button>
  );
}
