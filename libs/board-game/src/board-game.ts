import { clockModule, defineGameType, kernelSlots, modulesOf, one, startingPlayerModule } from '@outflank/rules';
import type { GameType, Json } from '@outflank/rules';
import { contractsOf } from './contracts';
import { begin, events, evolve, moveIn, positionSchema } from './events';
import { handOver, pass, play, start, verdictOf } from './flow';
import { candidateMoves, legalMoves, parseMove, picksOf } from './moves';
import type { BoardGame, BoardGameSpec } from './spec';
import { scoreOf } from './verdict';

/** Makes a game type, for a plugin to export. */
export function boardGame<Slots extends object = object, State extends Json = Json>(
  written: BoardGameSpec<Slots, State>,
): GameType {
  const spec = written as unknown as BoardGameSpec;
  const { id, version, title, summary } = spec;
  const plain = { name: id, title, description: summary, gameType: id, options: ['clock', 'starting-player'] };
  return defineGameType<BoardGame>({
    id,
    version,
    title,
    summary,
    perftSkipsEnded: true,
    modules: [
      clockModule(id),
      startingPlayerModule(id, spec.seats),
      ...(spec.modules ?? []).map(modulesOf<BoardGame>(id)),
    ],
    variants: [plain, ...(spec.variants ?? [])],
    slots: { ...spec.slots, ...kernelSlots, seats: one('Who plays, in turn order.', spec.seats) },
    contracts: contractsOf(spec),
    seats: ({ seats }) => seats,

    start: (slots, firstSeat, chance) => start(spec, slots, firstSeat, chance),
    play: (situation, move, chance) => play(spec, situation, move, chance),
    pass: (situation) => pass(spec, situation),
    autoAdvance: (situation) => handOver(spec, situation),
    legalMoves: (situation) => legalMoves(spec, situation),
    canPass: (situation) => legalMoves(spec, situation).length === 0,
    interimScore: (situation) => scoreOf(spec, situation),
    hasOwnScore: () => spec.score !== undefined,

    decidedBy: (finished, slots) => (slots && verdictOf(spec, finished, slots)?.why) ?? [],
    compareScores: (first, second) => second - first,

    events,
    positionSchema,
    begin,
    evolve,
    endsTurn: () => true,
    view: (position) => position.write(),
    cellsOf: (position) => position.draw(),
    hiddenState: () => ({}),

    moveSyntax: () => spec.moveSyntax ?? 'one of the legal moves',
    parseMove,
    makeMove: (move) => move,
    picksOf: (move, situation) => picksOf(spec, { ...situation, move }),
    moveOf: moveIn,
    candidateMoves: (situation) => candidateMoves(spec, situation),
  });
}
