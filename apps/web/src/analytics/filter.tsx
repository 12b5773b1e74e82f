import { Select, type SelectProps } from '@mantine/core';

/** A choice that narrows an answer, and can be taken back. */
export function Filter(props: SelectProps) {
  return <Select placeholder="All" clearable clearButtonProps={{ 'aria-label': 'Clear' }} {...props} />;
}
