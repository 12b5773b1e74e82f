import { buffer } from 'node:stream/consumers';
import { OutflankError, type OutflankClient } from '@outflank/client';
import { quote } from '@outflank/rules';
import type { Command } from 'commander';
import { validate as isId } from 'uuid';
import { UsageError } from '../failure';
import { cannotRead } from '../file-errors';
import { withProgress } from '../progress-bar';
import { addServerFlags, type ServerFlags, withServer } from '../server/with-server';
import { pluralize, print, printJson } from '../terminal';
import { decodeText } from '../text-file';

type VoidFlags = ServerFlags & { misread?: true; json?: true };

interface Outcome {
  voided: number;
  unchanged: number;
  readonly refused: { id: string; message: string }[];
}

/** Commands that arrive together share a disk flush. */
const AT_ONCE = 16;

/** The refusals that are about one game, and so do not stop the rest. */
const OF_ONE_GAME = ['not-found', 'not-imported'];

export function define(command: Command): void {
  addServerFlags(command)
    .argument('<games...>', 'their ids, or - for standard input: one to a line, or the first column of a CSV')
    .option('--misread', 'they were imported wrongly, so let the next import of their files store them again')
    .option('--json', 'print the result as JSON')
    .action(voidGames);
}

async function voidGames(given: string[], flags: VoidFlags): Promise<void> {
  const piped = given.includes('-') ? await idsOnInput() : [];
  const ids = [...new Set([...given.filter((id) => id !== '-'), ...piped].map((id) => id.toLowerCase()))];
  const wrong = ids.find((id) => !isId(id));
  if (wrong !== undefined) throw new UsageError(`${quote(wrong)} is not a game's id. Nothing was voided.`);

  const outcome = await withServer(flags, (client) => voidAll(client, ids, flags));
  const { voided, unchanged, refused } = outcome;
  if (flags.json) printJson(outcome);
  else
    print(
      ...refused.map(({ id, message }) => `${id}: ${message}`),
      `${pluralize(voided, 'game')} voided, ${unchanged} void already, ${refused.length} refused.`,
      ...(flags.misread && voided > 0 ? ['Import the files again to store them as they read now.'] : []),
    );
  if (refused.length > 0) throw new Error('Not every game could be voided: see what was refused.');
}

/** Takes what `outflank sql --format csv` writes, whose first line is a heading, or what a spreadsheet saves of it. */
async function idsOnInput(): Promise<string[]> {
  const { parse } = await import('csv-parse/sync');
  try {
    const rows = parse(decodeText(await buffer(process.stdin)), {
      delimiter: [',', ';', '\t'],
      trim: true,
      relax_column_count: true,
    });
    const cells = rows.flatMap(([first]) => first || []);
    return /^[a-z_]+$/i.test(cells[0] ?? '') ? cells.slice(1) : cells;
  } catch (error) {
    throw cannotRead('standard input', error);
  }
}

async function voidAll(client: OutflankClient, ids: readonly string[], { misread }: VoidFlags): Promise<Outcome> {
  const outcome: Outcome = { voided: 0, unchanged: 0, refused: [] };
  const voidOne = async (id: string): Promise<void> => {
    try {
      const { events } = await client.games.void(id, misread && { reason: 'misread' });
      outcome[events.length > 0 ? 'voided' : 'unchanged']++;
    } catch (error) {
      if (!(error instanceof OutflankError) || !OF_ONE_GAME.includes(error.code)) throw error;
      outcome.refused.push({ id, message: error.message });
    }
  };
  await withProgress(ids.length, async (show) => {
    for (let done = 0; done < ids.length; done += AT_ONCE) {
      show(done);
      await Promise.all(ids.slice(done, done + AT_ONCE).map(voidOne));
    }
  });
  return outcome;
}
