import { useMediaQuery } from '@mantine/hooks';

const AT_ONCE = { getInitialValueInEffect: false };

/** How the game's page is laid out. `portrait` and `landscape` are for a phone. */
export function useLayout(): 'wide' | 'portrait' | 'landscape' {
  const isLow = useMediaQuery('(orientation: landscape) and (height < 34em) and (width >= 34em)', false, AT_ONCE);
  const isNarrow = useMediaQuery('(width < 50em)', false, AT_ONCE);
  if (isLow) return 'landscape';
  return isNarrow ? 'portrait' : 'wide';
}
