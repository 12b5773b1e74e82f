import { messageOf } from '../contract';
import type { Match } from '../match';
import { pathOf, type Problem } from '../problem';
import { shownValuesSchema } from '../shown-value';

function faultOf(ask: () => unknown): string | null {
  try {
    ask();
    return null;
  } catch (error) {
    return messageOf(error);
  }
}

/** A page does without a module's words and values if they fail, so this is the only place where its author learns of it. */
export function wordingWarnings(match: Match | undefined): Problem[] {
  const games = match?.steps.map(({ game }) => game).filter(({ position }) => position !== null) ?? [];
  return (match?.rules.instances ?? []).flatMap(({ key, module, parameters, self }) => {
    const faults = {
      explainRule: faultOf(() => module.explainRule?.(parameters, self)),
      shows: faultOf(() => {
        for (const { position, memory, setup } of module.shows ? games : []) {
          const shown = module.shows?.({ position, memory, seats: setup.seats }, parameters, self);
          if (!shownValuesSchema.safeParse(shown).success) throw new TypeError('It gave no list of values to show.');
        }
      }),
    };
    return Object.entries(faults).flatMap(([hook, fault]) => {
      const message = `Its \`${hook}\` fails, so the players will not see what that gives: ${fault ?? ''}`;
      return fault === null ? [] : { code: 'module-warning', path: pathOf('rules', key), message };
    });
  });
}
