import { expressionsIn, trialsOf } from '../../../rules/test/trials';
import { shipped, writtenGods } from '../../test/example-cards';
import { builtIns, catalogue } from '../../test/given';

describe.each(Object.entries({ ...shipped, ...writtenGods }))('a trial of %s', (key, written) => {
  const rule = { ...written, seat: 'blue' };
  const under = (card) => trialsOf(catalogue, builtIns, { gameType: 'santorini', rules: { [key]: card } });
  const trials = under(rule);
  const game = trials.playOn([]);
  const stages = [[], game.slice(0, 5), game.slice(0, 8), game];

  it('has a value for each of its expressions, wherever the cursor is', () => {
    expect(trials.play(game).state.status).toBe('ended');
    for (const { path, source } of expressionsIn(rule)) {
      for (let at = 0; at <= Math.max(source.length, 12); at += 4) {
        const marked = `${source.slice(0, at)}^${source.slice(at)}`;
        const { fault, parts } = trials.values(stages[(at / 4) % 4], path.join('.'), marked);
        expect([path, fault, parts.length > 0]).toEqual([path, null, true]);
      }
    }
  });

  it('can be kept as an example once a turn has begun', () => {
    const examples = stages.slice(1).map((moves) => trials.example(moves));
    const results = under({ ...rule, examples }).examples().examples;
    expect(results.map(({ status }) => status)).toEqual(['holds', 'holds', 'holds']);
  });
});
