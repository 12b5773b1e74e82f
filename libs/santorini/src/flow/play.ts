import type { Chance, GameEvent, Situation } from '@outflank/rules';
import { nameOf } from '../board/space';
import { toMove, type Move } from '../move';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import { turnOptionsOf } from './turn-options';
import { draft, draftMoves } from './draft';
import { toEvents, type Transition } from './transition';
import { place, placings } from './set-up';
import { stateOf } from './state';
import { act, decline } from './turn';

export function legalMoves(situation: Situation<Santorini>): readonly string[] {
  const { stage } = situation.position;
  if (stage.kind === 'draft') return draftMoves(situation, stage);
  if (stage.kind === 'place')
    return placings(situation)
      .legal.map((space) => `place ${nameOf(space)}`)
      .sort();
  return turnOptionsOf(situation).legalMoves();
}

export const canPass = ({ position: { stage } }: Situation<Santorini>): boolean => isTurnStage(stage) && stage.optional;

function transitionFor(situation: Situation<Santorini>, move: Move, chance: Chance): Transition {
  const { stage } = situation.position;
  if (stage.kind === 'draft') return draft(stateOf(situation, chance), situation.turn, stage, move);
  return stage.kind === 'place' ? place(situation, move, chance) : act(situation, move, chance);
}

export const play = (situation: Situation<Santorini>, move: Move, chance: Chance): GameEvent[] =>
  toEvents(transitionFor(situation, move, chance), { ply: situation.ply + 1, seat: situation.turn, move: move.text });

export const pass = (situation: Situation<Santorini>, chance: Chance): GameEvent[] =>
  toEvents(decline(situation, chance), { ply: situation.ply + 1, seat: situation.turn });

/** Near misses for the conformance suite: the stage's own verbs aimed anywhere, and one move of each other kind. */
export function candidateMoves(situation: Situation<Santorini>): Move[] {
  const { board, stage } = situation.position;
  const anywhere = [...board.spaces.map(nameOf), 'j10'];
  const workers = board.workers.map(({ at }) => nameOf(at));
  const forms = new Map(
    legalMoves(situation)
      .map((move) => toMove(move, board))
      .map(({ verb, words }) => [verb, words.length]),
  );
  if (stage.kind === 'build') forms.set('build', 1).set('dome', 1);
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
  // Two cards that may not meet are a near miss too.
  const table = stage.kind === 'draft' ? stage.cards : [];
  const offers = table.flatMap((a) => [`offer ${a}`, ...table.filter((b) => a < b).map((b) => `offer ${a} ${b}`)]);
  return [...aimed, ...others, ...offers].map((move) => toMove(move, board));
}
