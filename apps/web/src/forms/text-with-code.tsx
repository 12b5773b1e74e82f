import { Code } from '@mantine/core';

/** A message or a summary from the server, which puts names between backticks. */
export function TextWithCode({ children }: { children: string }) {
  return children.split('`').map((part, index) => (index % 2 === 1 ? <Code key={index}>{part}</Code> : part));
}
