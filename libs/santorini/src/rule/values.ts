import type { NamedType } from '@outflank/rules';
import type { Board } from '../board/board';
import { nameOf, NOWHERE, spaceOf, type Space } from '../board/space';
import { SEATS } from '../seats';

export const SPACE_LIST = 'list<space>';

const NONE = 'none';
const CONTENTS: readonly string[] = [...SEATS, 'dome', 'empty', NONE];

export const contentOf = (board: Board, space: Space): string =>
  space === NOWHERE ? NONE : (board.workerAt(space)?.owner ?? (board.hasDome(space) ? 'dome' : 'empty'));

export const NAMED_TYPES: readonly NamedType[] = [
  {
    name: 'space',
    summary: '`a1` to `e5`, with `a1` at the bottom left. `nowhere` is off the board.',
    zero: NOWHERE,
    examples: [nameOf(NOWHERE)],
    read: (text) => (nameOf(spaceOf(text)) === text ? spaceOf(text) : undefined),
    write: nameOf,
  },
  {
    name: 'content',
    summary: 'A seat or its worker (`blue`, `white`), `dome` or `empty`. `none` is what is off the board.',
    zero: NONE,
    examples: CONTENTS,
    read: (text) => (CONTENTS.includes(text) ? text : undefined),
    write: (content: string) => content,
  },
];
