import { limited, timesOver, workOf, type Strategy } from '@outflank/rules';
import type { CheckedGame } from '../checked-game';
import { actionText } from '../move-text';
import { attemptOf } from '../moves';
import type { Position } from '../position';
import type { Action, Preference, SharedSlots } from '../shape';
import { contextOf, MET, plyContext, type Expression, type Reading, type RuleContext } from './context';
import { readEffects } from './read-effects';
import type { WrittenRule } from './schema';

type Written<Key extends keyof WrittenRule> = NonNullable<WrittenRule[Key]>;

/** The slots that say what a seat may do. */
export function readChoices(game: CheckedGame, reading: Reading, written: WrittenRule): Strategy<SharedSlots> {
  const { bans = [], prefer = [], mayPass, actions = {} } = written;
  const verbs = Object.entries(actions);
  return {
    ...(bans.length > 0 && { forbids: readBans(game, reading, bans) }),
    ...(prefer.length > 0 && { prefers: prefer.map((each, index) => readPreference(game, reading, each, index)) }),
    ...(mayPass !== undefined && { mayPass: readMayPass(game, reading, mayPass) }),
    ...(verbs.length > 0 && { actions: verbs.map(([verb, action]) => readAction(game, reading, verb, action)) }),
  };
}

function readBans(game: CheckedGame, reading: Reading, written: Written<'bans'>): SharedSlots['forbids'][number] {
  const bans = written.map(({ when, message }, index) => {
    const test = reading.reader.read<boolean>(when, ['bans', index, 'when'], MET.attempt, 'bool');
    reading.charge('move', (bounds) => workOf(test, bounds));
    const holds = reading.firingTest(test, ['bans', index], 'this ban ruled out no move');
    return { holds, message: reading.refusal(message) };
  });
  return (attempt) => {
    const context = contextOf(game, attempt, attempt);
    return bans.find(({ holds }) => holds(context))?.message ?? false;
  };
}

function readPreference(
  game: CheckedGame,
  reading: Reading,
  written: Written<'prefer'>[number],
  index: number,
): Preference {
  const path = ['prefer', index];
  const value = reading.ranking(written.when, written.most, path, MET.attempt);
  reading.charge('move', (bounds) => workOf(value, bounds));
  const fired = reading.part(path, 'this preference ruled out no move');
  // It has come into play once it has ranked two moves of one turn differently.
  let latest: { position: Position; turn: string; rank: number } | undefined;
  return {
    message: reading.refusal(written.message),
    rank(attempt) {
      const { position, turn } = attempt;
      const rank = limited(Number(value?.evaluate(contextOf(game, attempt, attempt))));
      if (latest?.position === position && latest.turn === turn && latest.rank !== rank) fired();
      latest = { position, turn, rank };
      return rank;
    },
  };
}

function readMayPass(game: CheckedGame, reading: Reading, source: string): SharedSlots['mayPass'][number] {
  const test = reading.reader.read<boolean>(source, ['mayPass'], MET.board, 'bool');
  const allows = reading.firingTest(test, test.path, 'this allowed no pass');
  reading.charge('listing', (bounds) => workOf(test, bounds));
  return (situation) => allows(contextOf(game, situation));
}

/** For writing out, checking and comparing one entry of the legal moves. */
const LISTING_ONE = 40;

function cellsFrom(list: Expression<readonly string[]>, context: RuleContext): string[] {
  const named = new Set(list.evaluate(context));
  return context.now.position.grid.cells.filter((cell) => named.has(cell));
}

function readAction(game: CheckedGame, reading: Reading, verb: string, written: Written<'actions'>[string]): Action {
  const path = ['actions', verb];
  const when = reading.optional<boolean>(written.when, [...path, 'when'], MET.board, 'bool');
  const on = reading.optional<readonly string[]>(written.on, [...path, 'on'], MET.board, 'list<cell>');
  const to = reading.optional<readonly string[]>(written.to, [...path, 'to'], MET.target, 'list<cell>');
  if (to && !on) reading.reader.fault([...path, 'to'], '`to` gives a second cell. Give the first with `on`.');
  const fired = reading.part(path, 'this action was never legal');
  const effects = readEffects(reading, written.do, [...path, 'do']);

  reading.charge('once', (bounds) => effects.work(bounds));
  reading.charge('listing', (bounds) => {
    const [firsts = 1, seconds = 1] = [on, to].map((list) =>
      Math.min(list?.cost(bounds).extent[0] ?? 1, bounds.places),
    );
    const listing = {
      path,
      steps: bounds.places + firsts * ((to ? bounds.places : 0) + LISTING_ONE * seconds),
      times: 1,
    };
    return [...workOf(when, bounds), ...workOf(on, bounds), ...timesOver(firsts, workOf(to, bounds)), listing];
  });

  const choicesIn = (context: RuleContext): string[][] => {
    if (!on) return [[]];
    return cellsFrom(on, context).flatMap((first) => {
      if (!to) return [[first]];
      const attempt = attemptOf(context.now, actionText(verb, [first]));
      return cellsFrom(to, { ...context, attempt }).map((second) => [first, second]);
    });
  };
  return {
    verb,
    interrupts: written.interrupts,
    message: reading.refusal(written.message),
    choices(situation) {
      const context = contextOf(game, situation);
      const choices = when?.evaluate(context) === false ? [] : choicesIn(context);
      if (choices.length > 0) fired();
      return choices;
    },
    effects: (after, chance) => effects.run(plyContext(game, after, chance)),
  };
}
