import type { MovesRecord } from '@outflank/records';
import { HOLE } from '../board/cell';
import { Position } from '../board/position';
import { OCTAGON_HOLES } from '../variants';

export type Side = 'black' | 'white';

export const opposite = (side: Side): Side => (side === 'black' ? 'white' : 'black');

/** All that the files of other programs can say about a game's rules. */
export interface GameSettings {
  readonly start: Position;
  readonly first: Side;
  /** Added to White's score. */
  readonly komi: number;
  readonly anti: boolean;
}

export type Start = Pick<GameSettings, 'start' | 'first'>;

export const STANDARD_SETTINGS: GameSettings = { start: Position.start(), first: 'black', komi: 0, anti: false };

export const OCTAGON_START = Position.start({ rows: 10, columns: 10 }).fill(OCTAGON_HOLES, HOLE);

const MIN_SIDE = 4;

function boardRules(start: Position): MovesRecord['rules'] {
  const { rows, columns, cells } = start;
  if (Math.min(rows, columns) < MIN_SIDE || cells !== Position.start(start).cells)
    return { 'start-position': { board: start.toRows() } };
  return rows === 8 && columns === 8 ? {} : { 'board-size': { rows, columns } };
}

/** The variant and the fewest overrides that give these settings. Every reader uses it, so that they agree. */
export function recordRules(settings: Partial<GameSettings> = {}): Pick<MovesRecord, 'kind' | 'variant' | 'rules'> {
  const { start, first, komi, anti } = { ...STANDARD_SETTINGS, ...settings };
  const rules = {
    ...(start !== STANDARD_SETTINGS.start && boardRules(start)),
    ...(first !== STANDARD_SETTINGS.first && { 'starting-player': { seat: first } }),
    ...(komi !== 0 && { komi: { points: komi } }),
    ...(anti && { anti: {} }),
  };
  return { kind: 'moves', variant: 'tournament', rules };
}

/** The settings from which `recordRules` made these rules. */
export function settingsOf(rules: MovesRecord['rules']): GameSettings {
  const written = rules as {
    'start-position'?: { board: string[] };
    'board-size'?: { rows: number; columns: number };
    'starting-player'?: { seat: Side };
    komi?: { points: number };
  };
  const rows = written['start-position']?.board;
  return {
    start: rows ? Position.fromRows(rows) : Position.start(written['board-size']),
    first: written['starting-player']?.seat ?? STANDARD_SETTINGS.first,
    komi: written.komi?.points ?? 0,
    anti: 'anti' in rules,
  };
}
