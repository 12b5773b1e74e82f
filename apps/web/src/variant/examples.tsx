import { Button, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { ExampleReplay } from './example-replay';
import type { Guide } from './guide';
import classes from './variant.module.css';

/** Each has a whole board, which may be a large one. */
const AT_A_TIME = 6;

export function Examples({ guide: { examples, rules, start, hasAllExamples } }: { guide: Guide }) {
  const [most, setMost] = useState(AT_A_TIME);
  if (!start || (examples.length === 0 && hasAllExamples)) return null;
  return (
    <section aria-labelledby="examples">
      <Title order={2} size="h3" id="examples">
        Examples
      </Title>
      <Text size="sm" c="dimmed" mb="sm">
        Each shows how it ends. Replay it with its buttons, or from there with the arrow keys.
        {!hasAllExamples && ' Some are left out, since there are too many or they are too long to show.'}
      </Text>
      <div className={classes.examples}>
        {examples.slice(0, most).map((example, index) => (
          <ExampleReplay key={index} example={example} rules={rules} />
        ))}
      </div>
      {examples.length > most && (
        <Button variant="default" mt="sm" onClick={() => setMost(most + AT_A_TIME)}>
          More examples ({examples.length - most})
        </Button>
      )}
    </section>
  );
}
