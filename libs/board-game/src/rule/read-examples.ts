import { messageOf, mismatchAt, quote, readExampleState } from '@outflank/rules';
import type { Mismatch, Path, RuleExample, Situation, StateAfter } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { seenBy } from '../moves';
import { replaced } from '../set-up';
import type { BoardGame } from '../shape';
import { allSeatsOf } from '../spec';
import { contextOf, EMPTY, MET, type Reading } from './context';
import { pieceAt } from './functions';
import type { WrittenExample } from './schema';

export function readExample(game: CheckedGame, reading: Reading, written: WrittenExample, path: Path): RuleExample {
  const { reader, state } = reading;
  const { from, then = {}, moves = [], refused = false, seed = 0 } = written;
  const seats = allSeatsOf(game.spec);
  reading.checkExpects(path, moves, refused, then);
  const startState = readExampleState(reader, state, from?.state, [...path, 'from', 'state'], seats);
  const endState = readExampleState(reader, state, then.state, [...path, 'then', 'state'], seats);
  const holds = reading.exampleTest(then.holds, path, MET.board);

  function startFrom(started: Situation<BoardGame>): ReturnType<NonNullable<RuleExample['from']>> {
    const { pieces, levels, gameState, turn = started.turn } = from ?? {};
    if (!started.seats.includes(turn)) return { path: ['from', 'turn'], message: `${quote(turn)} does not play here.` };
    const placed =
      pieces &&
      Object.fromEntries(Object.entries(pieces).map(([cell, piece]) => [cell, piece === EMPTY ? null : piece]));
    try {
      const position = replaced(started.position, { pieces: placed, levels, state: gameState }, game.kinds);
      return { position, memory: startState.applyTo(started.memory), turn };
    } catch (error) {
      return { path: ['from'], message: messageOf(error) };
    }
  }

  function mismatches(after: StateAfter<BoardGame>, mover: string): Mismatch[] {
    const { position, result, memory } = after;
    const each = <T>(
      key: string,
      expected: Partial<Record<string, T>> = {},
      subject: string,
      read: (name: string) => unknown,
    ) =>
      Object.entries(expected).flatMap(([name, value]) =>
        mismatchAt([key, name], `${subject} ${name}`, read(name), value),
      );
    return [
      ...each('pieces', then.pieces, 'What is on', (cell) => pieceAt(position, cell)),
      ...each('levels', then.levels, 'The level of', (cell) =>
        position.grid.has(cell) ? position.levelOf(cell) : null,
      ),
      ...(then.score && !result
        ? [{ path: ['then', 'score'], message: 'The game has not ended.' }]
        : each('score', then.score, 'The final score of', (seat) => result?.score?.[seat])),
      ...endState.mismatches(memory),
      ...(holds
        ? mismatchAt(['holds'], 'The expression', holds.evaluate(contextOf(game, seenBy(after, mover))), true)
        : []),
    ];
  }

  return {
    path,
    name: written.name,
    seed,
    moves,
    refused,
    then,
    from: from ? (started) => startFrom(started as Situation<BoardGame>) : null,
    mismatches: (after, mover) => mismatches(after as StateAfter<BoardGame>, mover),
  };
}
