import { isRecord, type Schemas } from '@outflank/client';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useStaff } from '../../session/staff';
import { messageOf } from '../../shell/states';
import { rulesOf, type Definition } from '../draft/definition';
import type { ExpressionCursor } from '../draft/expression-cursor';
import { caseAt, usualPart, type Case, type Part } from './shown-part';

/** The expression at the cursor, as the trial board shows it. */
export interface Value {
  readonly source: string;
  readonly fault: string | null;
  readonly parts: readonly Part[];
  readonly shown: Part | undefined;
  readonly caseOf: (part: Part) => Case | undefined;
  readonly onPart: (part: Part) => void;
}

interface Options {
  readonly cursor: ExpressionCursor | null;
  readonly definition: Definition;
  readonly game: Schemas['TrialGameDto'];
  /** The squares, moves or seats to show a value for, the most wanted first. */
  readonly wanted: readonly (string | undefined)[];
  /** The move that the game goes on with, if it is known. */
  readonly next: string | undefined;
}

const PAUSE_MS = 100;

export function useValue({ cursor, definition, game, wanted, next }: Options): Value | null {
  const { client } = useStaff();
  const [settled] = useDebouncedValue(cursor, PAUSE_MS);
  const { path = [], source = '', span = { start: 0, end: 0 } } = settled ?? {};
  const [top, key = '', ...within] = path;
  const rule = rulesOf(definition)[key];
  const request = {
    ...game,
    rule: String(key),
    written: isRecord(rule) ? { ...rule, examples: undefined } : {},
    path: within.join('.'),
    source,
    cursor: span.start,
    selectionEnd: span.end,
    move: next,
  };
  const isAsked = top === 'rules' && within.length > 0 && source.trim() !== '';
  const { data, error } = useQuery({
    queryKey: ['value', request],
    queryFn: async ({ signal }) => ({ source, span, ...(await client.with({ signal }).trials.values(request)) }),
    enabled: isAsked,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 30_000,
  });
  const [picked, setPicked] = useState<{ cursor: ExpressionCursor | null; span: Part['span'] }>();
  if (!isAsked || !(data ?? error)) return null;

  const parts = data?.parts ?? [];
  const isPicked = ({ span: { start, end } }: Part): boolean =>
    picked?.cursor === settled && picked.span.start === start && picked.span.end === end;
  return {
    source: data?.source ?? source,
    fault: error ? messageOf(error) : data.fault,
    parts,
    shown: parts.find(isPicked) ?? usualPart(parts, data?.span ?? span),
    caseOf: (part) => caseAt(part, wanted),
    onPart: (part) => setPicked({ cursor: settled, span: part.span }),
  };
}
