import type { Catalogue } from '../catalogue';
import { composeRules } from '../composition/rules';
import type { ModuleInstance } from '../composition/module-instance';
import { ContractViolation } from '../contract';
import { sameJson } from '../json';
import { Match } from '../match';
import { pathOf, quote, type Problem } from '../problem';
import { Refused, type Refusal } from '../refusal';
import { resolveVariant, type Variant } from '../variants/resolve-variant';
import { mismatchAt } from './example-fields';
import type { Expectations, Mismatch, Path, RuleExample } from './parts';

function mismatchesOf(example: RuleExample, catalogue: Catalogue, variant: Variant): readonly Mismatch[] {
  const { moves, refused, seed } = example;
  let path: Path = [];
  try {
    let match = Match.start(catalogue, variant, { seed });
    const { slots, seats } = match.rules;
    const from = example.from?.({ ...match.game, slots, turn: match.game.turn ?? seats[0] ?? '' });
    if (from && 'message' in from) return [from];
    if (from) match = match.withState(from);
    let mover = match.game.turn;
    for (const [index, move] of moves.entries()) {
      path = ['moves', index];
      const decision = match.attempt(move);
      const message = moveMismatch(move, decision.ok ? null : decision.refusal, index === moves.length - 1 && refused);
      if (message !== null) return [{ path, message }];
      if (decision.ok) [mover, match] = [match.game.turn, match.play(move)];
    }
    return [
      ...commonMismatches(match, example.then),
      ...example.mismatches({ ...match.game, slots }, mover ?? seats[0] ?? ''),
    ];
  } catch (error) {
    if (error instanceof ContractViolation) return [{ path, message: error.detail }];
    if (error instanceof Refused) return [{ path, message: error.detail }];
    throw error;
  }
}

function moveMismatch(move: string, refusal: Refusal | null, refused: boolean | string): string | null {
  if (!refusal) return refused === false ? null : `${quote(move)} is accepted, and should be refused.`;
  // A misspelt move must not count as a refusal by the rules.
  if (refused === false || refusal.code === 'unreadable-move') return `${quote(move)} is refused: ${refusal.detail}`;
  if (refused === true || refusal.detail.includes(refused)) return null;
  return `${quote(move)} is refused, but not with ${quote(refused)}: ${refusal.detail}`;
}

function commonMismatches({ view, rules }: Match, then: Expectations): Mismatch[] {
  const { turn, canPass, result } = view;
  const winner = result && (result.winners[0] ?? 'draw');
  const written = (text: string): string => {
    const move = rules.gameType.parseMove(text, rules.slots);
    return move === null ? text : rules.gameType.makeMove(move);
  };
  const legal = view.legalMoves ?? [];
  const isListed =
    then.legalMoves === undefined || sameJson(legal.toSorted(), [...new Set(then.legalMoves.map(written))].sort());
  return [
    ...(result && then.turn
      ? [{ path: ['then', 'turn'], message: 'The game has ended.' }]
      : mismatchAt(['turn'], 'The seat on turn', turn, then.turn)),
    ...(isListed ? [] : [{ path: ['then', 'legalMoves'], message: `The legal moves are [${legal.join(', ')}].` }]),
    ...mismatchAt(['canPass'], '`canPass`', canPass, then.canPass),
    ...(!result && then.winner
      ? [{ path: ['then', 'winner'], message: 'The game has not ended.' }]
      : mismatchAt(['winner'], 'The winner', winner, then.winner)),
  ];
}

/** Whether it holds in the plain game, as an example does that was written for another variant. */
function holdsAlone(example: RuleExample, catalogue: Catalogue, { key, module, parameters }: ModuleInstance): boolean {
  const alone = resolveVariant(catalogue, { gameType: module.gameType, rules: { [key]: parameters } }, new Map());
  return alone.ok && mismatchesOf(example, catalogue, alone.value).length === 0;
}

/** Plays the examples of the rules that a definition itself gives. Those of a parent's rules held for the parent. */
export function runExamples(
  catalogue: Catalogue,
  variant: Variant,
  shouldStop: () => boolean,
): { problems: Problem[]; warnings: Problem[] } {
  const found = { problems: [] as Problem[], warnings: [] as Problem[] };
  const { instances } = composeRules(catalogue, variant.resolved, variant.hash);
  for (const instance of instances.filter(({ key }) => Object.hasOwn(variant.definition.rules ?? {}, key))) {
    const { key, module, parameters, self } = instance;
    for (const example of module.examples?.(parameters, self) ?? []) {
      const at = (path: Path): string => pathOf('rules', key, ...example.path, ...path);
      if (shouldStop()) {
        found.problems.push({
          code: 'too-slow',
          path: at([]),
          message: 'The check ran out of time at this example. Use fewer or shorter ones.',
        });
        return found;
      }
      const mismatches = mismatchesOf(example, catalogue, variant);
      const differs = mismatches.length > 0 && instances.length > 1 && holdsAlone(example, catalogue, instance);
      const [list, code, lead] = differs
        ? [found.warnings, 'example-differs', 'This example holds for its rule alone, but not beside the others.']
        : [found.problems, 'example-failed', 'This example fails.'];
      const replay = example.from ? {} : { moves: example.moves, seed: example.seed };
      list.push(
        ...mismatches.map(({ path, message }) => ({ code, path: at(path), message: `${lead} ${message}`, ...replay })),
      );
    }
  }
  return found;
}
