import { quote, suggest, type Path } from '@outflank/rules';
import { TOP } from '../board/board';
import { NOWHERE, type Space } from '../board/space';
import { ownSpaces, workerOf, type Turn } from '../turn/effect';
import { buildsAround, stepsFrom, type Action, type Phase } from '../turn/phase';
import type { WrittenPhase } from '../written-card';
import { contextOf, MET, spacesFrom, type CardContext } from './context';
import type { Reading } from './reading';
import type { PhaseSize } from './move-cost';
import { readAction, type CardAction } from './read-actions';
import { cardChangesBoard } from './read-effects';
import { actionsIn, USUAL_ACTIONS, type PhaseAsWritten, type WrittenRule } from './schema';
import { SPACE_LIST } from './values';

export interface CardTurn {
  readonly plan: readonly WrittenPhase[];
  readonly sizes: readonly PhaseSize[];
}

const USUAL_TURN: readonly PhaseAsWritten[] = [{ must: 'step' }, { must: 'build' }];
const ORDINALS = ['', 'second-', 'third-', 'fourth-', 'fifth-', 'sixth-', 'seventh-', 'eighth-'];

const verbsOf = ({ must, may }: PhaseAsWritten): string[] => [must ?? may ?? []].flat();
const isCertain = ({ must, when }: PhaseAsWritten): boolean => must !== undefined && when === undefined;

function labelsOf(phases: readonly PhaseAsWritten[]): string[] {
  return phases.map((phase, index) => {
    const [verb = ''] = verbsOf(phase);
    const earlier = phases.slice(0, index).filter((each) => (each.name ?? verbsOf(each)[0]) === verb);
    return phase.name ?? `${ORDINALS[earlier.length] ?? ''}${verb}`;
  });
}

function checkPhase({ reader }: Reading, rule: WrittenRule, phase: PhaseAsWritten, path: Path): void {
  const { must, may, times, level } = phase;
  const verbs = verbsOf(phase);
  if ((must === undefined) === (may === undefined)) reader.fault(path, 'A phase has either `must` or `may`.');
  const known = [...USUAL_ACTIONS, ...Object.keys(rule.actions ?? {})];
  for (const verb of verbs.filter((each) => !known.includes(each)))
    reader.fault(
      [...path, must ? 'must' : 'may'],
      `The card's \`actions\` have no ${quote(verb)}${suggest(verb, known)}`,
    );
  if (level && !verbs.includes('step')) reader.fault([...path, 'level'], '`level` is for a phase with a `step`.');
  if (times === 'any' && (must !== undefined || verbs.join() !== 'step' || stepsDoMore(rule)))
    reader.fault(
      [...path, 'times'],
      '`any` is for `may: step`, on a card whose steps have no `push`, `do` or trigger. Give a number instead.',
    );
}

/** Whether a step can change more than where its worker stands. */
const stepsDoMore = ({ actions: { step } = {}, triggers = [] }: WrittenRule): boolean =>
  step?.push !== undefined || step?.do !== undefined || triggers.some(({ after }) => after === 'step');

function usualWorkers(turn: Turn): Space[] {
  const worker = workerOf(turn);
  return worker === NOWHERE ? ownSpaces(turn) : [worker];
}

function usualMoves(turn: Turn, actions: readonly string[], workers: readonly Space[]): Action[] {
  const moves: Action[] = [];
  for (const at of workers) {
    if (actions.includes('step')) moves.push(...stepsFrom(turn, at));
    if (actions.includes('dome'))
      moves.push(...buildsAround(turn, at, (space) => actions.includes('build') || turn.board.heightOf(space) === TOP));
  }
  return moves;
}

const isLevel = ({ board }: Turn, { effects: [first] }: Action): boolean =>
  first?.type !== 'WorkerMoved' || board.heightOf(first.from) === board.heightOf(first.to);

/** The first of each, so that a usual move never has the effects of what the card adds. */
function withoutRepeats(moves: readonly Action[]): Action[] {
  const seen = new Set<string>();
  return moves.filter(({ move }) => !seen.has(move) && seen.add(move));
}

interface PhaseSetting {
  readonly path: Path;
  readonly label: string;
  readonly isFirst: boolean;
  /** Whether a step always comes before it. */
  readonly followsStep: boolean;
  readonly actions: ReadonlyMap<string, CardAction>;
}

function readPhase(reading: Reading, rule: WrittenRule, written: PhaseAsWritten, setting: PhaseSetting): CardTurn {
  const { path, label, followsStep } = setting;
  const { times = 1, level = false } = written;
  const when = reading.optional<boolean>(written.when, [...path, 'when'], MET.phase, 'bool');
  const by = reading.optional<readonly Space[]>(written.by, [...path, 'by'], MET.phase, SPACE_LIST);
  const fired = rule.turn ? reading.part(path, 'this phase never had a move') : null;
  const actions = actionsIn(verbsOf(written));
  const added = [...setting.actions].filter(([verb]) => actions.includes(verb));
  const kind = actions.includes('step') ? 'move' : actions.includes('dome') ? 'build' : 'power';
  const need: Phase['need'] = times === 'any' ? 'repeats' : written.must === undefined ? 'optional' : 'required';

  const workersIn = (context: CardContext): Space[] =>
    by ? spacesFrom(by, context).filter((at) => ownSpaces(context.turn).includes(at)) : usualWorkers(context.turn);
  const isDue = (turn: Turn): boolean => when?.evaluate(contextOf(turn, turn.seat, label)) ?? true;
  function movesIn(turn: Turn): Action[] {
    if (!isDue(turn)) return [];
    const context = contextOf(turn, turn.seat, label);
    const workers = workersIn(context);
    const usual = usualMoves(turn, actions, workers);
    const all =
      added.length === 0 && (workers.length < 2 || !actions.includes('dome'))
        ? usual
        : withoutRepeats([...usual, ...added.flatMap(([, action]) => action.list(context, workers))]);
    const moves = level ? all.filter((move) => isLevel(turn, move)) : all;
    if (moves.length > 0) fired?.();
    return moves;
  }

  // The usual clauses say best why a move is refused, where they are the whole of the phase's rule.
  const isPlain = !by && !level && times === 1;
  const hasUsualSteps = isPlain && setting.isFirst && !added.some(([verb]) => verb === 'step');
  const hasUsualBuilds =
    isPlain &&
    followsStep &&
    kind === 'build' &&
    actions.includes('build') &&
    !cardChangesBoard(rule) &&
    !added.some(([verb]) => verb === 'build' || verb === 'dome');
  const isUsual = (action: string): boolean => (action === 'step' ? hasUsualSteps : hasUsualBuilds);
  const messages = Object.fromEntries(
    actions
      .filter((action) => !USUAL_ACTIONS.includes(action) || !isUsual(action))
      .map((action) => [action, setting.actions.get(action)?.message ?? reading.refusal()]),
  );

  const rounds = Array.from({ length: times === 'any' ? 1 : times }, (_, round) => round);
  const plan = rounds.map((round): WrittenPhase => ({
    name: round === 0 ? label : `${label}-${round + 1}`,
    label,
    kind,
    need,
    again: round > 0,
    messages,
    isDue,
    actions: movesIn,
    ...(level && { level }),
  }));
  const sizes = rounds.map((round): PhaseSize => {
    const hasStepped = followsStep || (round > 0 && actions.join() === 'step');
    const workers = by ? Math.min(2, reading.mostSpaces(by)) : hasStepped ? 1 : 2;
    const listings = added.map(([action, each]) => ({ action, following: each.following, ...each.listing(workers) }));
    const usual = ['step', actions.includes('build') ? 'build' : 'dome'].filter((action) => actions.includes(action));
    return {
      path,
      need,
      maySkip: !isCertain(written),
      isMove: kind === 'move',
      level,
      eitherWorker: by !== null,
      onlyWalks: actions.join() === 'step' && !stepsDoMore(rule),
      moves: [
        ...usual.map((action) => ({ action, most: 8 * workers, isNear: true })),
        ...listings.map(({ action, most }) => ({ action, most, isNear: false })),
      ],
      listing: [...reading.costsOf(when, when, by), ...listings.flatMap(({ work }) => work)],
      following: listings.flatMap(({ following }) => following),
    };
  });
  return { plan, sizes };
}

/** The phases of the holder's turn, with the moves that `actions` add to them. */
export function readTurn(reading: Reading, rule: WrittenRule): CardTurn {
  const { reader } = reading;
  const phases = rule.turn ?? USUAL_TURN;
  const labels = labelsOf(phases);
  const actions = new Map(
    Object.entries(rule.actions ?? {}).map(([verb, written]) => [verb, readAction(reading, verb, written)]),
  );
  const listed = actionsIn(phases.flatMap(verbsOf));
  for (const verb of [...actions.keys()].filter((each) => !listed.includes(each)))
    reader.fault(
      ['actions', verb],
      `No phase lists ${quote(verb)}. Say when it is played, as in \`turn: [{ must: step }, { must: build }, { may: ${verb} }]\`.`,
    );
  if (!phases.some(isCertain))
    reader.fault(['turn'], 'A turn needs a phase with `must` and no `when`, or it could have nothing to play.');

  const read = phases.map((written, index) => {
    const [path, label = ''] = [rule.turn ? ['turn', index] : ['actions'], labels[index]];
    checkPhase(reading, rule, written, path);
    if (labels.indexOf(label) < index)
      reader.fault(path, `Two phases are named ${quote(label)}. Give one another \`name\`.`);
    const followsStep = phases.slice(0, index).some((each) => isCertain(each) && verbsOf(each).join() === 'step');
    return readPhase(reading, rule, written, { path, label, isFirst: index === 0, followsStep, actions });
  });
  return { plan: read.flatMap(({ plan }) => plan), sizes: read.flatMap(({ sizes }) => sizes) };
}
