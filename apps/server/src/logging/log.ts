import type { LoggerService } from '@nestjs/common';
import { printable, withoutSecrets } from '@outflank/safe-text';
import { pino, stdTimeFunctions, type Level, type Logger } from 'pino';
import { standardError } from './standard-error';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
export const LOG_FORMATS = ['json', 'text'] as const;

export interface LogSettings {
  readonly level: (typeof LOG_LEVELS)[number];
  readonly format: (typeof LOG_FORMATS)[number];
}

type Write = (line: string, level: Level) => void;

/** Nest announces every module and route at each start. */
const NEST_START_UP = new Set(['NestFactory', 'InstanceLoader', 'RoutesResolver', 'RouterExplorer', 'NestApplication']);
const MAX_TEXT = 8000;
/** Masking a short secret, such as "postgres", would reveal it, since ordinary words would be masked too. */
const MIN_SECRET = 12;

const toStandardError: Write = (line, level) =>
  level === 'fatal' ? standardError.writeNow(line) : standardError.write(line);

/** Takes what Nest's `Logger` passes on: a message, then perhaps a stack and an object of fields, and last a context. */
export class Log implements LoggerService {
  private readonly lines: Logger;
  private readonly secrets = new Set<string>();
  private lastLevel: Level = 'info';

  constructor({ level, format }: LogSettings, write: Write = toStandardError) {
    const shape = format === 'json' ? (json: string) => printable(json.trimEnd()) : asText;
    this.lines = pino(
      { level, timestamp: stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
      { write: (json) => write(`${shape(json)}\n`, this.lastLevel) },
    );
  }

  /** Masks this text in every later line. */
  hide(secret: string): void {
    if (secret.length >= MIN_SECRET) this.secrets.add(secret);
  }

  debug(message: unknown, ...rest: unknown[]): void {
    this.record('debug', message, rest);
  }

  log(message: unknown, ...rest: unknown[]): void {
    if (!NEST_START_UP.has(rest.at(-1) as string)) this.record('info', message, rest);
  }

  warn(message: unknown, ...rest: unknown[]): void {
    this.record('warn', message, rest);
  }

  error(message: unknown, ...rest: unknown[]): void {
    this.record('error', message, rest);
  }

  fatal(message: unknown, ...rest: unknown[]): void {
    this.record('fatal', message, rest);
  }

  private record(level: Level, message: unknown, rest: unknown[]): void {
    if (!this.lines.isLevelEnabled(level)) return;
    const line: Record<string, unknown> = { context: typeof rest.at(-1) === 'string' ? rest.pop() : undefined };
    // Of an error only the stack is taken: its properties can hold a query's values.
    if (hasStack(message)) line.stack = this.safe(message.stack);
    for (const part of rest) {
      if (typeof part === 'string' || hasStack(part)) line.stack = this.safe(hasStack(part) ? part.stack : part);
      else for (const [name, value] of Object.entries(part ?? {})) line[name] = this.field(value);
    }
    this.lastLevel = level;
    this.lines[level](line, this.safe(String(message)));
  }

  private field(value: unknown): string | number | undefined {
    if (typeof value === 'string') return this.safe(value);
    return typeof value === 'number' ? value : undefined;
  }

  private safe(text: string): string {
    return withoutSecrets(text, this.secrets).slice(0, MAX_TEXT);
  }
}

function hasStack(value: unknown): value is { stack: string } {
  return typeof (value as Partial<Error> | null | undefined)?.stack === 'string';
}

const OMITTED_FROM_TEXT = new Set(['pid', 'hostname', 'context', 'method', 'route', 'status']);

/** The text format. A stack is indented, so that no line of it looks like an entry. */
function asText(json: string): string {
  type Entry = Record<'time' | 'level' | 'msg', string> & { stack?: string };
  const { time, level, msg, stack, ...fields } = JSON.parse(json) as Entry;
  const head = [
    new Date(time).toTimeString().slice(0, 8),
    ...(level === 'info' || level === 'debug' ? [] : [`${level}:`]),
    msg,
    ...Object.entries(fields).flatMap(([name, value]) =>
      OMITTED_FROM_TEXT.has(name) ? [] : `${name}=${String(value)}`,
    ),
  ];
  return [head.join(' '), ...(stack?.split('\n') ?? []).map((line) => `    ${line}`)].map(printable).join('\n');
}
