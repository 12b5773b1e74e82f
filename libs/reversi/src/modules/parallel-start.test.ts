import { invalid, position } from '@outflank/testing';
import { assertModule, given } from '../../test/given';
import { parallelStart } from './parallel-start';

const rules = { 'parallel-start': {} };

it("puts White's discs above Black's", () => {
  given({ ...rules, 'board-size': { rows: 4, columns: 4 } }).then(
    position({ board: ['....', '.OO.', '.XX.', '....'] }),
  );
});

it('does not go with another layout', () => {
  given({ ...rules, 'free-opening': {} }).then(invalid(/`free-opening` and `parallel-start`.*slot `layout`/));
});

it('keeps its contract', () => {
  assertModule(parallelStart, { 'parallel-start': given(rules).broken('parallel-start') });
});
