import { Button, Menu } from '@mantine/core';
import type { GameState } from '@outflank/client';
import { GitFork } from 'lucide-react';
import { strongestBot, useBots } from '../session/catalogue';
import { firstMoveSecondsFor } from './first-move';
import { fillSeats, type SeatFiller } from './seating';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';

/** Starts an unlisted game from the position that is shown, with the viewer on turn. */
export function ForkButton({ game, from: { id, ply, turn, gameType } }: { game: LiveGame; from: GameState }) {
  const { send, isPending } = useCommand(game);
  const bot = strongestBot(useBots().data, gameType);
  const options = {
    ply,
    seat: turn ?? undefined,
    listed: false,
    firstMoveSeconds: firstMoveSecondsFor(game.history.steps[0]?.state),
  };
  const fork = (others: SeatFiller) => () =>
    send(async (client) => fillSeats(client, await client.games.fork(id, options), () => others));
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" leftSection={<GitFork size={15} />} loading={isPending} aria-label="Fork from here">
          Fork
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {bot && <Menu.Item onClick={fork({ bot })}>Play on against a bot</Menu.Item>}
        <Menu.Item onClick={fork(null)}>Play on against a friend</Menu.Item>
        <Menu.Item onClick={fork('me')}>Play on with both sides</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
