import { checkVariant, resolveVariant } from '@outflank/rules';
import { builtIns, catalogue } from '../../test/given';
import { after, findings, labelled } from '../../test/ruled';

const noCorners = { bans: [{ when: 'isCorner', message: 'No corners.' }] };
const counting = {
  state: { n: { per: 'seat', initial: 0 } },
  ...after('placement', { remember: 'n', value: 'n + 1' }),
};

it.each([
  [{ moves: ['f5', 'f5'], then: { turn: 'black' } }, 'moves.1', '`f5` is refused: f5 already has a disc'],
  [{ moves: ['f5'], refused: true }, 'moves.0', '`f5` is accepted, and should be refused'],
  [{ moves: ['wal a1'], refused: true }, 'moves.0', 'is not a move'],
  [{ moves: ['a1'], refused: 'No corners' }, 'moves.0', 'but not with `No corners`: A disc on a1 would turn nothing'],
  [{ moves: ['f5'], then: { turn: 'black' } }, 'then.turn', 'The seat on turn is `white`, not `black`'],
  [
    { then: { legalMoves: ['F5', 'a1'] } },
    'then.legalMoves',
    'Legal, but not listed: d3, c4 and e6. Listed, but not legal: a1.',
  ],
  [{ then: { canPass: true } }, 'then.canPass', 'is `false`, not `true`'],
  [{ then: { winner: 'draw' } }, 'then.winner', 'The game has not ended'],
  [
    { from: { black: ['b1'], white: ['c1'] }, moves: ['d1'], then: { score: { black: 2 } } },
    'then.score.black',
    'is `3`, not `2`',
  ],
  [{ then: { score: { black: 2 } } }, 'then.score', 'The game has not ended'],
  [{ then: { hole: ['d4'] } }, 'then.hole', 'd4 is `white`, not `hole`'],
  [{ moves: ['f5'], then: { state: { n: { white: 1 } } } }, 'then.state.n', '`n` of white is `0`, not `1`'],
  [{ moves: ['f5'], then: { holds: 'seat == white' } }, 'then.holds', 'The expression is `false`'],
  [{ from: { board: ['XO.'] }, then: { turn: 'black' } }, 'from.board', 'has 8 rows and 8 columns, not 1 row'],
  [{ from: { hole: ['i9'] }, then: { turn: 'black' } }, 'from.hole', 'has no i9'],
])('refuses a rule whose example fails, at what differs: case %#', (example, path, message) => {
  const { problems } = findings({ ...counting, ...noCorners, examples: [example] });
  expect(problems).toEqual([expect.stringContaining(`example-failed at rules.rule.examples.0.${path}: `)]);
  expect(problems[0]).toContain(message);
});

describe('beside other rules', () => {
  const examples = [{ moves: ['f5', 'f4', 'e3'], then: { turn: 'white' } }];
  const again = labelled('again', after('placement', { when: 'placed == 3', next: 'seat' }));

  it('plays an example in the whole variant', () => {
    expect(findings({ ...noCorners, examples: [{ ...examples[0], then: { turn: 'black' } }] }, again).problems).toEqual(
      [],
    );
  });

  it('only warns of one that holds for its rule alone', () => {
    expect(findings({ ...noCorners, examples }, again)).toEqual({
      problems: [],
      warnings: [expect.stringMatching(/^example-differs/)],
    });
  });

  it("leaves a parent's examples to the parent", () => {
    const parent = resolveVariant(
      catalogue,
      { extends: 'standard', rules: labelled('a', { ...noCorners, examples }) },
      builtIns,
    ).value;
    expect(checkVariant(catalogue, { extends: 'parent', rules: again }, new Map([['parent', parent]]))).toMatchObject({
      problems: [],
      warnings: [],
    });
  });
});

it('names each part that never came into play, and no part within one', () => {
  const never = 'placed > 99';
  const idle = {
    allow: never,
    bans: [...noCorners.bans, { when: never }],
    prefer: [{ when: true }],
    mayPass: never,
    actions: { wait: { when: never, do: [{ next: 'seat' }] } },
    flips: 'flatten(lines)',
    flipTo: 'seat',
    triggers: [
      { after: 'move', when: never, do: [{ next: 'seat' }] },
      { after: 'move', do: [{ set: 'square', to: 'seat' }] },
    ],
    endings: [{ when: never, result: 'win' }],
  };
  const paths = (rule) =>
    findings(rule).warnings.flatMap((line) => /^never-fired at rules.rule.(\S+):/.exec(line)?.[1] ?? []);
  const parts = 'allow bans.1 prefer.0 mayPass actions.wait triggers.0 triggers.1.do.0 flips flipTo endings.0';
  expect(paths(idle)).toEqual(parts.split(' '));
  expect(
    paths({ endings: idle.endings, examples: [{ from: { placed: 99 }, moves: ['f5'], then: { winner: 'black' } }] }),
  ).toEqual([]);
});

it('plays on to the late parts of a rule that two passes can end', () => {
  const endings = [{ when: 'passes == 2', result: 'score' }];
  expect(findings({ mayPass: true, endings, bans: [{ when: 'empties == 1' }] }).warnings).toEqual([]);
});

it('finds a broken promise in random games', () => {
  const ensures = { modest: { description: 'No move flips four.', holds: 'flips < 4' } };
  expect(findings({ ensures }).problems).toEqual([
    expect.stringMatching(/^contract-violated at rules.rule: .*No move flips four/),
  ]);
});
