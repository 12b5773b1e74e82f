import { Anchor, Button, Paper, Text, Title } from '@mantine/core';
import { useState } from 'react';
import { Link } from 'wouter';
import type { Guide } from './guide';
import { variantPath } from './path';
import classes from './variant.module.css';

const AT_A_TIME = 10;
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

/** The latest comes first. */
export function Revisions({ guide: { name, revision: shown, revisions } }: { guide: Guide }) {
  const [most, setMost] = useState(AT_A_TIME);
  return (
    <section aria-labelledby="revisions">
      <Title order={2} size="h3" id="revisions" mb="sm">
        Revisions
      </Title>
      <Paper component="ol" className={classes.revisions}>
        {revisions
          .toReversed()
          .slice(0, most)
          .map(({ revision, publishedAt, changes }) => (
            <li key={revision}>
              <div>
                <Anchor
                  component={Link}
                  href={variantPath(name, { revision })}
                  fw={600}
                  underline="always"
                  aria-current={revision === shown ? 'page' : undefined}
                >
                  Revision {revision}
                </Anchor>
                <Text size="sm" c="dimmed">
                  <time dateTime={publishedAt}>{DATE.format(new Date(publishedAt))}</time>
                  {revision === shown && revisions.length > 1 && ' · shown here'}
                </Text>
              </div>
              <div>
                {(changes.length > 0 ? changes : ['First published.']).map((change, index) => (
                  <Text key={index} size="sm" mb={4}>
                    {change}
                  </Text>
                ))}
              </div>
            </li>
          ))}
      </Paper>
      {revisions.length > most && (
        <Button variant="default" mt="sm" onClick={() => setMost(most + AT_A_TIME)}>
          Earlier revisions ({revisions.length - most})
        </Button>
      )}
    </section>
  );
}
