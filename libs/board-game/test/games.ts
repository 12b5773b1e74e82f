import { Grid } from '@outflank/coordinates';
import { testKit } from '@outflank/testing';
import { boardGame } from '../src';

/** A piece goes on any empty cell of 3 by 3. These members are added or replaced. */
export const placing = (members = {}) =>
  boardGame({
    id: 'placing',
    version: 1,
    title: 'Placing',
    summary: 'For a test.',
    seats: ['red', 'blue'],
    setup: () => ({ grid: Grid.squares(3) }),
    moves: ({ position }) => position.empties,
    apply: ({ move, turn }) => ({ pieces: { [move]: turn } }),
    ...members,
  });

export const givenGame = (members = {}, rules = {}) => testKit(placing(members)).given(rules);

export const countPieces = ({ position }, seat) => position.cellsOf(seat).length;
