import type { Catalogue } from '../catalogue';
import { playExamples, type PlayedExample } from '../data-rules/examples';
import { turnFieldsOf, type GameEvent, type Seat } from '../events';
import { unstoredStateOf, type GameState } from '../game-state';
import { sameJson } from '../json';
import { Match } from '../match';
import type { Variant } from './resolve-variant';

export interface ShownStep {
  /** Empty at the example's start. */
  readonly events: readonly GameEvent[];
  readonly state: GameState;
}

export interface ShownExample {
  /** The key of its rule. */
  readonly rule: string;
  readonly name: string | null;
  /** Its start, and then each move that is accepted. */
  readonly steps: readonly ShownStep[];
  /** The move after those, where the example shows a refusal. */
  readonly refused: {
    readonly seat: Seat | null;
    readonly move: string;
    readonly code: string;
    readonly detail: string;
    readonly module: string | null;
  } | null;
}

/** What takes play to show of a variant. It is plain data, which can pass between threads. */
export interface Showcase {
  readonly start: { readonly state: GameState; readonly isDrawn: boolean };
  /** Only those that hold under these rules. */
  readonly examples: readonly ShownExample[];
  /** False if the limit of time or size left some examples out. */
  readonly hasAllExamples: boolean;
}

const MAX_CHARACTERS = 1_000_000;
/** A draw between two starts gives the same one this often once in eight million variants. */
const DRAWS = 24;

function startOf(catalogue: Catalogue, variant: Variant): Showcase['start'] {
  const first = Match.start(catalogue, variant, { seed: 1 });
  const state = unstoredStateOf(first.game, first.rules);
  const differs = (seed: number): boolean =>
    !sameJson(Match.start(catalogue, variant, { seed }).view.position, state.position);
  // A seed is stored only where something was drawn, which may be no more than who starts.
  const isDrawn =
    first.last.events.some((event) => turnFieldsOf(event).seed !== undefined) &&
    Array.from({ length: DRAWS }, (_, index) => index + 2).some(differs);
  return { state, isDrawn };
}

function shown({ key, example, steps, refusal }: PlayedExample): ShownExample {
  const module = refusal?.fields?.module;
  return {
    rule: key,
    name: example.name ?? null,
    steps: steps.map(({ game, rules, last }, index) => ({
      events: index === 0 ? [] : last.events,
      state: unstoredStateOf(game, rules),
    })),
    refused: refusal && {
      seat: steps.at(-1)?.game.turn ?? null,
      move: example.moves.at(-1) ?? '',
      code: refusal.code,
      detail: refusal.detail,
      module: typeof module === 'string' ? module : null,
    },
  };
}

export function showcaseOf(catalogue: Catalogue, variant: Variant, shouldStop: () => boolean): Showcase {
  const start = startOf(catalogue, variant);
  const examples: ShownExample[] = [];
  let [room, hasAllExamples] = [MAX_CHARACTERS, true];
  for (const played of playExamples(catalogue, variant)) {
    if (shouldStop()) return { start, examples, hasAllExamples: false };
    if (played.mismatches.length > 0) continue;
    const example = shown(played);
    const size = JSON.stringify(example).length;
    hasAllExamples &&= size <= room;
    if (size > room) continue;
    room -= size;
    examples.push(example);
  }
  return { start, examples, hasAllExamples };
}
