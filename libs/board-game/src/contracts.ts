import { findEvent, firstSeatStarts, keysIn, quote, someInWords } from '@outflank/rules';
import type { Attempt, Clause, Ended, Outcome, Played, Situation, Started } from '@outflank/rules';
import { booleanIn } from './answers';
import type { CheckedGame } from './checked-game';
import { begin, evolve, isBoardChanged } from './events';
import { nearestFirst } from './move-text';
import { attemptOf, canPass, findAction, movesIn, seenBy, type Bar } from './moves';
import type { Position } from './position';
import { scoreOf } from './scoring';
import type { BoardGame } from './shape';
import type { GameClause } from './spec';

type Now = Situation<BoardGame>;

/** The position after the move itself, or as it was laid out at the start. Rules' effects and `endTurn` come after. */
export function beforeEffects<G extends BoardGame>(outcome: Played<G> | Started<G>): G['position'] {
  const { events, after } = outcome;
  if (!events.some(isBoardChanged)) return after.position;
  const [started, [first]] = [findEvent(events, 'GameStarted'), events];
  if (started) return begin(started.data);
  return 'position' in outcome && first ? evolve(outcome.position, first) : after.position;
}

const withPosition = <C extends Outcome<BoardGame>>(outcome: C, position: Position): C =>
  position === outcome.after.position ? outcome : { ...outcome, after: { ...outcome.after, position } };

function whyNotOffered({ slots, move, midTurn }: Now & { readonly move: string }): string {
  const action = findAction(slots, move)?.action;
  if (action && midTurn && !action.interrupts) return `${quote(move)} is not allowed in the middle of a turn.`;
  return action?.message ?? `${quote(move)} is not allowed.`;
}

/** The game's own clauses, each of which is given the context that `seen` makes, or holds where that is null. */
function own<C>(game: CheckedGame, clauses: readonly GameClause<C>[] = [], seen = (context: C): C | null => context) {
  return clauses.map(({ id, description, ...clause }): Clause<C> => {
    const named = <T>(part: string, run: () => T): T => {
      try {
        return run();
      } catch (error) {
        throw game.failure(`${id}.${part}`, error);
      }
    };
    return {
      id,
      description,
      holds(context) {
        const given = seen(context);
        return given === null || named('holds', () => booleanIn(clause.holds(given), 'Its answer'));
      },
      explain: (context) => named('explain', () => clause.explain?.(seen(context) ?? context) ?? description),
    };
  });
}

function advice(game: CheckedGame, situation: Now & { readonly move?: string }): string {
  const { legal } = movesIn(game, situation);
  return legal.length > 0
    ? `You can play ${someInWords(nearestFirst(legal, situation.move ?? ''))}.`
    : 'You have no move, so pass.';
}

function notBarred(game: CheckedGame, id: string, description: string, slot: Bar['slot']): Clause<Attempt<BoardGame>> {
  const barOf = (attempt: Attempt<BoardGame>): Bar | undefined => movesIn(game, attempt).barred.get(attempt.move);
  return {
    id,
    description,
    onlyWith: [slot],
    holds: (attempt) => barOf(attempt)?.slot !== slot,
    explain: (attempt) => `${barOf(attempt)?.message ?? ''} ${advice(game, attempt)}`,
    fields: (attempt) => ({ module: barOf(attempt)?.module }),
  };
}

/** Reading a game never fails, so these functions' faults would otherwise go unseen. Each throws to name its own. */
function canBeShown(game: CheckedGame): Clause<Outcome<BoardGame> & Partial<Attempt<BoardGame>>> {
  return {
    id: 'can-be-shown',
    description: "The move's picks, the score, the evaluation and what the game shows can be worked out.",
    holds(outcome) {
      const { after, move } = outcome;
      if (move !== undefined) game.picks(attemptOf(outcome as Played<BoardGame>, move));
      if (game.spec.shows) game.shows(after);
      if (after.turn !== null) game.evaluate(seenBy(after, after.turn), after.turn);
      scoreOf(game, seenBy(after, after.turn ?? after.slots.seats[0] ?? ''));
      return true;
    },
  };
}

const endingRecorded: Clause<Ended<BoardGame>> = {
  id: 'ending-recorded',
  description: 'A result that names a module names one that has endings.',
  onlyWith: ['endings'],
  holds: ({ result: { module }, slots }) => module === undefined || keysIn(slots, 'endings').includes(module),
};

const isGamesOwn = ({ result, slots }: Ended<BoardGame>): boolean =>
  result.module === undefined && result.reason !== 'ply-limit' && !slots.score && slots.bonus.length === 0;

/** The game's own preconditions come first, since they can say better why a move is refused. */
export function contractsOf(game: CheckedGame) {
  const { Start, Play, End } = game.spec.contract ?? {};
  const isListed = (attempt: Attempt<BoardGame>): boolean => movesIn(game, attempt).legal.includes(attempt.move);
  const listed: Clause<Attempt<BoardGame>> = {
    id: 'illegal-move',
    description: 'The move is one of the legal moves.',
    holds: isListed,
    explain: (attempt) => `${quote(attempt.move)} is not a legal move. ${advice(game, attempt)}`,
  };
  const offered: Clause<Attempt<BoardGame>> = {
    id: 'action-not-allowed',
    description: "The action is among its rule's choices.",
    holds: isListed,
    explain: (attempt) => `${whyNotOffered(attempt)} ${advice(game, attempt)}`,
    fields: ({ slots, move }) => ({ module: findAction(slots, move)?.module }),
  };
  const passable: Clause<Now> = {
    id: 'pass-not-allowed',
    description: 'The seat has no legal move, or the rules let it pass.',
    holds: (situation) => canPass(game, situation),
    explain: (situation) => `You may not pass while you have a move. ${advice(game, situation)}`,
  };
  const shown = canBeShown(game);
  const ownStart = own(game, Start?.ensures, (started) =>
    started.slots.startsFrom ? null : withPosition(started, beforeEffects(started)),
  );
  return {
    Start: { preconditions: [], postconditions: [firstSeatStarts<BoardGame>(), ...ownStart, shown] },
    Play: {
      preconditions: [
        ...own(game, Play?.requires),
        notBarred(game, 'move-forbidden', 'No rule forbids the move.', 'forbids'),
        notBarred(game, 'move-not-preferred', 'No rule prefers another legal move.', 'prefers'),
        listed,
      ],
      postconditions: [...own(game, Play?.ensures, (played) => withPosition(played, beforeEffects(played))), shown],
    },
    Action: {
      summary: "Takes a rule's action.",
      onlyWith: ['actions'],
      preconditions: [offered],
      postconditions: [shown],
    },
    Pass: { preconditions: [passable], postconditions: [shown] },
    End: {
      preconditions: [],
      postconditions: [...own(game, End?.ensures, (ended) => (isGamesOwn(ended) ? ended : null)), endingRecorded],
    },
  };
}
