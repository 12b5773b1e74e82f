import { imported } from '../../test/notations';

const BOARD = `${'-'.repeat(27)}OX------XO${'-'.repeat(27)} X;`;
const SCORED = `${BOARD} D3:+0; C4:+0; F5:+0; E6:+0;`;

it('warns of every cut in the scores of the last line', () => {
  for (let length = BOARD.length; length < SCORED.length; length++) {
    const { faults, warnings } = imported(`${SCORED}\n${SCORED.slice(0, length)}`);
    expect([...faults, ...warnings]).toEqual([expect.stringContaining('may be cut off')]);
  }
});

it.each([SCORED, BOARD])('takes a last line with no line end as whole where it is like the one before (%#)', (line) => {
  expect(imported(`${line}\n${line}`)).toMatchObject({ games: { length: 2 }, faults: [], warnings: [] });
});
