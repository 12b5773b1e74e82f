import { listInWords, memorize, mismatchAt, PASS, quote, readExampleState } from '@outflank/rules';
import type { Path, RuleExample, Situation, StateAfter } from '@outflank/rules';
import { openTurn } from '../flow/open-turn';
import type { Santorini } from '../shape';
import { SEATS, seatsFor } from '../seats';
import { isTurnStage } from '../stage';
import { newTurn } from '../turn/effect';
import { BOTH } from '../written-card';
import { contextOf, MET } from './context';
import { exampleBoard, heightsIn, sharedSpace } from './example-board';
import type { Reading } from './reading';
import { USUAL_ACTIONS, type WrittenExample, type WrittenRule } from './schema';

type Start = ReturnType<NonNullable<RuleExample['from']>>;

/** A misspelt verb would be refused, and so pass for a refusal by the card. */
function checkVerbs({ reader }: Reading, rule: WrittenRule, moves: readonly string[], path: Path): void {
  const own = Object.keys(rule.actions ?? {}).filter((verb) => !USUAL_ACTIONS.includes(verb));
  const known = ['move', 'build', 'dome', PASS, ...own];
  for (const [index, move] of moves.entries()) {
    const [verb = ''] = move.trim().toLowerCase().split(/\s+/);
    if (known.includes(verb)) continue;
    const unknown = `${quote(verb)} is none of this card's verbs: ${listInWords(known.map((each) => quote(each)))}.`;
    reader.fault([...path, index], verb === 'step' ? 'A step is played as `move a1 a2`.' : unknown);
  }
}

export function readExample(reading: Reading, rule: WrittenRule, written: WrittenExample, path: Path): RuleExample {
  const { reader, state, setting } = reading;
  const [seats, earlierFaults] = [seatsFor(setting.players), reader.faults.length];
  const { from = {}, then = {}, moves = [], refused = false } = written;
  reading.checkExpects(path, moves, refused, then);
  checkVerbs(reading, rule, moves, [...path, 'moves']);
  const shared = sharedSpace(from);
  if (shared !== undefined)
    reader.fault(
      [...path, 'from'],
      `Two things stand on ${shared}. Unless they are given, Blue is on a1 and White on e5.`,
    );
  const startState = readExampleState(reader, state, from.state, [...path, 'from', 'state'], seats);
  const endState = readExampleState(reader, state, then.state, [...path, 'then', 'state'], seats);
  const holds = reading.exampleTest(then.holds, path, MET.turn);
  const { holder = SEATS[0], turn = SEATS[0] } = from;
  const holders = rule.seat === BOTH && from.holder === undefined ? seats : [holder];
  const fault = reader.faults[earlierFaults];

  function start({ position, slots }: Situation<Santorini>): Start {
    if (fault) return { path: fault.path.slice(path.length), message: fault.message };
    const board = exampleBoard(from, setting);
    if (typeof board === 'string') return { path: ['from'], message: board };
    const cards = Object.fromEntries(seats.map((seat) => [seat, holders.includes(seat) ? state.self.key : null]));
    const memory = startState.applyTo(state.initialEvents(holders).reduce(memorize, {}));
    const { stage, next } = openTurn({ board, cards, starter: turn, seats, memory, slots }, turn);
    if (next !== turn) return { path: ['from'], message: `It is over before it begins: ${turn} cannot finish a turn.` };
    return {
      position: { ...position, board, stage, cards, uses: undefined, starter: turn, soFar: newTurn(turn, board) },
      memory,
      turn,
    };
  }

  function mismatches({ position, memory }: StateAfter<Santorini>) {
    const { board: now, stage, soFar } = position;
    const { domes, workers } = now.write(seats);
    return [
      ...mismatchAt(['phase'], 'The phase', isTurnStage(stage) ? stage.phase : null, then.phase),
      ...Object.entries(heightsIn(then.heights)).flatMap(([name, height]) =>
        mismatchAt(['heights'], `The height of ${name}`, now.heightOf(now.spaceOf(name)), height),
      ),
      ...mismatchAt(['domes'], 'The list of domes', domes, then.domes?.toSorted()),
      ...([...SEATS, 'orange'] as const).flatMap((seat) =>
        mismatchAt([seat], `The list of ${seat}'s workers`, workers[seat]?.toSorted(), then[seat]?.toSorted()),
      ),
      ...endState.mismatches(memory),
      ...mismatchAt(
        ['holds'],
        'The expression',
        holds?.evaluate(contextOf({ ...soFar, memory }, holder)),
        holds ? true : undefined,
      ),
    ];
  }

  return {
    path,
    name: written.name,
    seed: 0,
    moves,
    refused,
    then,
    from: (started) => start(started as Situation<Santorini>),
    mismatches: (after) => mismatches(after as StateAfter<Santorini>),
  };
}
