import type { ImportSummary, ImportNote } from '@outflank/archive';
import { formatCount } from '@outflank/records';
import { placeOf } from '../game-entries';

const HEADINGS = [
  ['skipped', 'Files with no games:'],
  ['encodings', 'Not in Unicode:'],
  ['warnings', 'Warnings:'],
  ['rejected', 'Rejected:'],
] as const;

const CATCHING_UP = 'Analytics catch up in the background on a running server.';

export const countOf = (summary: ImportSummary, list: keyof ImportSummary['unlisted']): number =>
  summary[list].length + summary.unlisted[list];

/** The totals come last, where they stay on the screen however many notes there are. */
export function describeSummary(summary: ImportSummary): string[] {
  const notes = HEADINGS.flatMap(([list, heading]) => {
    if (summary[list].length === 0) return [];
    const more = summary.unlisted[list] > 0 ? [`  And ${formatCount(summary.unlisted[list])} more.`] : [];
    return [heading, ...summary[list].map((note) => `  ${describeNote(note)}`), ...more, ''];
  });
  const names = describeNames(summary);
  const totals = `${describeTotals(summary)}.`;
  if (summary.dryRun) return [...notes, ...names, `${totals} This was a dry run: nothing was stored.`];
  if (summary.imported === 0) return [...notes, ...names, totals];
  return [...notes, ...(summary.encodings.length > 0 ? howToReplace(summary) : []), ...names, totals, CATCHING_UP];
}

/** Names are part of a dated game's identity, so under another encoding it would be stored a second time. */
const howToReplace = ({ batch }: ImportSummary): string[] => [
  "If any text was read wrongly, void this import's games before you import its files again, or some may count twice:",
  `  outflank sql --format csv "SELECT id FROM games WHERE import_batch = '${batch}'" | outflank void --misread -`,
  '',
];

export function describeTotals(summary: ImportSummary): string {
  const { dryRun, imported, duplicates } = summary;
  const rejected = formatCount(countOf(summary, 'rejected'));
  return `${formatCount(imported)} ${dryRun ? 'to import' : 'imported'}, ${formatCount(duplicates)} already there, ${rejected} rejected`;
}

function describeNames({ dryRun, namesAdded: { players, tournaments } }: ImportSummary): string[] {
  if (players + tournaments === 0) return [];
  const counts = `${formatCount(players)} of players, ${formatCount(tournaments)} of tournaments`;
  return [`Names ${dryRun ? 'to add' : 'added'} to games that were already there: ${counts}.`];
}

function describeNote({ file, message, ...at }: ImportNote): string {
  const place = placeOf(at);
  return [file, ...(place.length > 0 ? [place.join(', ')] : []), message].join(': ');
}
