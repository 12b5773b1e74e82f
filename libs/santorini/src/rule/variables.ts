import type { Bounds, Seat, Variable } from '@outflank/rules';
import { TOP } from '../board/board';
import { NOWHERE, onRim, spaceOf, SPACES, type Space } from '../board/space';
import { otherSeat, SEATS } from '../seats';
import { ownSpaces, workerOf, type Turn } from '../turn/effect';
import type { CardContext, Need } from './context';
import { SPACE_LIST } from './values';

type CardVariable = Variable<CardContext, Bounds> & { readonly needs?: Need };

const variable = (
  name: string,
  gives: string,
  summary: string,
  read: CardVariable['read'],
  more: Partial<CardVariable> = {},
): CardVariable => ({ name, gives, summary, read, ...more });

const fixed = (name: string, summary: string, spaces: readonly Space[]): CardVariable =>
  variable(name, SPACE_LIST, summary, () => spaces, { extent: () => [spaces.length] });

const found = (name: string, summary: string, test: (turn: Turn, space: Space) => boolean): CardVariable =>
  variable(name, SPACE_LIST, summary, ({ turn }) => SPACES.filter((space) => test(turn, space)), {
    cost: ({ places }) => places,
    extent: ({ places }) => [places],
  });

function otherWorkerOf(turn: Turn): Space {
  const worker = workerOf(turn);
  return (turn.step && ownSpaces(turn).find((space) => space !== worker)) ?? NOWHERE;
}

function startOf(turn: Turn): Space {
  const worker = turn.board.workerAt(workerOf(turn));
  return (worker && turn.start.find(worker)?.at) ?? NOWHERE;
}

const spacesOf = ({ board }: Turn, seat: Seat): Space[] => board.workersOf(seat).map(({ at }) => at);
const team = { cost: () => 4, extent: () => [2] };
const looking = { cost: () => 4 };

export const CAME_FROM = variable(
  'cameFrom',
  'space',
  'The space that the latest step of this turn left, or `nowhere`.',
  ({ turn }) => turn.step?.from ?? NOWHERE,
  { needs: 'lastStep' },
);

export const VARIABLES: readonly CardVariable[] = [
  variable('seat', 'content', "The seat that holds the card, on the enemy's turn too.", ({ seat }) => seat),
  variable('opponent', 'content', 'The other seat.', ({ seat }) => otherSeat(seat)),
  variable('mover', 'content', 'The seat whose turn it is.', ({ turn }) => turn.seat),
  variable('seats', 'list<content>', 'Both seats.', () => SEATS, { extent: () => [SEATS.length] }),
  variable(
    'myWorkers',
    SPACE_LIST,
    "Where the holder's workers stand.",
    ({ turn, seat }) => spacesOf(turn, seat),
    team,
  ),
  variable(
    'theirWorkers',
    SPACE_LIST,
    "Where the opponent's stand.",
    ({ turn, seat }) => spacesOf(turn, otherSeat(seat)),
    team,
  ),

  fixed('spaces', 'Every space, from a5 to e1.', SPACES),
  fixed('rim', 'The 16 spaces of the border.', SPACES.filter(onRim)),
  fixed('corners', 'The four corners.', ['a5', 'e5', 'a1', 'e1'].map(spaceOf)),
  fixed('centre', 'The middle space, as a list: `[c3]`.', [spaceOf('c3')]),
  found('emptySpaces', 'The spaces with neither a worker nor a dome, at any height.', ({ board }, at) =>
    board.isFree(at),
  ),
  found('domes', 'The spaces with a dome.', ({ board }, at) => board.hasDome(at)),
  found(
    'towers',
    'The spaces with a dome on three blocks.',
    ({ board }, at) => board.hasDome(at) && board.heightOf(at) === TOP,
  ),

  variable('phase', 'string', 'The name of the phase, such as `"step"` or `"second-build"`.', ({ phase }) => phase, {
    needs: 'phase',
  }),
  variable(
    'worker',
    'space',
    "Where the mover's worker that last stepped in this turn stands. Before any step, `nowhere`.",
    ({ turn }) => workerOf(turn),
    looking,
  ),
  variable(
    'otherWorker',
    'space',
    "Where the mover's other worker stands. Before any step, `nowhere`.",
    ({ turn }) => otherWorkerOf(turn),
    { cost: () => 10 },
  ),
  variable('startedOn', 'space', 'Where `worker` stood as the turn began.', ({ turn }) => startOf(turn), {
    cost: () => 8,
  }),
  CAME_FROM,
  variable('stepped', 'bool', 'Whether this turn has had a step.', ({ turn }) => turn.step !== null),
  variable('climbed', 'bool', 'Whether any step of this turn went up.', ({ turn }) => turn.climbed),
  variable('descended', 'bool', 'Whether any went down.', ({ turn }) => turn.descended),
  variable('built', SPACE_LIST, "Where this turn's blocks and domes have gone, in order.", ({ turn }) => turn.built, {
    extent: ({ places }) => [places],
  }),
  variable(
    'forcedFrom',
    'space',
    'The space from which a worker was last forced in this turn, or `nowhere`.',
    ({ turn }) => turn.forced?.from ?? NOWHERE,
  ),
  variable('forcedTo', 'space', 'The space to which it was forced.', ({ turn }) => turn.forced?.to ?? NOWHERE),

  variable(
    'action',
    'string',
    '`"step"`, `"build"`, `"dome"`, a verb of a card, or in `ensures` also `"pass"`.',
    ({ ply }) => ply?.action ?? '',
    { needs: 'ply', misnamed: { move: 'step' } },
  ),
  variable(
    'space',
    'space',
    'The first space that the move names: where a step starts, or where a piece is built.',
    ({ space }) => space,
    { needs: 'space' },
  ),
  variable(
    'target',
    'space',
    'The last space that it names: where a step ends, or where a piece is built.',
    ({ ply }) => ply?.target ?? NOWHERE,
    { needs: 'ply' },
  ),
  variable(
    'rise',
    'int',
    'How many levels `target` was above `space` before the move. It is negative for a step down.',
    ({ ply }) => (ply ? ply.before.board.heightOf(ply.target) - ply.before.board.heightOf(ply.space) : 0),
    { needs: 'ply' },
  ),
  variable('it', 'space', 'The space that is being given its new value.', ({ it }) => it, { needs: 'it' }),
];
