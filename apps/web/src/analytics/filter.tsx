import { Select, type SelectProps } from '@mantine/core';

/** A select that filters results, and can be cleared. */
export function Filter(props: SelectProps) {
  return <Select placeholder="All" clearable clearButtonProps={{ 'aria-label': 'Clear' }} {...props} />;
}
