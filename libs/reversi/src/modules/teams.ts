import { isScored, keysIn, scoreOfSide, teamOf, z } from '@outflank/rules';
import { discOf } from '../board/cell';
import { flippedIn } from '../contracts/lines';
import { shutOutSeats, startForEachSeat, tooSmallToStart } from '../more-seats';
import { reversiModule } from '../shape';
import type { Slots } from '../slots';

const TEAMS = [
  ['black', 'red'],
  ['white', 'green'],
] as const;

const bringsSeats = (slots: Slots): boolean => keysIn(slots, 'seats').length === 0;

export const teams = reversiModule({
  id: 'teams',
  version: 1,
  summary:
    "Four seats play, Black and Red against White and Green. A partner's disc closes a line and never turns, and partners add up their scores.",
  parameters: z.strictObject({}),
  keepsSymmetry: true,
  explainRule: () =>
    'Black and Red play against White and Green. Your partner’s disc closes a line as yours does, and you never turn it. Partners add up their scores, and win or lose together.',
  strategy: () => ({ teams: TEAMS }),
  check: (_, { slots, seats }) => {
    if (bringsSeats(slots)) return tooSmallToStart(slots);
    return seats.length === 4 ? [] : [{ message: `Teams need four seats, not ${seats.length}.`, against: ['seats'] }];
  },
  warnings: (_, { slots }) => (bringsSeats(slots) ? shutOutSeats(slots) : []),
  contract: {
    Start: { ensuresInstead: { 'crosswise-start': startForEachSeat(bringsSeats) } },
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
