import { ContractViolation } from '../contract';
import { isEvent, turnFieldsOf, type GameEvent } from '../events';
import { fold, type Game } from '../game';
import { isPlainObject, sameJson } from '../json';
import { commandFor, type Match } from '../match';
import { quote } from '../problem';
import { choicesIn, decideAs, moveInto, movesOf, orViolation } from './replay';
import { RULE_CHECKS, type Symmetry } from './rule-checks';

/** Where a game and its image part ways: preview these `moves` with this `seed`. */
export interface Asymmetry {
  readonly message: string;
  readonly moves: readonly string[];
  readonly seed: number;
}

/** Plays games again on a rotated or mirrored board. Each game, and each symmetry, is used at least once. */
export function findAsymmetry(matches: readonly Match[], shouldStop: () => boolean): Asymmetry | null {
  for (const [index, match] of matches.entries()) {
    const symmetries = RULE_CHECKS.of(match.rules.gameType)?.symmetries?.(match.game.position) ?? [];
    const period = Math.min(matches.length, symmetries.length);
    for (const symmetry of symmetries.filter((_, at) => at % period === index % period)) {
      const found = compareWithImage(match, symmetry, shouldStop);
      if (found) return found;
    }
  }
  return null;
}

function compareWithImage(match: Match, symmetry: Symmetry, shouldStop: () => boolean): Asymmetry | null {
  const [start, ...steps] = match.steps.filter(({ game }) => game.status !== 'waiting');
  if (!start || remembersChance(start.last.events)) return null;
  const found = (at: Match, how: string): Asymmetry => ({
    message: `On the board ${symmetry.name}, ${how}.`,
    moves: movesOf(at),
    seed: match.seed,
  });
  const { rules } = match;
  // The start is mirrored and not dealt again, since it need not be symmetric.
  let image: Game = { ...start.game, position: symmetry.ofPosition(start.game.position) };
  let before = start;
  for (const step of steps) {
    if (shouldStop()) return null;
    const move = moveInto(step) ?? '';
    const moved = symmetry.ofText(move);
    const decision = orViolation(() => {
      const difference = choiceDifference(before.choices, choicesIn(image, rules), symmetry);
      return difference ?? decideAs(before, image, commandFor(moved), rules, false);
    });
    if (typeof decision === 'string') return found(before, decision);
    if (decision instanceof ContractViolation)
      return found(before, `the rules fail. ${decision.detail.replace(/\.$/, '')}`);
    if (!decision.ok) return found(before, `${quote(moved)} is refused, though ${quote(move)} is not refused here`);

    const { events } = step.last;
    const ofBoth = [...events, ...decision.events];
    if (remembersChance(ofBoth)) return null;
    if (ofBoth.some(drewOnChance)) {
      // The same draw need not give the mirrored outcome, so the image is given that outcome.
      image = fold(
        image,
        events.map((event) => imageOf(event, symmetry) as GameEvent),
        rules.gameType,
      );
    } else {
      image = decision.game;
      const difference = outcomeDifference(step.game, image, symmetry);
      if (difference) return found(step, `${quote(moved)} gives another ${difference} than ${quote(move)} does here`);
    }
    before = step;
  }
  return null;
}

const drewOnChance = (event: GameEvent): boolean => turnFieldsOf(event).seed !== undefined;

/** What a module remembers has a form of its own, so it cannot be mirrored. */
const remembersChance = (events: readonly GameEvent[]): boolean =>
  events.some(drewOnChance) && events.some((event) => isEvent(event, 'ModuleStateSet'));

function choiceDifference(choices: readonly string[], ofImage: readonly string[], symmetry: Symmetry): string | null {
  const left = new Set(ofImage);
  const lost = choices.find((move) => !left.delete(symmetry.ofText(move)));
  if (lost !== undefined) return `${quote(symmetry.ofText(lost))} is illegal, though ${quote(lost)} is legal here`;
  const [gained] = left;
  return gained === undefined ? null : `${quote(gained)} is legal, though the move that matches it here is not`;
}

function outcomeDifference(game: Game, image: Game, symmetry: Symmetry): string | null {
  if (!symmetry.matches(game.position, image.position)) return 'board';
  if (!sameJson(game.result, image.result)) return 'result';
  return game.turn === image.turn && game.seats.join() === image.seats.join() ? null : 'turn';
}

function imageOf(value: unknown, symmetry: Symmetry): unknown {
  if (typeof value === 'string') return symmetry.ofText(value);
  if (Array.isArray(value)) return value.map((each) => imageOf(each, symmetry));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [symmetry.ofText(key), imageOf(each, symmetry)]),
  );
}
