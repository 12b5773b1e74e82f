import {
  Chance,
  isEvent,
  quote,
  sameJson,
  turnFieldsOf,
  type Clause,
  type Passed,
  type Situation,
} from '@outflank/rules';
import { TOP } from '../board/board';
import { effectOf } from '../events';
import { turnOptionsOf } from '../flow/turn-options';
import { act, decline } from '../flow/turn';
import type { Santorini } from '../shape';
import { isTurnStage } from '../stage';
import type { Action } from '../turn/phase';
import { PLY_LIMIT } from '../turn/results';
import type { Objector } from '../turn/turn-rules';
import { actionOf, isWrittenPhase } from '../written-card';
import { because, listChoices, type After, type Before } from './shared';

// The clauses that come with cards written as data, and the tests for where they take the place of the usual ones.

const onlyWith = ['writtenCards'];

const inWrittenTurn = ({ slots, position }: Situation<Santorini>): boolean =>
  slots.writtenCards.length > 0 && isTurnStage(position.stage);

const moversCard = (situation: Situation<Santorini>) =>
  inWrittenTurn(situation) ? turnOptionsOf(situation).rules.own : undefined;

/** The move as the mover's card allows it, before any ban. */
const candidateFor = (attempt: Before): Action | undefined =>
  turnOptionsOf(attempt)
    .candidates()
    .find(({ move }) => move === attempt.move.text);

/** The card's message for a move of this kind, where the card and not the usual clauses say which are allowed. */
function ownMessage(attempt: Before): string | undefined {
  if (!inWrittenTurn(attempt)) return undefined;
  const { rules, index } = turnOptionsOf(attempt);
  const [phase, action] = [rules.plan[index], actionOf(attempt.move.verb)];
  return isWrittenPhase(phase) && Object.hasOwn(phase.messages, action) ? phase.messages[action] : undefined;
}

const unless =
  <C>(isReplaced: (context: C) => boolean) =>
  <Own extends C>(clause: Clause<Own>): Clause<Own> => ({ ...clause, applies: (context) => !isReplaced(context) });

/** For a precondition, in whose place `action-not-allowed` stands. */
export const unlessCardDecides = unless((attempt: Before) => ownMessage(attempt) !== undefined);

/** For postconditions, in whose place `card-followed` stands. */
export const unlessCardChangesBoard = unless(
  (played: Situation<Santorini>) => moversCard(played)?.written?.changesBoard ?? false,
);
export const unlessCardReshapesTurn = unless((played: Passed<Santorini>) => {
  const { result } = played.after;
  const card = moversCard(played);
  const isCutShort = played.events.some((event) => isEvent(event, 'SeatEliminated') && event.data.module !== undefined);
  return (
    isCutShort ||
    result?.module !== undefined ||
    result?.reason === 'ply-limit' ||
    Boolean(card?.written && card.power.plan)
  );
});

function banOn(attempt: Before): Objector | null {
  const { rules, soFar, index, offered } = turnOptionsOf(attempt);
  const action = offered.has(attempt.move.text) ? undefined : candidateFor(attempt);
  if (!action) return null;
  const forbidder = rules.forbidder(action, soFar)?.self.key;
  if (forbidder === undefined) return rules.banOn(action, soFar, index);
  return { module: forbidder, message: `The card ${quote(forbidder)} forbids what that would do.` };
}

const preferenceAgainst = (attempt: Before): Objector | undefined =>
  turnOptionsOf(attempt).passedOver(attempt.move.text);

export const writtenPreconditions: readonly Clause<Before>[] = [
  {
    id: 'action-not-allowed',
    description: "Under a card written as data: the phase allows the move, by the card's `turn` and `actions`.",
    onlyWith,
    applies: (attempt) => moversCard(attempt)?.written !== undefined,
    holds: (attempt) => candidateFor(attempt) !== undefined,
    explain: because((attempt) => `You cannot play ${quote(attempt.move.text)}. ${ownMessage(attempt) ?? ''}`.trim()),
    fields: (attempt) => ({ module: moversCard(attempt)?.self.key }),
  },
  {
    id: 'move-forbidden',
    description: 'Under a card written as data: no card bans the move.',
    onlyWith,
    applies: inWrittenTurn,
    holds: (attempt) => banOn(attempt) === null,
    explain: (attempt) => `${banOn(attempt)?.message ?? ''} ${listChoices(attempt)}`,
    fields: (attempt) => ({ module: banOn(attempt)?.module }),
  },
  {
    id: 'move-not-preferred',
    description: 'Under a card written as data: no card prefers another legal move.',
    onlyWith,
    applies: inWrittenTurn,
    holds: (attempt) => !preferenceAgainst(attempt),
    explain: because((attempt) => preferenceAgainst(attempt)?.message ?? ''),
    fields: (attempt) => ({ module: preferenceAgainst(attempt)?.module }),
  },
];

type Commanded = Passed<Santorini> & Partial<Pick<After, 'move'>>;

function followsCards(played: Commanded): boolean {
  const chance = new Chance(played.events.map(turnFieldsOf)[0]?.seed ?? 0);
  const {
    events,
    next,
    stage,
    result = null,
  } = played.move ? act(played, played.move, chance) : decline(played, chance);
  const { after } = played;
  const changesIn = (all: typeof events): unknown[] =>
    all.flatMap((event): unknown => {
      const { module, seat, value } = event.data as Record<string, unknown>;
      return event.type === 'ModuleStateSet'
        ? [{ module, seat, value }]
        : (effectOf(event, after.position.board) ?? []);
    });
  return (
    sameJson(changesIn(played.events), changesIn(events)) &&
    sameJson([after.turn, after.position.stage, after.result], [next, stage, result])
  );
}

export const writtenPostconditions: readonly Clause<Commanded>[] = [
  {
    id: 'card-followed',
    description:
      "Under a card written as data: the changes are those of the move and the cards' effects and no others, and the next stage or the result is the one that the cards give.",
    onlyWith,
    applies: inWrittenTurn,
    holds: followsCards,
  },
  {
    id: 'board-sound',
    description: 'Under a card written as data: no space has two workers, a worker on a dome, or over three blocks.',
    onlyWith,
    holds: ({ after: { position } }) =>
      position.board.workers.every(
        (each) => position.board.workerAt(each.at) === each && !position.board.hasDome(each.at),
      ) &&
      position.board.spaces.every(
        (space) => position.board.heightOf(space) >= 0 && position.board.heightOf(space) <= TOP,
      ),
  },
  {
    id: 'within-ply-limit',
    description: `Under a card written as data: no turn begins after ${PLY_LIMIT} plies.`,
    onlyWith,
    holds: ({ turn, after }) => after.ply < PLY_LIMIT || after.turn === null || after.turn === turn,
  },
];
