import { listed } from '../../shell/words';
import { dropped, withRules, type WrittenRules } from '../draft/definition';
import type { YamlPlace } from '../draft/yaml-cursor';
import { addRuleInYaml, editYaml, parseYaml } from '../draft/yaml-text';
import type { Mix } from './entries';

const MAX_TITLE = 80;
const MAX_STEM = 70;

/** The draft with the mix written into it. All else in it stays as it is. */
export function withMix(text: string, { rules, changes }: Mix, inherited: WrittenRules = {}): string {
  const written = Object.entries(changes).map(([key, value]) => [key, value ?? dropped(key, inherited)] as const);
  const changed = editYaml(text, withRules(parseYaml(text).definition ?? {}, Object.fromEntries(written)));
  return rules.reduce((rest, { key, yaml }) => addRuleInYaml(rest, key, yaml), changed);
}

/** Such as `Wall and Bomb`, or `Wall and 5 more`. */
export function titleOf(titles: readonly string[]): string {
  const [first = '', ...others] = titles;
  const whole = listed(titles);
  if (others.length === 0 || (others.length < 3 && whole.length <= MAX_TITLE)) return whole;
  return `${first.slice(0, MAX_STEM - 2)} and ${others.length} more`;
}

/** From the rules' labels, and none of `taken`. */
export function freeName({ rules }: Mix, taken: readonly string[]): string {
  const labels = rules.map(({ key }) => key.slice(key.indexOf(':') + 1));
  const stem = (labels.length > 3 ? [labels[0], 'mix'].join('-') : labels.join('-')).slice(0, MAX_STEM);
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}

export const placeIn = ({ cursor, rules }: Mix): YamlPlace =>
  cursor ? { path: cursor, select: true } : { path: `rules.${rules[0]?.key ?? ''}` };
