import { Button, Menu } from '@mantine/core';
import type { Tournament } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { Formats } from '../../game/download-items';
import { server } from '../../session/server';
import { QueryView } from '../../shell/states';

export function DownloadMenu({ tournament: { id, name, rounds } }: { tournament: Tournament }) {
  const wasPlayed = rounds.some(({ games }) => games.some(({ result, seated }) => result && seated.length === 2));
  if (!wasPlayed) return null;
  return (
    <Menu position="top-start" width={380} shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" mt="sm" leftSection={<Download size={15} />}>
          Download the games
        </Button>
      </Menu.Target>
      <Menu.Dropdown maw="calc(100vw - 1rem)">
        <Items id={id} name={name} />
      </Menu.Dropdown>
    </Menu>
  );
}

function Items({ id, name }: Pick<Tournament, 'id' | 'name'>) {
  const query = useQuery({ queryKey: ['tournament-formats', id], queryFn: () => server.tournaments.formats(id) });
  async function fetchFile(format: string) {
    const file = await server.tournaments.export(id, format);
    const words = name?.match(/[\p{L}\p{M}\p{N}]+/gu);
    return words ? { ...file, fileName: file.fileName.replace(id, words.join('-')) } : file;
  }
  return <QueryView query={query}>{({ formats }) => <Formats formats={formats} fetchFile={fetchFile} />}</QueryView>;
}
