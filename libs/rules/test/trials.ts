import { answerTrial, checkExamples } from '../src';

/** Every text in a rule that stands where an expression does, with its path. */
export function expressionsIn(value, path = []) {
  const prose = ['summary', 'title', 'message', 'description', 'examples', 'state', 'seat', 'name'];
  const words = ['after', 'result', 'remember', 'of', 'whose', 'must', 'may', 'times'];
  const last = path.at(-1);
  if (path.at(-2) !== 'let' && [...prose, ...words].includes(last)) return [];
  if (typeof value === 'string') return [{ path, source: value }];
  return Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, each]) =>
    expressionsIn(each, [...path, key]),
  );
}

/** Asks about trials of one definition. */
export function trialsOf(catalogue, parents, written) {
  const rules = { written, parents };
  const ask = (question, game, asks) => {
    const whole = Array.isArray(game) ? { seed: 0, moves: game } : { seed: 0, moves: [], ...game };
    return answerTrial(catalogue, { rules, game: whole, question, asks }, () => false);
  };
  const [first] = Object.keys(written.rules ?? {}).filter((key) => key.startsWith('rule'));
  return {
    play: (game = []) => ask('describe', game, null),
    /** What the rules did in the last move, one line each. */
    acts: (game) =>
      ask('describe', game, null)
        .steps.at(-1)
        .acts.map(({ rule, text }) => `${rule} ${text}`),
    playOn: (game, until, seed = 0) => ask('playOn', game, { until, seed }).moves,
    example: (game, key = first) => ask('example', game, key).example,
    /** A `^` in the source marks the cursor. */
    values(game, path, marked, { rule = first, move } = {}) {
      const start = Math.max(0, marked.indexOf('^'));
      const [source, span] = [marked.replace('^', ''), { start, end: start }];
      const expression = { rule, written: written.rules?.[rule] ?? {}, path: path.split('.'), source, span, move };
      return ask('values', game, expression);
    },
    examples: () => checkExamples(catalogue, rules, () => false),
  };
}

/** The cases of a part whose value is written so. */
export const where = (part, text = 'true') => part.cases.filter((each) => each.text === text).map(({ of }) => of);
