import { existsSync } from 'node:fs';
import { fileInMemory } from '@outflank/records';
import { takeSide, type LastPosition } from '@outflank/reversi';
import type { UnpackedFile } from '@outflank/unpack';
import { type Command, InvalidArgumentError } from 'commander';
import { UsageError } from '../../failure';
import { withFilesAt } from '../../game-files';

export type Side = NonNullable<LastPosition['toMove']>;

const DASHED_BOARD = /^(?=-)(?:[XO*BW._-][\s/]*){16}/i;
/** A board, a whole game or moves, however damaged, and so no name of a missing file. */
const WRITTEN_OUT = /^\s*(?:\[|BO\[|\(;)|\n|(?:[XO*BW._-]\s*){20}|^[XORG._/\]\s]*$|^(?:[a-j]\d{1,2}[\s,-]*){2,}$/i;

/** Gives a command its argument and `--to-move`. */
export function definePosition(command: Command): Command {
  // A board with an empty a1 starts with a dash, and would be taken for an option.
  const parseOptions = command.parseOptions.bind(command);
  command.parseOptions = (args) => {
    const { operands, unknown } = parseOptions(args.filter((arg) => !DASHED_BOARD.test(arg)));
    return { operands: [...args.filter((arg) => DASHED_BOARD.test(arg)), ...operands], unknown };
  };
  return command
    .argument('<position...>', 'a file of positions or games, - for standard input, or the position itself')
    .option('--to-move <seat>', 'black or white, where the position does not say', parseSeat)
    .addHelpText(
      'after',
      [
        '\nA position may be:',
        '  64 squares from a1 to h8, on one line or eight, and then the side to move',
        '    (X, * or b is black; O or w is white; -, . or _ is empty)',
        '  BO[8 ... *], as GGS and NBoard write it',
        '  [..../.OX./.XO./....], as Outflank writes it',
        'Moves after a board are played first. A game means its last position.',
      ].join('\n'),
    );
}

/** By name, by its letter in a position, or by its symbol in `outflank play`. */
function parseSeat(text: string): Side {
  const taken = takeSide(text.trim().replace('#', 'X').replace('@', 'O'));
  if (taken?.rest !== '') throw new InvalidArgumentError('It must be black or white.');
  return taken.side;
}

/** Gives `work` the files that the argument names, or its own text as a file with no name. */
export async function withPositionFiles(
  words: readonly string[],
  work: (files: readonly UnpackedFile[], name: string) => void,
): Promise<void> {
  const [first = ''] = words;
  const text = words.join(' ');
  if (!existsSync(first) && WRITTEN_OUT.test(text)) {
    work([{ name: '', file: fileInMemory('', Buffer.from(`${text}\n`)), inArchive: false }], '');
  } else if (words.length > 1) throw new UsageError(`Give one file or one position, not ${words.length} arguments.`);
  else await withFilesAt(first, work);
}
