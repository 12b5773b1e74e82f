import { Catalogue } from '@outflank/rules';
import { expressionsIn, trialsOf, where } from '../../../rules/test/trials';
import { placing } from '../../test/games';

const rule = {
  summary: 'A house rule.',
  bans: [{ when: 'cell in centre' }],
  actions: {
    slide: {
      on: 'myPieces',
      to: 'sides(origin).filter(c, at(c) == empty)',
      do: [
        { set: 'origin', to: 'empty' },
        { set: 'cell', to: 'seat' },
      ],
    },
  },
  triggers: [{ after: 'move', when: 'isCorner', do: [{ set: 'centre', to: 'hole' }, { next: 'seat' }] }],
  endings: [{ when: 'mine == 3', result: 'win' }],
};
const trials = trialsOf(new Catalogue([placing()]), new Map(), { gameType: 'placing', rules: { rule } });

it('tells what the rule did', () => {
  expect(trials.acts(['a1'])).toEqual(expect.arrayContaining(['rule let Red go again', 'rule set b2 to hole']));
  expect(trials.acts(['a1', 'use slide a1 a2'])).toEqual(
    expect.arrayContaining(['rule gave the move use slide a1 a2', 'rule set a1 to empty']),
  );
});

it('shows the value of each expression', () => {
  expect(where(trials.values([], 'bans.0.when', 'cell in centre').parts[0])).toEqual(['b2']);
  expect(where(trials.values(['a1', 'c1'], 'endings.0.when', 'mine == 3 && isCorner').parts[0])).toEqual(['a3', 'c3']);
  for (const { path, source } of expressionsIn(rule))
    expect(trials.values(['a1'], path.join('.'), source)).toMatchObject({
      fault: null,
      parts: expect.arrayContaining([expect.anything()]),
    });
});

it('keeps a trial as an example', () => {
  expect(trials.example(['a1'])).toMatchObject({
    moves: ['a1'],
    then: { turn: 'red', pieces: { a1: 'red', b2: 'hole' } },
  });
});
