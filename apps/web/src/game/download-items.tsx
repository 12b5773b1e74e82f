import { Box, Menu, Text } from '@mantine/core';
import type { GameState, Schemas } from '@outflank/client';
import { useQuery } from '@tanstack/react-query';
import { server } from '../session/server';
import { saveFile } from '../shell/save-file';
import { SINGLE_PRESS } from '../shell/single-press';
import { notifyFailure, QueryView } from '../shell/states';

type GameFormat = Schemas['GameFormatDto'];
type ExportedGame = Awaited<ReturnType<typeof server.files.export>>;

const listOf = (words: readonly string[], type?: 'disjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(words);

function save({ fileName, contentType, text }: ExportedGame): void {
  saveFile(fileName, new Blob([text], { type: contentType }));
}

async function downloadPicture(id: string, ply: number): Promise<void> {
  saveFile(`${id}-${ply}.svg`, new Blob([await server.games.picture(id, { ply })], { type: 'image/svg+xml' }));
}

function Item({
  title,
  purpose,
  note,
  onClick,
}: {
  title: string;
  purpose: string;
  note?: string;
  onClick: () => void;
}) {
  return (
    // The menu is still fading out at the second click of a double click.
    <Menu.Item {...SINGLE_PRESS} onClick={onClick}>
      <Text size="sm" fw={600}>
        {title}
      </Text>
      <Text size="xs">{purpose}</Text>
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </Menu.Item>
  );
}

interface Props {
  readonly state: GameState;
  /** The one on the board. */
  readonly ply: number;
  readonly onShare: () => void;
}

/** The Download menu's content. The server says which formats fit, since that depends on the game's rules. */
export function DownloadItems({ state: { id, version }, ply, onShare }: Props) {
  const formats = useQuery({
    queryKey: ['formats', id, version],
    queryFn: () => server.files.formatsFor(id),
    placeholderData: (earlier) => earlier,
  });
  return (
    <QueryView query={formats}>
      {({ formats }) => (
        <>
          <Formats formats={formats} fetchFile={(format) => server.files.export(id, format)} />
          <Menu.Divider />
          <Item
            title="Picture"
            purpose={`The board ${ply === 0 ? 'at the start' : `after move ${ply}`}, as SVG.`}
            onClick={() => void downloadPicture(id, ply).catch(notifyFailure)}
          />
          <Item
            title="Show on another site"
            purpose="The picture’s address, and a replay to put in a frame."
            onClick={onShare}
          />
        </>
      )}
    </QueryView>
  );
}

interface FormatsProps {
  readonly formats: readonly GameFormat[];
  readonly fetchFile: (format: string) => Promise<ExportedGame>;
}

/** A menu item for each format that fits, and why the others do not. */
export function Formats({ formats, fetchFile }: FormatsProps) {
  const fitting = formats.filter(({ cannotHold }) => cannotHold === null);
  const lostByAll = (fitting[0]?.leavesOut ?? []).filter((loss) =>
    fitting.every(({ leavesOut }) => leavesOut.includes(loss)),
  );
  const objections = [...new Set(formats.flatMap(({ cannotHold }) => cannotHold ?? []))].map((objection) => {
    const titles = formats.filter(({ cannotHold }) => cannotHold === objection).map(({ title }) => title);
    // The server sets a rule's id in backticks.
    return `${listOf(titles)} cannot hold ${objection.replace(/`(.*?)`/g, '“$1”')}.`;
  });
  const notes = [
    ...(lostByAll.length > 0 ? [`No file keeps ${listOf(lostByAll, 'disjunction')}.`] : []),
    ...objections,
  ];
  return (
    <>
      {fitting.map(({ id, title, purpose, leavesOut }) => {
        const lost = leavesOut.filter((loss) => !lostByAll.includes(loss));
        const note = lost.length > 0 ? `Leaves out ${listOf(lost)}.` : undefined;
        const download = () => void fetchFile(id).then(save, notifyFailure);
        return <Item key={id} title={title} purpose={purpose} note={note} onClick={download} />;
      })}
      {notes.length > 0 && <Menu.Divider />}
      {notes.map((note) => (
        <Box key={note} px="sm" py={4} fz="xs" c="dimmed">
          {note}
        </Box>
      ))}
    </>
  );
}
