import { limited, timesOver, workOf, type Strategy } from '@outflank/rules';
import type { Square } from '../board/square';
import type { Action, Preference, Slots, Turn } from '../slots';
import { contextOf, MET, placementContext, plyContext, type RuleContext } from './context';
import { readEffects } from './read-effects';
import type { Expression, Reading } from './reading';
import type { WrittenRule } from './schema';

/** The slots that say what a seat may do. */
export function readChoices(reading: Reading, written: WrittenRule): Strategy<Slots> {
  const { allow, bans = [], prefer = [], mayPass, actions = {} } = written;
  const verbs = Object.entries(actions);
  return {
    ...(allow !== undefined && { permits: readAllow(reading, allow) }),
    ...(bans.length > 0 && { forbids: readBans(reading, bans) }),
    ...(prefer.length > 0 && { prefers: prefer.map((each, index) => readPreference(reading, each, index)) }),
    ...(mayPass !== undefined && { mayPass: readMayPass(reading, mayPass) }),
    ...(verbs.length > 0 && { actions: verbs.map(([verb, action]) => readAction(reading, verb, action)) }),
  };
}

function readAllow(reading: Reading, source: string): Slots['permits'][number] {
  const test = reading.reader.read<boolean>(source, ['allow'], MET.allow, 'bool');
  const allows = reading.firingTest(test, test.path, 'this allowed no placement');
  reading.charge('square', (bounds) => workOf(test, bounds));
  return (turn, square) => allows(contextOf(turn, square));
}

function readBans(reading: Reading, written: NonNullable<WrittenRule['bans']>): Slots['forbids'][number] {
  const bans = written.map(({ when, message }, index) => {
    const test = reading.reader.read<boolean>(when, ['bans', index, 'when'], MET.placement, 'bool');
    reading.charge('square', (bounds) => workOf(test, bounds));
    return {
      holds: reading.firingTest(test, ['bans', index], 'this ban ruled out no placement'),
      message: reading.refusal(message),
    };
  });
  return (before, placement) => {
    const context = placementContext(before, placement);
    return bans.find(({ holds }) => holds(context))?.message ?? false;
  };
}

function readPreference(
  reading: Reading,
  written: NonNullable<WrittenRule['prefer']>[number],
  index: number,
): Preference {
  const { when, most, message } = written;
  const path = ['prefer', index];
  const value = reading.ranking(when, most, path, MET.placement);
  reading.charge('placement', (bounds) => [...workOf(value, bounds), { path, steps: bounds.flipping, times: 1 }]);
  const fired = reading.part(path, 'this preference ruled out no placement');
  // It has come into play once it has ranked two placements of one turn differently.
  let latest: { turn: Turn; rank: number } | undefined;
  return {
    message: reading.refusal(message),
    rank(turn, placement) {
      const rank = limited(Number(value?.evaluate(placementContext(turn, placement))));
      if (latest?.turn === turn && latest.rank !== rank) fired();
      latest = { turn, rank };
      return rank;
    },
  };
}

function readMayPass(reading: Reading, source: string): Slots['mayPass'][number] {
  const test = reading.reader.read<boolean>(source, ['mayPass'], MET.board, 'bool');
  const allows = reading.firingTest(test, test.path, 'this allowed no pass');
  reading.charge('choices', (bounds) => workOf(test, bounds));
  return (turn) => allows(contextOf(turn));
}

/** For making, writing out and comparing one entry of the legal moves. */
const LISTING_ONE = 24;

function readAction(reading: Reading, verb: string, written: NonNullable<WrittenRule['actions']>[string]): Action {
  const path = ['actions', verb];
  const when = reading.optional<boolean>(written.when, [...path, 'when'], MET.board, 'bool');
  const on = reading.optional<readonly Square[]>(written.on, [...path, 'on'], MET.board, 'list<square>');
  const to = reading.optional<readonly Square[]>(written.to, [...path, 'to'], MET.target, 'list<square>');
  if (to && !on) reading.reader.fault([...path, 'to'], '`to` gives a second square. Give the first with `on`.');
  const fired = reading.part(path, 'this action was never legal');
  const effects = readEffects(reading, written.do, [...path, 'do'], MET.effect);

  reading.charge('once', (bounds) => effects.work(bounds));
  reading.charge('choices', (bounds) => {
    const [[firsts = 1], [seconds = 1]] = [on?.cost(bounds).extent ?? [], to?.cost(bounds).extent ?? []];
    const times = Math.min(firsts, bounds.places);
    const listing = {
      path,
      steps:
        firsts +
        bounds.places +
        times * (seconds + (to ? bounds.places : 0) + LISTING_ONE * Math.min(seconds, bounds.places)),
      times: 1,
    };
    return [...workOf(when, bounds), ...workOf(on, bounds), ...timesOver(times, workOf(to, bounds)), listing];
  });

  const squaresFrom = (list: Expression<readonly Square[]>, context: RuleContext): Square[] =>
    context.tables.distinct(list.evaluate(context));
  const choicesIn = (context: RuleContext): Square[][] => {
    if (!on) return [[]];
    if (!to) return squaresFrom(on, context).map((square) => [square]);
    return squaresFrom(on, context).flatMap((square) =>
      squaresFrom(to, { ...context, square }).map((target) => [square, target]),
    );
  };
  return {
    verb,
    message: reading.refusal(written.message),
    choices(turn) {
      const context = contextOf(turn);
      const choices = when?.evaluate(context) === false ? [] : choicesIn(context);
      if (choices.length > 0) fired();
      return choices;
    },
    effects: (turn, ply, chance) => effects.run(plyContext(turn, ply, chance)),
  };
}
