import { emitted, invalid, position, refused, resign, state } from '@outflank/testing';
import { assertConforms, assertModule, given } from '../../test/given';
import { rolit } from './rolit';

const forPlayers = (players, rules) => given({ rolit: { players }, 'board-size': { rows: 4, columns: 4 }, ...rules });
const wipedOut = forPlayers(4, { 'board-size': { rows: 6, columns: 6 } }).when('e4');

it('starts all four colours, whether or not they play', () => {
  forPlayers(2).then(position({ board: ['....', '.GR.', '.XO.', '....'], discs: { black: 1, white: 1 } }));
});

it('makes a player capture who can', () => {
  forPlayers(4).then(state({ legalMoves: ['b1', 'd1', 'd3'] }));
  forPlayers(4).when('a1').then(refused('no-flips'));
});

it('lets a player who cannot capture place beside any disc', () => {
  wipedOut.when('f5').then(emitted(['DiscPlaced', { seat: 'white', flipped: [], next: 'red' }]));
});

it('plays on without a seat that resigns, and keeps its discs', () => {
  forPlayers(3)
    .when(resign('black'))
    .then(state({ turn: 'white' }), position({ discs: { black: 1, white: 1, red: 1 } }));
});

it('gives out the empties between two players only', () => {
  forPlayers(3, { 'empties-to-winner': {} }).then(invalid(/`empties-to-winner` and `rolit`.*two seats/));
  assertConforms({ rolit: { players: 2 }, 'empties-to-winner': {} });
});

it('keeps its contract', () => {
  assertModule(rolit, {
    'four-colour-start': forPlayers(3).broken('rolit'),
    'not-beside-a-disc': { holds: wipedOut.when('f5'), fails: wipedOut.when('a1') },
  });
});
