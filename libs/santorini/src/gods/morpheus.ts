import { sameJson, type ModuleClause, type Passed } from '@outflank/rules';
import { build, buildsAround, god, goesOn, mayGoOn, moverOf, step, type Holder, type Santorini } from '../card-kit';

type Stock = { saved: number };

const restSaved: ModuleClause<Passed<Santorini>, Holder<Stock>> = {
  id: 'rest-saved',
  description: 'Once his turn is over, the card holds the builds that he did not spend.',
  applies: (played) => ['move', 'build'].includes(played.position.stage.kind) && !goesOn(played),
  holds: ({ position, events, after }, { seat, state }, self) => {
    const spent = position.soFar.built.length + events.filter(({ type }) => type.endsWith('Built')).length;
    return sameJson(self.recall(after.memory, seat), { saved: state.saved + 1 - spent });
  },
};

export const morpheus = god<Stock>({
  id: 'morpheus',
  version: 1,
  summary:
    'Gains one build at the start of each turn, and spends any number of them, or none, with the worker that moved.',
  players: [3, 4],
  anyBoard: true,
  labels: { saved: 'Saved builds' },
  power: {
    plan: [
      step,
      {
        ...build,
        need: 'repeats',
        actions: (turn, { state }) => (turn.built.length <= state.saved ? buildsAround(turn, moverOf(turn)) : []),
      },
    ],
    fresh: { saved: 0 },
    remembers: ({ finished }, { state }) => (finished ? { saved: state.saved + 1 - finished.built.length } : state),
  },
  contract: {
    own: {
      Step: {
        ensuresInstead: {
          'build-follows': {
            id: 'build-may-follow',
            description: 'The turn is over, or an optional build follows.',
            holds: (played) => mayGoOn(played, 1),
          },
        },
      },
      Build: {
        ensuresInstead: {
          'turn-ends': {
            id: 'builds-within-stock',
            description: 'The turn goes on only while he has a build left.',
            holds: (played, { state }) => mayGoOn(played, state.saved + 1),
          },
        },
      },
      Play: { ensures: [restSaved] },
      Pass: { ensures: [restSaved] },
    },
  },
});
