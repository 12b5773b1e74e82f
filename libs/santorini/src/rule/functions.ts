import type { Bounds, RuleFunction } from '@outflank/rules';
import { areNeighbours, beyond, columnOf, distance, neighboursOf, NOWHERE, rowOf } from '../board/space';
import type { Space, SpaceGrid } from '../board/space';
import { freeAround } from '../turn/phase';
import type { CardContext } from './context';
import { contentOf, SPACE_LIST } from './values';

const ONE = { space: 'space' };
const TWO = { from: 'space', to: 'space' };
const LINE = { from: 'space', through: 'space' };

const fileOf = (space: Space): number => (space === NOWHERE ? 0 : columnOf(space) + 1);

const longestRay = ({ layout }: SpaceGrid): number => Math.max(layout.rows, layout.columns) - 1;

function ray(from: Space, through: Space): Space[] {
  const spaces = [];
  if (areNeighbours(from, through))
    for (let [last, at] = [from, through]; at !== NOWHERE; [last, at] = [at, beyond(last, at)]) spaces.push(at);
  return spaces;
}

export const functionsOn = (grid: SpaceGrid): RuleFunction<CardContext, Bounds>[] => [
  {
    name: 'height',
    summary: 'The blocks on the space, from 0 to 3. A dome adds none.',
    takes: ONE,
    gives: 'int',
    call: ({ turn }, space: Space) => turn.board.heightOf(space),
  },
  {
    name: 'at',
    summary:
      "What stands on the blocks: a seat's worker, a `dome`, or `empty`. In teams, a worker is that of `seat` or of `opponent`.",
    takes: ONE,
    gives: 'content',
    cost: () => 2,
    call: contentOf,
  },
  {
    name: 'neighbours',
    summary: 'The up to eight spaces around it.',
    takes: ONE,
    gives: SPACE_LIST,
    extent: () => [8],
    call: (_, space: Space) => neighboursOf(space),
  },
  {
    name: 'emptyAround',
    summary: 'Those of them that have neither a worker nor a dome.',
    takes: ONE,
    gives: SPACE_LIST,
    cost: () => 12,
    extent: () => [8],
    call: ({ turn }, space: Space) => freeAround(turn, space),
  },
  {
    name: 'sides',
    summary: 'The up to four spaces that share a side with it.',
    takes: ONE,
    gives: SPACE_LIST,
    extent: () => [4],
    call: (_, space: Space) => (space === NOWHERE ? [] : grid.sides(space)),
  },
  {
    name: 'beside',
    summary: 'Whether two spaces are neighbours.',
    takes: { space: 'space', other: 'space' },
    gives: 'bool',
    call: (_, space: Space, other: Space) => areNeighbours(space, other),
  },
  {
    name: 'beside',
    summary: 'Whether a space is a neighbour of any of these.',
    takes: { space: 'space', others: SPACE_LIST },
    gives: 'bool',
    cost: (_, __, [others = 0]) => others,
    call: (_, space: Space, others: readonly Space[]) => others.some((other) => areNeighbours(space, other)),
  },
  {
    name: 'beyond',
    summary: 'The next space on the line from a space through its neighbour. Otherwise `nowhere`.',
    takes: LINE,
    gives: 'space',
    cost: () => 2,
    call: (_, from: Space, through: Space) => (areNeighbours(from, through) ? beyond(from, through) : NOWHERE),
  },
  {
    name: 'ray',
    summary: 'That neighbour and all the spaces beyond it, to the edge.',
    takes: LINE,
    gives: SPACE_LIST,
    cost: () => 2 + 3 * longestRay(grid),
    extent: () => [longestRay(grid)],
    call: (_, from: Space, through: Space) => ray(from, through),
  },
  {
    name: 'distance',
    summary: 'The number of steps between two spaces on an empty board. 0 if either is `nowhere`.',
    takes: TWO,
    gives: 'int',
    call: (_, from: Space, to: Space) => distance(from, to),
  },
  {
    name: 'row',
    summary: 'From 1 at the bottom, as in its name, and 0 for `nowhere`.',
    takes: ONE,
    gives: 'int',
    oriented: true,
    call: (_, space: Space) => (space === NOWHERE ? 0 : grid.layout.rows - rowOf(space)),
  },
  {
    name: 'column',
    summary: 'From 1 at the left, and 0 for `nowhere`.',
    takes: ONE,
    gives: 'int',
    oriented: true,
    call: (_, space: Space) => fileOf(space),
  },
  {
    name: 'spaceAt',
    summary: 'The space in that row and column, or `nowhere`.',
    takes: { row: 'int', column: 'int' },
    gives: 'space',
    oriented: true,
    call: (_, row: number, column: number) => grid.at(grid.layout.rows - row, column - 1) ?? NOWHERE,
  },
];
