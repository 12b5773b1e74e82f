import { sameJson } from '@outflank/rules';
import { because, god, riseOf, SIMPLE } from '../card-kit';

export const athena = god<{ climbed: boolean }>({
  id: 'athena',
  version: 1,
  summary: 'After a turn in which she climbed, opponents cannot step up on their next turn.',
  players: [3, 4],
  anyBoard: true,
  tags: [SIMPLE],
  power: {
    fresh: { climbed: false },
    forgetsWhenMoved: true,
    remembers: ({ finished }, { state }) => (finished ? { climbed: finished.climbed } : state),
    forbids: (effect, { board }, { state }) =>
      state.climbed && effect.type === 'WorkerMoved' && board.heightOf(effect.to) > board.heightOf(effect.from),
  },
  contract: {
    own: {
      Build: {
        ensures: [
          {
            id: 'climb-remembered',
            description: 'The card remembers whether her worker ended the turn higher than it began.',
            holds: ({ position: { soFar }, after }, { seat }, self) =>
              sameJson(self.recall(after.memory, seat), { climbed: (soFar.step?.rise ?? 0) > 0 }),
          },
        ],
      },
    },
    opposing: {
      Step: {
        requires: [
          {
            id: 'climb-barred',
            description: 'If she climbed on her last turn, the step does not go up.',
            holds: (attempt, { state }) => !state.climbed || riseOf(attempt) <= 0,
            explain: because(() => 'Athena climbed on her last turn, so you cannot step up.'),
          },
        ],
      },
    },
  },
});
