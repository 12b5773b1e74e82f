import { isSame, rulesOf, withRules, type Definition, type WrittenRules } from '../draft/definition';
import { useKept } from '../draft/use-kept';
import { CHANGES, HEXAGON, HOLES, POSITION, SIZE } from './painting';
import { VALUES } from './points';

const PAINTED = [SIZE, HOLES, POSITION, CHANGES, HEXAGON, VALUES];
const UNPAINTED = Object.fromEntries(PAINTED.map((key) => [key, undefined]));

const paintedRules = (definition: Definition): WrittenRules =>
  Object.fromEntries(Object.entries(rulesOf(definition)).filter(([key]) => PAINTED.includes(key)));

/** Painting that can be undone after a change of tab or a reload, without undoing any other edit. */
export function useUndo(path: string, definition: Definition, onChange: (definition: Definition) => void) {
  const [steps, setSteps] = useKept<readonly WrittenRules[]>(path, 'painting', []);
  const current = paintedRules(definition);
  // Once these rules have been edited by hand, going back a step would lose that edit.
  const earlier = isSame(steps.at(-1) ?? {}, current) ? steps.slice(0, -1) : [];
  return {
    canUndo: earlier.length > 0,
    /** `continues` makes it part of the last step. */
    change: (next: Definition, continues = false): void => {
      setSteps([...earlier, ...(continues ? [] : [current]), paintedRules(next)]);
      onChange(next);
    },
    undo: (): void => {
      setSteps(earlier);
      onChange(withRules(definition, { ...UNPAINTED, ...earlier.at(-1) }));
    },
  };
}
