import { assertClausesProved, testKit } from '@outflank/testing';
import { adding, either, given, continuingIn, givenBoard, givenThree, winning } from '../../test/given';
import { god, santorini } from '..';

const startedWith = (change) =>
  given().tampered(([joined, { type, data }]) => [
    joined,
    { type, data: { ...data, position: { ...data.position, ...change } } },
  ]);

/** A card that places first, and has no clause to say so. */
const unannounced = god({
  id: 'acme.hasty',
  version: 1,
  summary: 'First.',
  power: { placesFirst: true },
  contract: {},
});
const hasty = testKit(santorini, [unannounced]).given({ 'acme.hasty': { seat: 'white' } });

const draft = given({ 'god-draft': { pool: ['apollo', 'circe', 'eros', 'pan'] } });
const offered = draft.when('offer apollo pan');
const placed = given().when('place c3');
const game = givenBoard('x 2 / B . 3 . B');
const stepped = game.when('move a1 b1');
const built = stepped.when('build a1');
const climbed = givenBoard('2B 3').when('move a1 b1');
const ferry = givenBoard('W B', 'charon');
const forced = ferry.when('force a1 c1');
const passed = givenBoard('B', 'artemis').when('move a1 b1', 'pass');
const strayBlock = adding('BlockBuilt', { space: 'c5', height: 1 });

const written = given({
  'start-position': { workers: { blue: ['a1'], white: ['e5'] } },
  'rule:digger': {
    summary: 'May dig after building.',
    seat: 'blue',
    turn: [{ must: 'step' }, { must: 'build' }, { may: 'dig' }],
    actions: { dig: { on: 'built', do: [{ lower: 'space' }] } },
    bans: [{ of: 'step', when: 'target == a2' }],
    prefer: [{ of: 'step', most: 'distance(target, e5)' }],
  },
});
const mayDig = written.when('move a1 b1', 'build c1');
const writtenProofs = (ended) => ({
  'card-followed': ended.tampered(strayBlock),
  'board-sound': ended.tampered(adding('DomeBuilt', { space: 'e5', height: 0 })),
  'within-ply-limit': ended.tampered({ ply: 1000 }),
});

const orangeOut = adding('SeatEliminated', { seat: 'orange', reason: 'no-moves', next: 'white' });
const builtAmongThree = givenThree('B . . O', 'demeter').when('move a1 b1', 'build a1');

const proofs = {
  Start: {
    'empty-board': startedWith({ domes: ['c3'] }),
    'no-draft': startedWith({ stage: { kind: 'draft', phase: 'offer', cards: ['apollo', 'pan'] } }),
    'first-seat-starts': given().tampered({ starter: 'white' }, 'GameStarted'),
  },
  Draft: {
    'wrong-stage': either(offered, draft.when('choose pan')),
    'not-on-offer': either(offered, draft.when('offer pan zeus')),
    'cards-banned': either(offered, draft.when('offer circe eros')),
    'draft-followed': offered.when('choose pan').tampered({ card: 'apollo' }),
  },
  Place: {
    'wrong-stage': either(placed, game.when('place c3')),
    'off-board': either(placed, given().when('place f1')),
    'space-not-free': either(placed, placed.when('place c3')),
    'worker-placed': placed.tampered({ space: 'c4' }),
    'starter-places-first': either(placed, hasty.when('place c3')),
    'two-workers-each': placed.tampered({ next: 'white' }),
  },
  Step: {
    'wrong-stage': either(stepped, stepped.when('move b1 a1')),
    'off-board': either(stepped, game.when('move e1 f1')),
    'not-your-worker': either(stepped, game.when('move e5 e4')),
    'not-a-neighbour': either(stepped, game.when('move e1 e3')),
    'space-not-free': either(stepped, game.when('move a1 a2')),
    'too-high': either(stepped, game.when('move a1 b2')),
    'worker-on-target': stepped.tampered({ to: 'c2' }),
    'others-stay': stepped.tampered(adding('WorkerForced', { owner: 'white', from: 'e5', to: 'e4' })),
    'heights-unchanged': stepped.tampered(strayBlock),
    'climbing-wins': climbed.tampered(continuingIn('build')),
    'only-climbing-wins': stepped.tampered(winning()),
    'build-follows': stepped.tampered(continuingIn('move')),
  },
  Build: {
    'wrong-stage': either(built, game.when('build b1')),
    'off-board': either(built, stepped.when('build b0')),
    'out-of-reach': either(built, stepped.when('build e2')),
    'space-not-free': either(built, stepped.when('build a2')),
    'wrong-piece': either(stepped.when('dome c1'), stepped.when('build c1')),
    'piece-built': built.tampered({ space: 'c2' }),
    'nothing-else-changes': built.tampered(strayBlock),
    'building-never-wins': built.tampered(winning()),
    'turn-ends': built.tampered(continuingIn('build')),
  },
  Power: {
    'wrong-stage': either(forced, game.when('force a1 c1')),
    'unknown-power': either(forced, ferry.when('remove a1')),
    'off-board': either(forced, ferry.when('force a1 f1')),
  },
  Play: {
    'dead-end': either(stepped, givenBoard('x x x / B W x . B', 'apollo').when('move a1 b1')),
    'action-not-allowed': either(mayDig.when('dig c1'), mayDig.when('dig c2')),
    'move-forbidden': either(mayDig, written.when('move a1 a2')),
    'move-not-preferred': either(mayDig, written.when('move a1 b2')),
    ...writtenProofs(mayDig.when('dig c1')),
    'stuck-seat-leaves': builtAmongThree.when('build a2').tampered(orangeOut),
    'move-recorded': stepped.tampered({ move: 'move a1 b2' }),
  },
  Pass: {
    'pass-not-allowed': either(passed, game.when('pass')),
    'board-unchanged': passed.tampered(strayBlock),
    ...writtenProofs(mayDig.when('pass')),
    'stuck-seat-leaves': builtAmongThree.when('pass').tampered(orangeOut),
    'stage-declined': passed.tampered(continuingIn('move', 'second-step')),
  },
  End: {
    'one-winner-no-score': climbed.tampered({ score: { blue: 1, white: 0 } }, 'GameEnded'),
    'loser-is-stuck': either(
      givenBoard('. B . x x / . . . 1 W').when('move b2 c2', 'build d1'),
      built.tampered(winning('no-moves')),
    ),
  },
};

it.each(Object.entries(santorini.contracts))('proves every clause of %s', (name, contract) => {
  assertClausesProved([{ name, ...contract }], proofs[name]);
});
