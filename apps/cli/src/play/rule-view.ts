import { capitalised, type Schemas } from '@outflank/client';
import { DISCS } from '@outflank/reversi';
import { ruleName } from './games/data-rules';
import type { PlayEvent, PlayState } from './games/open-game';

type RuleValue = Schemas['RuleValueDto'];

/** Only where a rule gives the score. */
export function scoreLines({ interimScore, result }: PlayState): string[] {
  if (!interimScore) return [];
  const bySeat = Object.entries(result?.score ?? interimScore).map(
    ([seat, points]) => `${capitalised(seat)} ${points}`,
  );
  return [`Score: ${bySeat.join(', ')}`];
}

function describeValue({ seat, value, squares = {} }: RuleValue): string {
  const marks = Object.entries(squares).map(([square, mark]) => (mark === true ? square : `${square}=${mark}`));
  const what = value === undefined ? marks.join(' ') || 'none' : value === true ? 'yes' : String(value);
  return seat === null ? what : `${capitalised(seat)} ${what}`;
}

/** A line for each thing that the rules show, such as `Walls left: Black 0, White 1`. */
export function stateLines({ ruleValues = [] }: PlayState): string[] {
  return [...new Set(ruleValues.map(({ label }) => label))].map((label) => {
    const values = ruleValues.filter((each) => each.label === label);
    return `${label}: ${values.map(describeValue).join(', ')}`;
  });
}

function describeChange(to: string, squares: readonly string[]): string {
  const [seat] = Object.entries(DISCS).find(([, disc]) => disc === to) ?? [];
  const listed = squares.join(' ');
  if (seat) return `gives ${listed} to ${capitalised(seat)}`;
  if (to === '.') return `empties ${listed}`;
  return squares.length === 1 ? `makes ${listed} a hole` : `makes holes of ${listed}`;
}

/** A sentence for a SquaresChanged. */
export function describeChanges({ data }: PlayEvent): string {
  const changes = data.changes as readonly { square: string; to: string }[];
  const squaresOf = (content: string): string[] => changes.flatMap(({ square, to }) => (to === content ? square : []));
  const parts = [...new Set(changes.map(({ to }) => to))].map((to) => describeChange(to, squaresOf(to)));
  return `Rule ${ruleName(String(data.module))} ${parts.join(', and ')}.`;
}
