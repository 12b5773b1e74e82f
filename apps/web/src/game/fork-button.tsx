import { Button, Menu } from '@mantine/core';
import type { GameState } from '@outflank/client';
import { GitFork } from 'lucide-react';
import { useRef, useState } from 'react';
import { useVariants } from '../session/catalogue';
import { firstMoveSecondsFor } from './first-move';
import { LazyBotDialog } from './lazy-bot-dialog';
import { fillSeats, type SeatFiller } from './seating';
import { useCommand } from './use-command';
import type { LiveGame } from './use-live-game';
import { useMayAskBots } from './use-may-ask-bots';

/** Starts an unlisted game from the position that is shown, with the viewer on turn. */
export function ForkButton({ game, from }: { game: LiveGame; from: GameState }) {
  const { id, ply, turn, gameType, seats, variant, legalMoves } = from;
  const { send, isPending } = useCommand(game);
  const [isChoosingBot, setChoosingBot] = useState(false);
  const mayAskBots = useMayAskBots(game);
  const button = useRef<HTMLButtonElement>(null);
  const isRetired = useVariants().data?.variants.find(({ name }) => name === variant.name)?.retired;
  // The server would refuse. A state has no legal moves if one of its modules is missing.
  if (isRetired || legalMoves === null) return null;

  const options = {
    ply,
    seat: turn ?? undefined,
    listed: false,
    firstMoveSeconds: firstMoveSecondsFor(game.history.steps[0]?.state),
  };
  const fork = (others: SeatFiller): void =>
    send(async (client) => fillSeats(client, await client.games.fork(id, options), () => others));
  const closeDialog = (): void => {
    setChoosingBot(false);
    button.current?.focus();
  };
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button
            ref={button}
            variant="default"
            leftSection={<GitFork size={15} />}
            loading={isPending}
            aria-label="Fork from here"
          >
            Fork
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {mayAskBots && <Menu.Item onClick={() => setChoosingBot(true)}>Play on against a bot</Menu.Item>}
          <Menu.Item onClick={() => fork(null)}>Play on against a friend</Menu.Item>
          <Menu.Item onClick={() => fork('me')}>Play on with both sides</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      {isChoosingBot && (
        <LazyBotDialog
          title="Play on against a bot"
          action="Start the game"
          gameType={gameType}
          suggested={Object.values(seats).find((holder) => holder?.bot)?.bot?.id}
          isPending={isPending}
          onChoose={(bot) => fork({ bot })}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
