import { expressionsIn, trialsOf } from '../../../rules/test/trials';
import { builtIns, catalogue } from '../../test/given';
import { houseRules } from '../../test/house-rules';

describe.each(houseRules)('a trial of $name', (definition) => {
  const trials = trialsOf(catalogue, builtIns, definition);
  const [key, rule] = Object.entries(definition.rules).find(([each]) => each.startsWith('rule'));
  const game = trials.playOn([]);
  const stages = [[], game.slice(0, 9), game];

  it('finds a move in which the rule acts', () => {
    const { startActs, steps, barred } = trials.play(trials.playOn([], [key]));
    expect([...startActs, ...(steps.at(-1)?.acts ?? []), ...barred].map((each) => each.rule)).toContain(key);
  });

  it('has a value for each of its expressions, wherever the cursor is', () => {
    for (const { path, source } of expressionsIn(rule)) {
      for (let at = 0; at <= source.length; at += 3) {
        const marked = `${source.slice(0, at)}^${source.slice(at)}`;
        const { fault, parts } = trials.values(stages[(at / 3) % 3], path.join('.'), marked);
        expect([path, fault, parts[0].span]).toEqual([path, null, { start: 0, end: source.trimEnd().length }]);
      }
    }
  });

  it('can be kept as an example at any stage', () => {
    const examples = stages.map((moves) => trials.example(moves));
    const kept = { ...definition, rules: { ...definition.rules, [key]: { ...rule, examples } } };
    const results = trialsOf(catalogue, builtIns, kept).examples().examples;
    expect(results.map(({ status }) => status)).toEqual(['holds', 'holds', 'holds']);
  });
});
