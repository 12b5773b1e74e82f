import { builtInVariants, Catalogue, checkVariant } from '@outflank/rules';
import { invalid, position, state } from '@outflank/testing';
import { assertConforms, assertModule, given } from '../../test/given';
import { reversi } from '../reversi';
import { startingDiscs } from './starting-discs';

const changing = (lists, rules) => given({ 'starting-discs': lists, 'board-size': { rows: 4, columns: 4 }, ...rules });

it("adds, changes and clears discs of another module's layout", () => {
  changing({ green: ['a1'], black: ['b2'], empty: ['c2'] }, { rolit: { players: 4 } }).then(
    position({ board: ['G...', '.X..', '.XO.', '....'], discs: { black: 2, white: 1, red: 0, green: 1 } }),
    state({ turn: 'black' }),
  );
});

it('makes room for a hole', () => {
  changing({ empty: ['b2'] }, { holes: { squares: ['b2'] } }).then(
    position({ board: ['....', '._X.', '.XO.', '....'] }),
  );
});

it('lies under a drawn opening, which may turn its discs', () => {
  assertConforms({ 'starting-discs': { white: ['f5'] }, 'opening-list': { lines: ['g5'] } });
  given({ 'starting-discs': { white: ['f5'] }, 'opening-list': { lines: ['f5'] } }).then(
    invalid(/`opening-list` and `starting-discs`/),
  );
});

it('refuses a square that is listed twice, off the board or needed by another rule', () => {
  changing({ black: ['a1'], empty: ['A1'] }).then(invalid(/a1 is also listed as black/));
  changing({ black: ['e5'] }).then(invalid(/has no e5/));
  changing({ empty: ['e5'] }).then(invalid(/has no e5/));
  changing({ black: ['b2'] }, { 'free-opening': {} }).then(invalid(/A disc in the centre/));
});

it.each([
  [{ 'starting-discs': { red: ['a1'] } }, ['rules.starting-discs.red']],
  [{ 'starting-discs': { red: ['a1'] }, rolit: { players: 3 } }, []],
  [{ 'start-position': { board: ['XO.', 'RG.'] }, 'board-size': null }, Array(2).fill('rules.start-position.board')],
])('has the check warn of discs that no seat plays, under %j', (rules, paths) => {
  const catalogue = new Catalogue([reversi]);
  const small = { 'board-size': { rows: 4, columns: 4 }, ...rules };
  const { warnings } = checkVariant(catalogue, { extends: 'mini', rules: small }, builtInVariants(catalogue));
  expect(warnings.filter(({ message }) => message.includes('no seat plays')).map(({ path }) => path)).toEqual(paths);
});

it('keeps its contract', () => {
  assertModule(startingDiscs, { 'chosen-discs-placed': changing({ black: ['a1'] }).broken('starting-discs') });
});
