import { entriesIn, gameAt } from '../../test/notations';

const GAMES = ['(;GM[Othello]B[f5];)', '(;GM[2];B[fe])', '[Event "Club"] 1. f5 *'];

describe.each(GAMES)('%s', (game) => {
  it.each([
    ['source code', `const games = [\n  '${game}',\n];\n`],
    ['prose', `A game looks like ${game} in a file.\n`],
    ['a code block', `# Our games\n\n\`\`\`\n${game}\n\`\`\`\n`],
  ])('is only quoted in %s', (_, text) => {
    expect(entriesIn(text)).toMatchObject([{ kind: 'unknown' }]);
  });

  it('is found when it is indented below a title', () => {
    expect(entriesIn(`Our games\n\t ${game}\n`)).toEqual([gameAt(1, 2)]);
  });
});
