import type { Definition } from '@outflank/rules';
import { REVERSI } from './shape';

export const OCTAGON_HOLES = ['a1', 'b1', 'a2', 'i1', 'j1', 'j2', 'a9', 'a10', 'b10', 'j9', 'i10', 'j10'];

const OPTIONS = ['board-size', 'starting-player', 'start-position', 'clock'];

export const variants: readonly Definition[] = [
  {
    name: 'standard',
    title: 'Reversi',
    description: 'The usual game on 8 by 8. More discs win.',
    gameType: REVERSI,
    options: OPTIONS,
  },
  {
    name: 'tournament',
    title: 'Tournament Reversi',
    description: 'Scored as in tournaments: the winner also gets the empty squares.',
    extends: 'standard',
    rules: { 'empties-to-winner': {} },
  },
  { name: 'anti', title: 'Anti-Reversi', description: 'Fewer discs win.', extends: 'standard', rules: { anti: {} } },
  {
    name: 'torus',
    title: 'Torus Reversi',
    description: 'Lines wrap round at the edges.',
    extends: 'standard',
    rules: { torus: {} },
  },
  {
    name: 'rolit',
    title: 'Rolit',
    description: 'Four players, who go on until the board is full.',
    extends: 'standard',
    rules: { rolit: { players: 4 } },
  },
  {
    name: 'classic',
    title: 'Classic Reversi',
    description: 'The players place the first four discs themselves.',
    extends: 'standard',
    rules: { 'free-opening': {} },
  },
  {
    name: 'mini',
    title: 'Mini Reversi',
    description: 'On 6 by 6.',
    extends: 'standard',
    rules: { 'board-size': { rows: 6, columns: 6 } },
    options: OPTIONS,
  },
  {
    name: 'grand',
    title: 'Grand Reversi',
    description: 'On 10 by 10.',
    extends: 'standard',
    rules: { 'board-size': { rows: 10, columns: 10 } },
    options: OPTIONS,
  },
  {
    name: 'octagon',
    title: 'Octagon Reversi',
    description: 'On 10 by 10 with its corners cut off, which makes eight of them.',
    extends: 'grand',
    rules: { holes: { squares: OCTAGON_HOLES } },
  },
  {
    name: 'hexagon',
    title: 'Hexagonal Reversi',
    description: 'On a hexagon of 91 hexagons, with six corners and lines in six directions.',
    extends: 'standard',
    rules: { hexagon: { side: 6 } },
  },
  {
    name: 'three-players',
    title: 'Reversi for Three',
    description: 'Three players on 9 by 9, with three discs each at the start.',
    extends: 'standard',
    rules: { seats: { players: 3 }, 'board-size': { rows: 9, columns: 9 } },
    options: OPTIONS,
  },
  {
    name: 'four-players',
    title: 'Reversi for Four',
    description: 'Four players on 10 by 10, with four discs each at the start.',
    extends: 'grand',
    rules: { seats: { players: 4 } },
  },
  {
    name: 'teams',
    title: 'Team Reversi',
    description: 'Black and Red against White and Green, on 10 by 10. The larger sum of discs wins.',
    extends: 'grand',
    rules: { teams: {} },
  },
];
