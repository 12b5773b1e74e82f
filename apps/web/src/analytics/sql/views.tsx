import { Accordion, Code, Stack, Text, Title } from '@mantine/core';
import type { Schemas } from '@outflank/client';

/** Lists the views that a query can read, and shows how to export whole tables. */
export function Views({ views }: Pick<Schemas['AnalyticsSchemaDto'], 'views'>) {
  return (
    <Stack gap="xs">
      <Title order={2} size="h3">
        Views
      </Title>
      <Accordion variant="contained">
        {views.map(({ name, description, columns }) => (
          <Accordion.Item key={name} value={name}>
            <Accordion.Control ff="monospace">{name}</Accordion.Control>
            <Accordion.Panel>
              <Text size="xs">{description}</Text>
              {columns.map((column) => (
                <Text key={column.name} size="xs" mt={6}>
                  <b>{column.name}</b> <i>{column.type}</i>
                  <br />
                  {column.description}
                </Text>
              ))}
            </Accordion.Panel>
          </Accordion.Item>
        ))}
      </Accordion>
      <Title order={2} size="h3" mt="xs">
        Whole tables
      </Title>
      <Text size="sm" c="dimmed">
        Export all games, seats, moves or events as Parquet, CSV or NDJSON.
      </Text>
      <Code block style={{ whiteSpace: 'pre-wrap' }}>
        outflank export moves --out moves.parquet
      </Code>
    </Stack>
  );
}
