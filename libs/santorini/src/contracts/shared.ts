import type { Attempt, Clause, Passed, Played, Situation } from '@outflank/rules';
import { extentOf, nameOf, NOWHERE, type Space } from '../board/space';
import { canPass, legalMoves } from '../flow/play';
import type { Santorini } from '../shape';
import { isExtraTurn, isTurnStage, type Stage } from '../stage';

/** What a move's preconditions are given. */
export type Before = Attempt<Santorini>;
/** What a move's postconditions are given. */
export type After = Played<Santorini>;

/** The sentence that ends a refusal: what can be played instead. */
export function listChoices(situation: Situation<Santorini>): string {
  const moves = legalMoves(situation);
  return `You can play ${moves.slice(0, 10).join(', ')}${moves.length > 10 ? ' and more' : ''}${canPass(situation) ? ', or pass' : ''}.`;
}

/** An `explain` that gives the reason, and then the choices. */
export const because =
  (reason: (attempt: Before) => string) =>
  (attempt: Before): string =>
    `${reason(attempt)} ${listChoices(attempt)}`;

const STAGES_IN_WORDS: Readonly<Record<Stage['kind'], string>> = {
  draft: 'The cards are still being dealt',
  place: 'It is time to place a worker',
  move: 'It is time to move a worker',
  build: 'It is time to build',
  power: 'It is time for your card’s power',
  end: 'The game has ended',
};

export const stageAllows = (kind: Stage['kind'], what: string): Clause<Before> => ({
  id: 'wrong-stage',
  description: `The stage allows ${what}.`,
  holds: ({ position }) => position.stage.kind === kind,
  explain: because(
    (attempt) =>
      `${STAGES_IN_WORDS[attempt.position.stage.kind]}${canPass(attempt) ? ', and a pass declines that' : ''}.`,
  ),
});

export const onBoard: Clause<Before> = {
  id: 'off-board',
  description: 'Every space named is on the board.',
  holds: ({ move }) => move.words.length === 0 || (move.from !== NOWHERE && move.to !== NOWHERE),
  explain: because(
    ({ move, position: { board } }) =>
      `${move.words.find((word) => board.spaceOf(word) === NOWHERE) ?? ''} is off the board, which runs from ${extentOf(board)}.`,
  ),
};

export const spaceFree: Clause<Before> = {
  id: 'space-not-free',
  description: 'The target has neither a worker nor a dome.',
  holds: ({ position, move }) => position.board.isFree(move.to),
  explain: because(
    ({ position, move }) => `${nameOf(move.to)} has a ${position.board.hasDome(move.to) ? 'dome' : 'worker'}.`,
  ),
};

/** Whether the command is given in the phase of this name. */
export const inPhase =
  (name: string) =>
  ({ position: { stage } }: Situation<Santorini>): boolean =>
    isTurnStage(stage) && stage.phase === name;

/** Whether the command is given in an extra turn. */
export const inExtraTurn = ({ position }: Pick<Situation<Santorini>, 'position'>): boolean =>
  isExtraTurn(position.stage);

/** Whether the same seat goes on after the command. */
export const goesOn = ({ turn, after }: Passed<Santorini>): boolean => after.turn === turn;

/** Whether a climb or a card in code has won the game. The ending of a written card is judged after those. */
export const wonOutright = ({ after: { result } }: Passed<Santorini>): boolean =>
  result?.reason === 'win-condition' && result.module === undefined;

export const wonByMover = (played: Passed<Santorini>): boolean =>
  wonOutright(played) && played.after.result?.winners.join() === played.position.board.teamOf(played.turn).join();

/** Whether exactly the given workers moved, each to its given space. NOWHERE means removed from the game. Those of a seat that went out do not count. */
export function workersGo(
  { position, after }: Passed<Santorini>,
  ...goes: readonly (readonly [from: Space, to: Space])[]
): boolean {
  const [before, now] = [position.board, after.position.board];
  const due = new Map(goes);
  return (
    now.workers.length <= before.workers.length &&
    before.workers.every(
      (worker) =>
        !after.seats.includes(worker.owner) || (now.find(worker)?.at ?? NOWHERE) === (due.get(worker.at) ?? worker.at),
    )
  );
}

/** The spaces on which the command changed the blocks or the dome. */
export const rebuilt = ({ position, after }: Passed<Santorini>): Space[] =>
  position.board.rebuiltOn(after.position.board);
