import { Box, Button, Text } from '@mantine/core';
import type { Schemas } from '@outflank/client';
import { isolated, printable } from '@outflank/safe-text';
import { useMutation } from '@tanstack/react-query';
import { useStaff } from '../../session/staff';
import { notifyFailure } from '../../shell/states';
import { formatCount, pluralize } from '../../shell/words';

type ImportSummary = Schemas['ImportSummaryDto'];

const NOTES = [
  ['rejected', 'Rejected'],
  ['encodings', 'Not in Unicode'],
  ['warnings', 'Warnings'],
  ['skipped', 'Files with no games'],
] as const;

function describeNames({ dryRun, namesAdded: { players, tournaments } }: ImportSummary): string | null {
  if (players + tournaments === 0) return null;
  const counts = `${formatCount(players)} of players, ${formatCount(tournaments)} of tournaments`;
  return `Names ${dryRun ? 'to add' : 'added'} to games that were already there: ${counts}.`;
}

function describeNote({ file, game, line, ply, message }: Schemas['ImportNoteDto']): string {
  const places = Object.entries({ game, line, ply }).flatMap(([unit, n]) => (n === null ? [] : `${unit} ${n}`));
  return `${[isolated(file), ...places].join(', ')}: ${printable(message)}`;
}

/** `summary` is from the list, and so has only the first notes. The rest are fetched when they are asked for. */
export function Summary({ id, summary: listed }: { id: string; summary: ImportSummary }) {
  const { client } = useStaff();
  const whole = useMutation({ mutationFn: () => client.files.getImport(id), onError: notifyFailure });
  const summary = whole.data?.summary ?? listed;
  const names = describeNames(summary);
  return (
    <div>
      <Text fw={600} role="status">
        {pluralize(summary.imported, 'game')} {summary.dryRun ? 'to import' : 'imported'},{' '}
        {formatCount(summary.duplicates)} already there
      </Text>
      {names && <Text size="sm">{names}</Text>}
      {NOTES.filter(([list]) => summary[list].length > 0).map(([list, heading]) => {
        const [notes, unlisted] = [summary[list], summary.unlisted[list]];
        return (
          <Box component="details" key={list} open={list !== 'warnings' || notes.length <= 2} mt={4}>
            <summary>
              {heading}: {formatCount(notes.length + unlisted)}
            </summary>
            <Box mah="24rem" style={{ overflowY: 'auto' }} tabIndex={0} role="group" aria-label={heading}>
              {notes.map((note, index) => (
                <Text key={index} size="sm" mt={4}>
                  {describeNote(note)}
                </Text>
              ))}
            </Box>
            {list === 'encodings' && !summary.dryRun && summary.imported > 0 && (
              <Text size="sm" c="dimmed" mt="xs">
                If any text was read wrongly, void its games as misread before you import the file again, or some may
                count twice. Their <code>import_batch</code> is {summary.batch}.
              </Text>
            )}
            {unlisted > 0 &&
              (whole.isSuccess ? (
                <Text size="sm" c="dimmed" mt="xs">
                  These are the first {formatCount(notes.length)}. The other {formatCount(unlisted)} were only counted.
                </Text>
              ) : (
                <Button variant="default" size="xs" mt="xs" loading={whole.isPending} onClick={() => whole.mutate()}>
                  Show more than the first {notes.length}
                </Button>
              ))}
          </Box>
        );
      })}
    </div>
  );
}
