import type { GameEvent, Situation } from '@outflank/rules';
import { nameOf, SPACES } from '../board/space';
import { toMove, type Move } from '../move';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { turnOptionsOf } from './turn-options';
import { draft, draftMoves } from './draft';
import { toEvents, type Transition } from './transition';
import { place, placeable } from './set-up';
import { act, decline } from './turn';

export function legalMoves(situation: Situation<Santorini>): readonly string[] {
  const { stage } = situation.position;
  if (stage.kind === 'draft') return draftMoves(situation, stage);
  if (stage.kind === 'place')
    return placeable(situation)
      .map((space) => `place ${nameOf(space)}`)
      .sort();
  return turnOptionsOf(situation).legalMoves();
}

export const canPass = ({ position: { stage } }: Situation<Santorini>): boolean => isTurnStage(stage) && stage.optional;

function transitionFor(situation: Situation<Santorini>, move: Move): Transition {
  const { stage } = situation.position;
  if (stage.kind === 'draft') return draft(situation, stage, move);
  return stage.kind === 'place' ? place(situation, move) : act(situation, move);
}

export const play = (situation: Situation<Santorini>, move: Move): GameEvent[] =>
  toEvents(transitionFor(situation, move), { ply: situation.ply + 1, seat: situation.turn, move: move.text });

export const pass = (situation: Situation<Santorini>): GameEvent[] =>
  toEvents(decline(situation), { ply: situation.ply + 1, seat: situation.turn });

/** Near misses for the conformance suite: the stage's own verbs aimed anywhere, and one move of each other kind. */
export function candidateMoves(situation: Situation<Santorini>): Move[] {
  const anywhere = [...SPACES.map(nameOf), 'f6'];
  const workers = situation.position.board.workers.map(({ at }) => nameOf(at));
  const forms = new Map(
    legalMoves(situation)
      .map(toMove)
      .map(({ verb, words }) => [verb, words.length]),
  );
  if (situation.position.stage.kind === 'build') forms.set('build', 1).set('dome', 1);
  const aimed = [...forms].flatMap(([verb, count]) =>
    (count <= 1 ? [verb] : workers.map((from) => `${verb} ${from}`)).flatMap((start) =>
      anywhere.map((to) => `${start} ${to}`),
    ),
  );
  const others = [
    'offer one two',
    'choose one',
    'start blue',
    'place c3',
    'move c3 c4',
    'build c3',
    'dome c3',
    'wave c3',
  ];
  return [...aimed, ...others].map(toMove);
}
