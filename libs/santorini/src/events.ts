import { clockFields, turnFields, z, type EventDeclaration, type GameEvent } from '@outflank/rules';
import type { Board } from './board/board';
import { nameOf } from './board/space';
import { stageSchema } from './stage';
import type { Effect } from './turn/effect';

const [first, last] = ["On a Play's first event.", "On a command's last event before any GameEnded."];

const commonFields = z.object({
  ply: turnFields.ply.optional().describe(`The number of the play. ${first}`),
  seat: turnFields.seat.optional().describe(`Who played. ${first}`),
  move: z.string().optional().describe(`As it is played, such as \`move c3 d4\`. ${first}`),
  next: turnFields.next.optional().describe(`The seat on turn, or null when GameEnded follows. ${last}`),
  stage: stageSchema.optional().describe(`What is due next. ${last}`),
  seed: turnFields.seed,
  ...clockFields,
});

export const commonFieldsOf = ({ data }: GameEvent): z.infer<typeof commonFields> => data;

const owner = z.string().describe('The seat whose worker it is. In a team, the first of the two that share it.');
const [space, from, to] = [
  z.string().describe('Such as c3. a1 is at the bottom left.'),
  z.string().describe('The space that it left.'),
  z.string().describe('The space that it reached.'),
];
const height = z.int().describe('The blocks on the space afterwards.');

const cardChosen = {
  owner: z.string().describe('The seat that now holds it.'),
  card: z.string().describe('The id of its god, or its key if it is written as data.'),
  starter: z.string().optional().describe('With the last card: the seat that is to start.'),
};

export const cardChosenIn = ({ type, data }: GameEvent) =>
  type === 'CardChosen' ? (data as z.infer<z.ZodObject<typeof cardChosen>>) : null;

export const usesSchema = z.record(z.string(), z.array(z.string()).readonly());

export const usesIn = ({ type, data }: GameEvent) =>
  type === 'PowersChanged' ? (data as { uses: z.infer<typeof usesSchema> }).uses : null;

const declare = (summary: string, fields: z.ZodRawShape): EventDeclaration => ({
  summary,
  schemaVersion: 1,
  data: commonFields.extend(fields),
});

export const events = {
  CardsOffered: declare('Cards were put up to be chosen from: two, or with more players, one at a time.', {
    cards: z.array(z.string()).describe('The ids of their gods, or their keys.'),
  }),
  CardChosen: declare('A seat took a card.', cardChosen),
  WorkerPlaced: declare('A worker was put on the board.', { owner, space }),
  WorkerMoved: declare('A worker took a step.', { owner, from, to }),
  WorkerForced: declare('A worker was forced to another space, which is no step.', { owner, from, to }),
  WorkerRemoved: declare('A worker left the game.', { owner, space }),
  BlockBuilt: declare('A block was added.', { space, height }),
  DomeBuilt: declare('A dome was added.', { space, height }),
  BlockRemoved: declare('The top block was taken off.', { space, height }),
  PowerUsed: declare('A seat played a verb of a card that is written as data. Its effects follow.', {
    card: z.string().describe('The key of the card.'),
  }),
  PowersChanged: declare('A card changed who has which power.', {
    card: z.string().describe('The card that did so.'),
    uses: usesSchema.describe('The cards whose powers each seat has from now on.'),
  }),
  ExtraTurnEarned: declare('A seat may take an extra turn, which a pass declines.', {
    owner: z.string().describe('That seat.'),
    card: z.string().describe('The card that gives it.'),
  }),
  SeatWithdrawn: declare('One of three seats is out: its workers have left the board, and its card no longer acts.', {
    owner: z.string().describe('That seat.'),
  }),
};

export const addedFields = {
  GameStarted: {
    starter: z.string().describe('In Santorini: the seat with the first turn, unless a draft names another.'),
    soFar: z.looseObject({}).describe('In a fork of Santorini: what had happened in the turn that it takes up.'),
  },
  TurnPassed: { stage: commonFields.shape.stage },
  ModuleStateSet: { stage: commonFields.shape.stage },
};

/** `after` is the board once the effect has happened. */
export function eventOf(effect: Effect, after: Board): GameEvent {
  if (effect.type === 'ModuleStateSet') return effect;
  if (effect.type === 'PowerUsed') return { type: effect.type, data: { card: effect.card } };
  const { type } = effect;
  if ('from' in effect)
    return { type, data: { owner: effect.owner, from: nameOf(effect.from), to: nameOf(effect.to) } };
  const name = nameOf(effect.space);
  return {
    type,
    data:
      'owner' in effect ? { owner: effect.owner, space: name } : { space: name, height: after.heightOf(effect.space) },
  };
}

export function effectOf({ type, data }: GameEvent, board: Board): Effect | null {
  const fields = data as Readonly<Record<'owner' | 'space' | 'from' | 'to', string>>;
  switch (type) {
    case 'WorkerPlaced':
    case 'WorkerRemoved':
      return { type, owner: fields.owner, space: board.spaceOf(fields.space) };
    case 'WorkerMoved':
    case 'WorkerForced':
      return { type, owner: fields.owner, from: board.spaceOf(fields.from), to: board.spaceOf(fields.to) };
    case 'BlockBuilt':
    case 'DomeBuilt':
    case 'BlockRemoved':
      return { type, space: board.spaceOf(fields.space) };
    default:
      return null;
  }
}

/** What a command's move and the cards did. The workers of a seat that is out leave by the game's own rule. */
export function ownEffectsIn(all: readonly GameEvent[], board: Board): Effect[] {
  const out = all.findIndex(({ type }) => type === 'SeatEliminated');
  return all.slice(0, out < 0 ? undefined : out).flatMap((event) => effectOf(event, board) ?? []);
}
