import type { Finding, Source } from '@outflank/catalogue';
import { type Problem, Refused } from '@outflank/rules';
import { pluralize, printJson, warnLines } from '../terminal';
import type { DefinitionFile } from './definition-file';

export interface Findings {
  readonly problems?: readonly Problem[];
  readonly warnings?: readonly Problem[];
}

export interface PlacedProblem extends Problem {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** What the reader and a check found in one file, in the order of its lines. */
export class FileReport {
  private readonly source: Source;
  private readonly problems: readonly Finding[];
  private readonly warnings: readonly Finding[];

  constructor(file: DefinitionFile, { problems = [], warnings = [] }: Findings = {}) {
    const inOrder = (own: readonly Finding[], found: readonly Problem[]): Finding[] =>
      [...own, ...found.map((problem) => file.locate(problem))].sort((a, b) => a.range.start - b.range.start);
    // The check already reports an empty rule that has nothing to drop.
    const isDuplicate = ({ code, path }: Finding) =>
      code === 'empty-rule' && problems.some((other) => other.path === path);
    this.source = file.source;
    this.problems = inOrder(file.problems, problems);
    this.warnings = inOrder(
      file.warnings.filter((warning) => !isDuplicate(warning)),
      warnings,
    );
  }

  get ok(): boolean {
    return this.problems.length === 0;
  }

  /** Such as `mine.yaml: 2 problems, 1 warning`. */
  get summary(): string {
    const summary = `${this.source.name}: ${this.ok ? 'ok' : pluralize(this.problems.length, 'problem')}`;
    return this.warnings.length === 0 ? summary : `${summary}, ${pluralize(this.warnings.length, 'warning')}`;
  }

  lines(): string[] {
    return [
      ...this.problems.flatMap((problem) => this.describe('error', problem)),
      ...this.warnings.flatMap((warning) => this.describe('warning', warning)),
    ];
  }

  /** The API's fields, and the place of each in the file. */
  json(): { problems: PlacedProblem[]; warnings: PlacedProblem[] } {
    const placed = ({ range, ...problem }: Finding): PlacedProblem => ({
      ...problem,
      file: this.source.name,
      ...this.source.place(range.start),
    });
    return { problems: this.problems.map(placed), warnings: this.warnings.map(placed) };
  }

  private describe(severity: string, { code, message, range, moves, seed }: Finding): string[] {
    const { line, column } = this.source.place(range.start);
    const lines = [
      `${this.source.name}:${line}:${column}: ${severity}: ${message} [${code}]`,
      ...this.source.excerpt(range),
    ];
    if (!moves) return lines;
    const listed = moves.join(moves.some((move) => move.includes(' ')) ? ', ' : ' ');
    const when = moves.length === 0 ? 'at the start' : `by the moves ${listed}`;
    return [...lines, `  Shown ${when}${seed === undefined ? '' : `, under seed ${seed}`}.`];
  }
}

/** The error for an invalid definition file. It has the code and fields of the API's refusal. */
export class InvalidFile extends Refused {
  readonly lines: readonly string[];

  constructor(file: DefinitionFile, findings: Findings = {}, consequence = '') {
    const report = new FileReport(file, findings);
    super({ code: 'invalid-variant', detail: `${report.summary}. ${consequence}`.trim(), fields: report.json() });
    this.lines = report.lines();
  }
}

/** Prints what a refusal's one-line message leaves out, and rethrows it. */
export function printRefusalDetails(error: unknown, json: boolean | undefined): never {
  if (json && error instanceof Refused) printJson({ ...error.fields, code: error.code, detail: error.detail });
  else if (error instanceof InvalidFile) warnLines(error.lines);
  throw error;
}
