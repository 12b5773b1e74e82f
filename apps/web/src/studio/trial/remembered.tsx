import { capitalised, type Schemas } from '@outflank/client';
import { Code } from '@mantine/core';
import { ruleName } from '../examples/examples';
import classes from './trial.module.css';

/** All that the rules remember, by the names that their expressions use. */
export function Remembered({ values }: { values: readonly Schemas['RememberedDto'][] }) {
  if (values.length === 0) return null;
  const hasSeveralRules = values.some(({ rule }) => rule !== values[0]?.rule);
  const byName = [...new Map(values.map((value) => [`${value.rule} ${value.name}`, value]))];
  return (
    <ul aria-label="Remembered" tabIndex={0} className={classes.remembered}>
      {byName.map(([key, { rule, name }]) => (
        <li key={key}>
          {hasSeveralRules && `${ruleName(rule)} `}
          <Code>{name}</Code>{' '}
          {values
            .filter((value) => value.rule === rule && value.name === name)
            .map(({ seat, text }) => (seat === null ? text : `${capitalised(seat)} ${text}`))
            .join(', ')}
        </li>
      ))}
    </ul>
  );
}
