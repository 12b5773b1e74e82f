import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { obtainLogin } from '../../session/obtain-login';
import { usePlayer } from '../../session/player';
import { useStaff } from '../../session/staff';
import { useTitle } from '../../shell/title';
import { TournamentList } from './tournament-list';

const NewTournamentDialog = lazy(async () => ({
  default: (await import('./new-tournament-dialog')).NewTournamentDialog,
}));

export function TournamentsPage() {
  const me = usePlayer();
  const { role } = useStaff();
  const [isCreating, setCreating] = useState(false);
  useFocusReturn({ opened: isCreating });
  useTitle('Tournaments');
  const create = async (): Promise<void> =>
    setCreating(role === 'admin' || (await obtainLogin('organise a tournament')));
  return (
    <Stack maw="48rem" mx="auto">
      <Group justify="space-between" gap="xs">
        <div>
          <Title order={1}>Tournaments</Title>
          <Text size="sm" c="dimmed">
            Swiss or round robin. Players enter by a link, and are taken to their games.
          </Text>
        </div>
        <Button leftSection={<Plus size={16} />} onClick={() => void create()}>
          New tournament
        </Button>
      </Group>
      {me && <TournamentList title="Yours" filter={{ player: me.id }} />}
      <TournamentList title="Open for entries" filter={{ status: 'waiting' }} whenEmpty="None is waiting to start." />
      <TournamentList title="Running" filter={{ status: 'playing' }} />
      <TournamentList title="Ended" filter={{ status: 'ended' }} />
      <Suspense>{isCreating && <NewTournamentDialog onClose={() => setCreating(false)} />}</Suspense>
    </Stack>
  );
}
