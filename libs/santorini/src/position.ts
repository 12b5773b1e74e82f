import { recall, z, type EventOf, type GameEvent, type Memory, type Seat } from '@outflank/rules';
import { Board } from './board/board';
import { cardChosenIn, effectOf, commonFieldsOf, usesIn, usesSchema } from './events';
import type { CardState } from './power';
import type { Position } from './shape';
import { isTurnStage, stageSchema } from './stage';
import { applyEffect, newTurn } from './turn/effect';
import { readTurn, writeTurn, type WrittenTurn } from './turn/written-turn';
import { lastPowerOf, usersOf } from './uses';
import { RULE } from './written-card';

const spaces = z.array(z.string()).readonly();

export const positionSchema = z.object({
  heights: spaces.describe('The blocks on each space: a string of digits for each row, the top rank first.'),
  domes: spaces,
  workers: z
    .record(z.string(), spaces)
    .describe("Each seat's workers, in the order in which they were placed. A team's are under its first seat."),
  players: z.literal([3, 4]).optional().describe('How many began the game, if more than two. Four are two teams.'),
  stage: stageSchema,
  powers: z
    .record(z.string(), z.looseObject({ card: z.string() }).nullable())
    .describe("Each seat's card, with its state."),
  uses: usesSchema
    .optional()
    .describe('Once a card has changed who has which power: the cards whose powers each seat has now.'),
  cardTexts: z
    .record(z.string(), z.object({ title: z.string(), summary: z.string() }))
    .optional()
    .describe('The name and the rule of each card that is written as data, by its key. Absent if there are none.'),
});

type Written = z.infer<typeof positionSchema>;

export function view(
  { board, stage, cards, uses, texts }: Pick<Position, 'board' | 'stage' | 'cards' | 'uses' | 'texts'>,
  seats: readonly Seat[],
  memory: Memory,
): Written {
  const powerOf = (seat: Seat): Written['powers'][Seat] => {
    const card = cards[seat];
    if (!card) return null;
    const stateFor = (owner: Seat | null) => recall(memory, card, owner) as CardState | undefined;
    const [user = seat] = usersOf({ cards, uses }, [seat, ...seats], card);
    return { ...(texts?.[card] && stateFor(null)), ...stateFor(user), card };
  };
  const powers = Object.fromEntries(seats.map((seat) => [seat, powerOf(seat)]));
  const used = uses && Object.fromEntries(Object.entries(uses).filter(([seat]) => seats.includes(seat)));
  return { ...board.write(seats), stage, powers, ...(used && { uses: used }), ...(texts && { cardTexts: texts }) };
}

export function hiddenState(position: Position): object {
  const { starter, soFar } = position;
  // Only a written card follows a worker that is forced after its step, and other forks must verify as they were stored.
  const isWritten = lastPowerOf(position, soFar.seat)?.split(':')[0] === RULE;
  return { starter, soFar: writeTurn(isWritten ? soFar : { ...soFar, stepper: null }) };
}

export function begin(started: EventOf<'GameStarted'>['data']): Position {
  const { position, next, starter, ...more } = started as typeof started & {
    position: Written;
    starter: Seat;
    soFar?: WrittenTurn;
  };
  const cards = Object.fromEntries(Object.entries(position.powers).map(([seat, power]) => [seat, power?.card ?? null]));
  const soFar = more.soFar
    ? readTurn(more.soFar, next ?? starter, position)
    : newTurn(next ?? starter, Board.read(position));
  return {
    board: soFar.board,
    stage: position.stage,
    cards,
    uses: position.uses,
    texts: position.cardTexts,
    starter,
    soFar,
  };
}

export function evolve(position: Position, event: GameEvent): Position {
  const [effect, chosen] = [effectOf(event, position.board), cardChosenIn(event)];
  const soFar = effect ? applyEffect(position.soFar, effect) : position.soFar;
  const { board } = soFar;
  const { next = soFar.seat, stage } = commonFieldsOf(event);
  const isNewTurn = next !== soFar.seat || !isTurnStage(position.stage) || event.type === 'ExtraTurnEarned';
  const opens = stage !== undefined && next !== null && isNewTurn;
  return {
    board,
    stage: next === null ? { kind: 'end' } : (stage ?? position.stage),
    cards: chosen ? { ...position.cards, [chosen.owner]: chosen.card } : position.cards,
    uses: usesIn(event) ?? position.uses,
    texts: position.texts,
    starter: chosen?.starter ?? position.starter,
    soFar: opens ? newTurn(next, board) : soFar,
  };
}
