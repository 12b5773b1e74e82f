import { timesOver, type Path, type Work } from '@outflank/rules';
import { SpaceGrid, type Size } from '../board/space';
import type { Power } from '../power';
import type { Phase } from '../turn/phase';
import { DEFAULT_PHASES } from '../turn/turn-rules';
import { momentOf } from './moments';

// A move is legal only if the turn can be finished after it. So the work of a move is bounded by the number of states
// that a turn can reach, each of which the search works out once.

/** How large one phase of a turn can be. */
export interface PhaseSize {
  readonly path: Path;
  readonly need: Phase['need'];
  readonly maySkip: boolean;
  readonly isMove: boolean;
  readonly level: boolean;
  readonly eitherWorker: boolean;
  /** Whether its moves change nothing but where the mover's workers stand. */
  readonly onlyWalks: boolean;
  /** `isNear` marks those that go to a worker's neighbours. */
  readonly moves: readonly { readonly action: string; readonly most: number; readonly isNear: boolean }[];
  /** The card's own work for listing them all, and after any one of them. */
  readonly listing: readonly Work[];
  readonly following: readonly Work[];
}

/** Work that is done for each move that is listed or is put to a player, after each that is tried, or at a moment of the turn. */
export interface Charge {
  readonly at: 'listing' | 'choosing' | 'step' | 'build' | 'action' | 'moving' | 'turn';
  readonly of?: readonly string[];
  readonly whose: 'holder' | 'enemy' | 'both';
  readonly work: readonly Work[];
}

/** What a card, or the lack of one, brings to the cost of a move. */
export interface CardSize {
  /** Null unless it is written as data. */
  readonly key: string | null;
  readonly phases: readonly PhaseSize[];
  readonly charges: readonly Charge[];
  readonly readsLastStep: boolean;
  /** Whether its clauses search the enemy's turn a second time, as if it were not in play. */
  readonly searchesTwice: boolean;
}

/** The engine's own steps for a state, for each move that it lists, and for each that it follows to the next state. */
const [STATE, LISTING, FOLLOWING] = [30, 10, 36];
/** How often a command and its contracts list and try the moves of one phase, outside the search. */
const LOOKS = 6;

/** The share of its eight neighbours that a space has, over the whole board. */
function nearShare(size: Size): number {
  const grid = SpaceGrid.sized(size);
  return grid.cells.flatMap((space) => grid.neighbours(space)).length / grid.cells.length / 8;
}

/** Code does not say how many moves it has. These sizes are those of the largest built-in plans. */
export function sizeOfCode({ plan = DEFAULT_PHASES, ...power }: Power): CardSize {
  const phases = plan.map(({ kind, need, level = false }, index): PhaseSize => {
    const eitherWorker =
      level || !plan.slice(0, index).some((each) => each.kind === 'move' && each.need === 'required');
    const most = (kind === 'move' ? 0 : 8) + (eitherWorker ? 16 : 8);
    return {
      path: [],
      need,
      maySkip: need !== 'required',
      isMove: kind === 'move',
      level,
      eitherWorker: level,
      onlyWalks: kind === 'move',
      moves: [{ action: kind === 'move' ? 'step' : kind, most, isNear: true }],
      listing: [],
      following: [],
    };
  });
  return {
    key: null,
    phases,
    charges: [],
    readsLastStep: false,
    searchesTwice: 'mayStop' in power || 'demands' in power,
  };
}

/** The most states that walking alone can reach: the workers' places, the last to step, and any climb or descent. */
function walks(phases: readonly PhaseSize[], remembersLastStep: boolean, spaces: number): number {
  const places = phases.some(({ eitherWorker }) => eitherWorker) ? (spaces - 2) * (spaces - 3) : spaces;
  return 2 * places * (phases.slice(1).every(({ level }) => level) ? 1 : 4) * (remembersLastStep ? 6 : 1);
}

/** The most work in one seat's turn, by the key of the card that does it. Null stands for the engine under code. */
export function workOfTurn(
  own: CardSize,
  enemies: readonly CardSize[],
  size: Size,
): (readonly [string | null, Work[]])[] {
  const { phases } = own;
  const [near, spaces] = [nearShare(size), size.rows * size.columns];
  const searches = 1 + (own.key === null ? 0 : enemies.filter(({ searchesTwice }) => searchesTwice).length);
  const all: (readonly [string | null, Work[]])[] = [];
  const charge = (times: number, test: (each: Charge) => boolean): void => {
    for (const [{ key, charges }, other] of [
      [own, 'enemy'],
      ...enemies.map((enemy) => [enemy, 'holder'] as const),
    ] as const)
      all.push([
        key,
        timesOver(
          times,
          charges.filter((each) => each.whose !== other && test(each)).flatMap(({ work }) => work),
        ),
      ]);
  };
  // Past this phase the turn can always be finished by passing.
  const deepest = phases.findLastIndex(({ need, isMove }) => need === 'required' || isMove);
  const repeating = phases.findIndex(({ need }) => need === 'repeats');
  let [entering, walkFrom, beforeWalk] = [1, 0, 1];
  for (const [index, phase] of phases.entries()) {
    const mostWalks = (remembers: boolean): number =>
      beforeWalk * walks(phases.slice(walkFrom, index + 1), remembers, spaces);
    const hasRepeated = repeating >= 0 && index >= repeating;
    const searched =
      index > deepest ? 0 : phase.need === 'repeats' ? Math.max(entering, mostWalks(own.readsLastStep)) : entering;
    const states = searches * searched + LOOKS;
    let branches = 0;
    for (const { action, most, isNear } of phase.moves) {
      const each = isNear && hasRepeated ? most * near : most;
      // In the last phase that matters, the first move that is not banned finishes the turn.
      const tried = index >= deepest && !phase.isMove ? states + LOOKS * most : states * each;
      const isAbout = (of: readonly string[] = []): boolean =>
        of.includes(action) || (action === 'build' && of.includes('dome')) || (action === 'power' && of.length > 0);
      all.push([
        own.key,
        [
          { path: phase.path, steps: LISTING, times: states * each },
          { path: phase.path, steps: FOLLOWING, times: tried },
          ...timesOver(tried, phase.following),
        ],
      ]);
      charge(states * each, ({ at, of }) => at === 'listing' && isAbout(of));
      charge(LOOKS * most, ({ at, of }) => at === 'choosing' && isAbout(of));
      charge(tried, ({ at }) => at === momentOf(action));
      branches += each;
    }
    all.push([own.key, timesOver(states, [{ path: phase.path, steps: STATE, times: 1 }, ...phase.listing])]);
    if (index === phases.findLastIndex(({ isMove }) => isMove))
      charge(states * (branches + 1), ({ at }) => at === 'moving');

    entering = phase.need === 'repeats' ? searched : searched * (branches + Number(phase.maySkip));
    if (phase.onlyWalks) entering = Math.min(entering, mostWalks(own.readsLastStep || !hasRepeated));
    else [walkFrom, beforeWalk] = [index + 1, entering];
  }
  charge(LOOKS, ({ at }) => at === 'turn');
  return all;
}
