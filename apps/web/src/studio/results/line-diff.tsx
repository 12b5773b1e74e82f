import { structuredPatch } from 'diff';
import { useMemo } from 'react';
import { Empty } from '../../shell/states';
import classes from '../studio.module.css';

const LIMITS = { context: 12, timeout: 500 };

export function LineDiff({ from, to }: { from: string; to: string }) {
  const patch = useMemo(() => structuredPatch('', '', from, to, '', '', LIMITS), [from, to]);
  if (!patch) return <Empty title="These differ in too many lines to compare here" />;
  const lines = patch.hunks.flatMap((hunk, index) => (index === 0 ? hunk.lines : [' …', ...hunk.lines]));
  return <DiffLines label="Differences as written" lines={lines.map((line) => `${line.charAt(0)} ${line.slice(1)}`)} />;
}

export function DiffLines({ label, lines }: { label: string; lines: readonly string[] }) {
  return (
    <div className={classes.diff} role="group" aria-label={label}>
      {lines.map((line, index) => {
        const Line = line.startsWith('+') ? 'ins' : line.startsWith('-') ? 'del' : 'div';
        return <Line key={index}>{line}</Line>;
      })}
    </div>
  );
}
