import { isScored, scoreOfSide, teamOf, z } from '@outflank/rules';
import { discOf } from '../board/cell';
import { flippedIn } from '../contracts/lines';
import { reversiModule } from '../shape';

const TEAMS = [
  ['black', 'red'],
  ['white', 'green'],
] as const;

export const teams = reversiModule({
  id: 'teams',
  version: 1,
  summary:
    "With four seats, Black and Red play against White and Green. A partner's disc closes a line and never turns, and partners add up their scores.",
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () =>
    'Black and Red play against White and Green. Your partner’s disc closes a line as yours does, and you never turn it. Partners add up their scores, and win or lose together.',
  strategy: () => ({ teams: TEAMS }),
  check: (_, { seats }) =>
    seats.length === 4
      ? []
      : [{ message: 'Teams need four seats, as `seats: { players: 4 }` gives.', against: ['seats'] }],
  contract: {
    Play: {
      ensures: [
        {
          id: 'partner-discs-stay',
          description: "No disc of the mover's partner has turned.",
          holds: (played) => {
            const own: readonly string[] = teamOf(TEAMS, played.turn).map(discOf);
            return !flippedIn(played).some((square) => own.includes(played.position.board.get(square)));
          },
        },
      ],
    },
    End: {
      ensures: [
        {
          id: 'better-sum-wins',
          description: 'When play has run out, both seats of the team with the better sum win, and equal sums draw.',
          holds: ({ result, slots }) => {
            const [first = 0, second = 0] = TEAMS.map((team) => scoreOfSide(result.score ?? {}, team));
            const order = slots.rank(first, second);
            const due = order === 0 ? [] : TEAMS[order < 0 ? 0 : 1];
            return !isScored(result) || result.winners.toSorted().join() === due.toSorted().join();
          },
        },
      ],
    },
  },
});
