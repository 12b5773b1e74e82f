import { Button, type ButtonProps } from '@mantine/core';

interface Props extends ButtonProps {
  readonly query: {
    readonly hasNextPage: boolean;
    readonly isFetchingNextPage: boolean;
    readonly fetchNextPage: () => unknown;
  };
}

/** Loads a list's next page. Shows nothing after the last. */
export function ShowMore({ query, children = 'Show more', ...look }: Props) {
  if (!query.hasNextPage) return null;
  return (
    <Button variant="default" loading={query.isFetchingNextPage} onClick={() => void query.fetchNextPage()} {...look}>
      {children}
    </Button>
  );
}
