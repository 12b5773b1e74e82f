import { capitalised, type Schemas } from '@outflank/client';
import { Text, UnstyledButton } from '@mantine/core';
import { useEffect, useRef } from 'react';
import { SeatMark } from '../../boards/seats';
import { TextWithCode } from '../../forms/text-with-code';
import { RuleLink } from './rule-link';
import classes from './trial.module.css';

interface Props {
  readonly trial: Schemas['TrialDto'];
  /** The moves that have been undone, or that the rules now stop short of. */
  readonly later: readonly string[];
  readonly onPly: (ply: number) => void;
}

function Acts({ acts }: { acts: readonly Schemas['ActDto'][] }) {
  if (acts.length === 0) return null;
  return (
    <ul className={classes.acts}>
      {acts.map(({ rule, text }, index) => (
        <li key={index}>
          {rule !== acts[index - 1]?.rule && (
            <>
              <RuleLink rule={rule} />{' '}
            </>
          )}
          <TextWithCode>{text}</TextWithCode>
        </li>
      ))}
    </ul>
  );
}

/** The moves so far, each with what the rules did in it. */
export function MoveLog({ trial: { steps, startActs, barredActs }, later, onPly }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[data-current]');
    // Not scrollIntoView, which would move the page too.
    if (list.current && current)
      list.current.scrollTop = current.offsetTop + Math.min(0, current.offsetHeight - list.current.clientHeight + 24);
  }, [steps]);
  const rows = [
    { seat: null, move: 'start', acts: startActs },
    ...steps,
    ...later.map((move) => ({ seat: null, move, acts: [] })),
  ];
  return (
    <ol ref={list} aria-label="Moves, and what the rules did" className={classes.log}>
      {rows.map(({ seat, move, acts }, ply) => (
        <li key={ply} data-current={ply === steps.length || undefined} data-later={ply > steps.length || undefined}>
          <UnstyledButton
            className={classes.move}
            aria-current={ply === steps.length ? 'step' : undefined}
            aria-label={ply === 0 ? 'Start' : `Move ${ply}: ${seat ? `${capitalised(seat)} ` : ''}${move}`}
            // Undo and Redo reach the others.
            tabIndex={ply === steps.length ? 0 : -1}
            onClick={() => onPly(ply)}
          >
            {ply > 0 && (
              <Text span inherit c="dimmed" miw="1.4em">
                {ply}
              </Text>
            )}
            {seat && <SeatMark seat={seat} size={10} />}
            {ply === 0 ? 'Start' : move}
          </UnstyledButton>
          <Acts acts={ply === steps.length ? [...acts, ...barredActs] : acts} />
        </li>
      ))}
    </ol>
  );
}
