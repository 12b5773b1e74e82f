import { isScored, z } from '@outflank/rules';
import { DISCS, EMPTY } from '../board/cell';
import { samePoints, scoreParts } from '../contracts/end';
import { reversiModule } from '../shape';

export const emptiesToWinner = reversiModule({
  id: 'empties-to-winner',
  version: 1,
  summary: 'When play runs out, the empty squares go to whoever has more discs, and are split equally on a tie.',
  parameters: z.strictObject({}),
  conflicts: { count: 'An empty square has no agreed worth once discs are not simply counted.' },
  check: (_, { seats }) =>
    seats.length > 2
      ? [{ message: 'Empty squares can be given out only between two seats.', against: ['seats', 'teams'] }]
      : [],
  keepsSymmetry: true,
  explainRule: () => ({
    title: 'Empty squares',
    text: 'At the end, the empty squares go to whoever has more discs. On a tie they are shared equally.',
  }),
  strategy: () => ({
    empties: ({ black = 0, white = 0 }, empties) => {
      const blackShare = black === white ? empties / 2 : black > white ? empties : 0;
      return { black: black + blackShare, white: white + empties - blackShare };
    },
  }),
  explainResult: ({ position: { board } }) => {
    const empties = board.count(EMPTY);
    const squares = empties === 1 ? 'the empty square' : `the ${empties} empty squares`;
    const lead = board.count(DISCS.black) - board.count(DISCS.white);
    if (lead === 0) return `The scores share ${squares}.`;
    return `${lead > 0 ? 'Black' : 'White'}’s score includes ${squares}.`;
  },
  contract: {
    End: {
      ensuresInstead: {
        'empties-score-nothing': {
          id: 'empties-go-to-leader',
          description:
            'When play has run out, the seat with more discs scores the empty squares, or each scores half of them.',
          holds: (ended) => {
            const { board } = ended.after.position;
            const empties = isScored(ended.result) ? board.count(EMPTY) : 0;
            const lead = Math.sign(board.count(DISCS.black) - board.count(DISCS.white));
            const scores = (seat: string, share: number): boolean =>
              samePoints(scoreParts(ended, seat).empties, share * empties);
            return scores('black', (1 + lead) / 2) && scores('white', (1 - lead) / 2);
          },
        },
      },
    },
  },
});
