import { listInWords, memorize, mismatchAt, PASS, quote, readExampleState } from '@outflank/rules';
import type { Path, RuleExample, Situation, StateAfter } from '@outflank/rules';
import { Board } from '../board/board';
import { SIDE, spaceOf, SPACES, nameOf } from '../board/space';
import { openTurn } from '../flow/open-turn';
import type { Santorini } from '../shape';
import { SEATS } from '../seats';
import { isTurnStage } from '../stage';
import { newTurn } from '../turn/effect';
import { BOTH } from '../written-card';
import { contextOf, MET, type Reading } from './context';
import { USUAL_ACTIONS, type WrittenExample, type WrittenRule } from './schema';

type From = NonNullable<WrittenExample['from']>;
type Start = ReturnType<NonNullable<RuleExample['from']>>;

/** By the name of the space. */
function heightsIn(written: From['heights'] = {}): Readonly<Record<string, number>> {
  if (!Array.isArray(written)) return written;
  return Object.fromEntries(SPACES.map((space) => [nameOf(space), Number(written.join('')[space])]));
}

function readBoard(
  { reader }: Reading,
  { heights, domes = [], blue = ['a1'], white = ['e5'] }: From,
  path: Path,
): Board {
  const taken = [...new Set(domes), ...blue, ...white];
  const shared = taken.find((name, index) => taken.indexOf(name) < index);
  if (shared !== undefined)
    reader.fault(path, `Two things stand on ${shared}. Unless they are given, Blue is on a1 and White on e5.`);
  const given = heightsIn(heights);
  const digits = SPACES.map((space) => given[nameOf(space)] ?? 0).join('');
  const rows = Array.from({ length: SIDE }, (_, row) => digits.slice(row * SIDE, (row + 1) * SIDE));
  return Board.read({ heights: rows, domes, workers: { blue, white } });
}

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
  const { reader, state } = reading;
  const { from = {}, then = {}, moves = [], refused = false } = written;
  reading.checkExpects(path, moves, refused, then);
  checkVerbs(reading, rule, moves, [...path, 'moves']);
  const board = readBoard(reading, from, [...path, 'from']);
  const startState = readExampleState(reader, state, from.state, [...path, 'from', 'state'], SEATS);
  const endState = readExampleState(reader, state, then.state, [...path, 'then', 'state'], SEATS);
  const holds = reading.exampleTest(then.holds, path, MET.turn);
  const { holder = SEATS[0], turn = SEATS[0] } = from;
  const holders = rule.seat === BOTH && from.holder === undefined ? SEATS : [holder];

  function start({ position, seats, slots }: Situation<Santorini>): Start {
    const cards = Object.fromEntries(SEATS.map((seat) => [seat, holders.includes(seat) ? state.self.key : null]));
    const memory = startState.applyTo(state.initialEvents(holders).reduce(memorize, {}));
    const { stage, result } = openTurn({ board, cards, starter: turn, seats, memory, slots }, turn);
    if (result) return { path: ['from'], message: `The game is over before it begins: ${turn} cannot finish a turn.` };
    return {
      position: { ...position, board, stage, cards, uses: undefined, starter: turn, soFar: newTurn(turn, board) },
      memory,
      turn,
    };
  }

  function mismatches({ position, memory }: StateAfter<Santorini>) {
    const { board: now, stage, soFar } = position;
    const { domes, workers } = now.write(SEATS);
    return [
      ...mismatchAt(['phase'], 'The phase', isTurnStage(stage) ? stage.phase : null, then.phase),
      ...Object.entries(heightsIn(then.heights)).flatMap(([name, height]) =>
        mismatchAt(['heights'], `The height of ${name}`, now.heightOf(spaceOf(name)), height),
      ),
      ...mismatchAt(['domes'], 'The list of domes', domes, then.domes?.toSorted()),
      ...SEATS.flatMap((seat) =>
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
