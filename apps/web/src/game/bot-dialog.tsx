import { Button, Group, Modal, Stack } from '@mantine/core';
import { useState } from 'react';
import { lastChoices } from '../lobby/choices';
import { LevelChoice } from '../lobby/new-game/level-choice';
import { botsByStrength, chosenBot } from '../lobby/new-game/levels';
import { useBots } from '../session/catalogue';
import { useUnderLogin } from '../session/use-under-login';
import { QueryView } from '../shell/states';

export interface BotDialogProps {
  readonly title: string;
  /** The button that confirms. */
  readonly action: string;
  readonly gameType: string;
  /** Chosen at first. Otherwise it is the bot of this browser's last new game. */
  readonly suggested?: string | undefined;
  readonly isPending: boolean;
  readonly onChoose: (bot: string) => void;
  readonly onClose: () => void;
}

/** Asks for a bot's level. */
export function BotDialog({ title, action, gameType, suggested, isPending, onChoose, onClose }: BotDialogProps) {
  const [wanted, setWanted] = useState(suggested ?? lastChoices.get().bots[gameType]);
  const bots = useBots();
  const keyboard = useUnderLogin();
  return (
    <Modal opened onClose={onClose} title={title} centered {...keyboard}>
      <QueryView query={bots}>
        {(list) => {
          const levels = botsByStrength(list.bots, gameType);
          const bot = chosenBot(levels, wanted);
          return (
            bot && (
              <Stack>
                <LevelChoice levels={levels} bot={bot} onChange={setWanted} />
                <Group justify="flex-end" gap="xs">
                  <Button variant="default" onClick={onClose}>
                    Cancel
                  </Button>
                  <Button loading={isPending} onClick={() => onChoose(bot.id)}>
                    {action}
                  </Button>
                </Group>
              </Stack>
            )
          );
        }}
      </QueryView>
    </Modal>
  );
}
