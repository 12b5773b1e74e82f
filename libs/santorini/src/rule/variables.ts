import type { Bounds, Seat, Variable } from '@outflank/rules';
import { NOWHERE, SpaceGrid, type Space } from '../board/space';
import { seatsFor } from '../seats';
import type { Setting } from '../setting';
import { ownSpaces, workerOf, type Turn } from '../turn/effect';
import type { CardContext, Need } from './context';
import { opponentIn, SPACE_LIST } from './values';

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
  variable(name, SPACE_LIST, summary, ({ turn }) => turn.board.spaces.filter((space) => test(turn, space)), {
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
const looking = { cost: () => 4 };

export const CAME_FROM = variable(
  'cameFrom',
  'space',
  'The space that the latest step of this turn left, or `nowhere`.',
  ({ turn }) => turn.step?.from ?? NOWHERE,
  { needs: 'lastStep' },
);

export const OPPONENT = variable(
  'opponent',
  'content',
  'The other seat. In teams, the enemy on turn, or else the next to play. It has no meaning among three.',
  opponentIn,
);

function seatVariables({ players }: Setting): CardVariable[] {
  const seats = seatsFor(players);
  return [
    variable('seat', 'content', "The seat that holds the card, on an enemy's turn too.", ({ seat }) => seat),
    OPPONENT,
    variable(
      'opponents',
      'list<content>',
      "The holder's enemies, with any that is out.",
      ({ turn, seat }) => seats.filter((each) => turn.board.areEnemies(each, seat)),
      { ...looking, extent: () => [players === 2 ? 1 : 2] },
    ),
    variable('mover', 'content', 'The seat whose turn it is.', ({ turn }) => turn.seat),
    variable('seats', 'list<content>', 'Every seat that began the game.', () => seats, { extent: () => [players] }),
    variable(
      'myWorkers',
      SPACE_LIST,
      "Where the holder's workers stand. Partners share theirs.",
      ({ turn, seat }) => spacesOf(turn, seat),
      { ...looking, extent: () => [2] },
    ),
    variable(
      'theirWorkers',
      SPACE_LIST,
      "Where every enemy's stand.",
      ({ turn: { board }, seat }) =>
        board.workers.filter(({ owner }) => board.areEnemies(owner, seat)).map(({ at }) => at),
      { ...looking, extent: () => [players === 3 ? 4 : 2] },
    ),
  ];
}

const boardVariables = (grid: SpaceGrid): CardVariable[] => [
  fixed('spaces', 'Every space, in reading order from the top left.', grid.cells),
  fixed('rim', 'The spaces of the border.', grid.rim),
  fixed('corners', 'The four corners.', grid.corners),
  fixed('centre', 'The one, two or four middle spaces. On the usual board, `[c3]`.', grid.centre),
  found('emptySpaces', 'The spaces with neither a worker nor a dome, at any height.', ({ board }, at) =>
    board.isFree(at),
  ),
  found('domes', 'The spaces with a dome.', ({ board }, at) => board.hasDome(at)),
  found('towers', 'The spaces with a dome on three blocks.', ({ board }, at) => board.hasTower(at)),
];

const TURN_VARIABLES: readonly CardVariable[] = [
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

export const variablesFor = (setting: Setting): CardVariable[] => [
  ...seatVariables(setting),
  ...boardVariables(SpaceGrid.sized(setting.size)),
  ...TURN_VARIABLES,
];
