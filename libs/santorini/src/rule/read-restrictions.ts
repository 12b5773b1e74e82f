import { limited, quote, suggest, type Path } from '@outflank/rules';
import type { Ply } from '../written-card';
import { MET, plyContext } from './context';
import type { Reading } from './reading';
import { binds, type Whose } from './moments';
import type { Read } from './read-outcomes';
import { actionsIn, USUAL_ACTIONS, type WrittenRule } from './schema';

const needsMet = (whose: Whose): readonly string[] => (whose === 'holder' ? MET.ownBan : MET.enemyBan);

function readOf(
  { reader }: Reading,
  rule: WrittenRule,
  written: string | string[],
  whose: Whose,
  path: Path,
): string[] {
  const [actions, known] = [actionsIn(written), [...USUAL_ACTIONS, ...Object.keys(rule.actions ?? {})]];
  // The enemy's card may have any verb.
  for (const verb of actions.filter((each) => whose === 'holder' && !known.includes(each)))
    reader.fault([...path, 'of'], `The card's \`actions\` have no ${quote(verb)}${suggest(verb, known)}`);
  return actions;
}

export function readBans(reading: Reading, rule: WrittenRule): Read<'ban'> {
  const bans = (rule.bans ?? []).map(({ when, whose = 'holder', message, ...ban }, index) => {
    const path = ['bans', index];
    const of = readOf(reading, rule, ban.of, whose, path);
    const test = reading.reader.read<boolean>(when, [...path, 'when'], needsMet(whose), 'bool');
    const holds = reading.firingTest(test, path, 'this ban ruled out no move');
    return { of, whose, message: reading.refusal(message), holds, work: reading.costsOf(test) };
  });
  return {
    hook(ply, holder) {
      for (const { of, whose, message, holds } of bans)
        if (of.includes(ply.action) && binds(whose, ply.before, holder) && holds(plyContext(ply.before, holder, ply)))
          return message;
      return null;
    },
    charges: bans.map(({ of, whose, work }) => ({ at: 'listing', of, whose, work })),
  };
}

export function readPreferences(reading: Reading, rule: WrittenRule): Read<'passedOver'> {
  const preferences = (rule.prefer ?? []).map(({ when, most, whose = 'holder', message, of }, index) => {
    const path = ['prefer', index];
    const value = reading.ranking(when, most, path, needsMet(whose));
    const fired = reading.part(path, 'this preference ruled out no move');
    return { of: readOf(reading, rule, of, whose, path), whose, message: reading.refusal(message), value, fired };
  });
  return {
    hook(plies, holder) {
      const found = new Map<Ply, string>();
      for (const { of, whose, message, value, fired } of preferences) {
        const ranked = plies
          .filter((ply) => !found.has(ply) && of.includes(ply.action) && binds(whose, ply.before, holder))
          .map((ply) => ({ ply, rank: limited(Number(value?.evaluate(plyContext(ply.before, holder, ply)))) }));
        const best = Math.max(...ranked.map(({ rank }) => rank));
        for (const { ply } of ranked.filter(({ rank }) => rank < best)) {
          fired();
          found.set(ply, message);
        }
      }
      return found;
    },
    charges: preferences.map(({ of, whose, value }) => ({ at: 'choosing', of, whose, work: reading.costsOf(value) })),
  };
}

export function readVetoes(reading: Reading, { vetoes: written = [] }: WrittenRule): Read<'vetoes'> {
  const vetoes = written.map(({ when, whose = 'enemy' }, index) => {
    const test = reading.reader.read<boolean>(when, ['vetoes', index, 'when'], MET.enemyBan, 'bool');
    return {
      whose,
      holds: reading.firingTest(test, ['vetoes', index], 'this cancelled no win'),
      work: reading.costsOf(test),
    };
  });
  return {
    hook: (ply, holder) =>
      vetoes.some(({ whose, holds }) => binds(whose, ply.before, holder) && holds(plyContext(ply.before, holder, ply))),
    charges: vetoes.map(({ whose, work }) => ({ at: 'step', whose, work })),
  };
}
