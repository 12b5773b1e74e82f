import { state } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { placeBeside } from './place-beside';

const rules = { 'place-beside': {} };
const stuck = given('[OX../....]', rules);

it('makes a seat capture that can, and lets another place beside any disc', () => {
  given('[XO../....]', rules).then(state({ legalMoves: ['c1'] }));
  stuck.then(state({ legalMoves: ['c1', 'a2', 'b2', 'c2'] }));
});

it('counts six neighbours on a hexagon', () => {
  given('[__.../_..../..O../...._/...__]', { ...rules, hexagon: { side: 3 } }).then(
    state({ legalMoves: ['c2', 'd2', 'b3', 'd3', 'b4', 'c4'] }),
  );
});

it('leaves the first discs to a free opening', () => {
  given({ ...rules, 'free-opening': {} })
    .when('d4')
    .then(state({ legalMoves: ['e4', 'd5', 'e5'] }));
});

it('keeps its contract', () => {
  assertModule(placeBeside, { 'not-beside-a-disc': { holds: stuck.when('c1'), fails: stuck.when('d1') } });
});
