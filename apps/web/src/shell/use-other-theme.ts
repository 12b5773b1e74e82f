import { useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { Moon, Sun } from 'lucide-react';

/** What a control needs to offer the theme that is not in use. */
export function useOtherTheme() {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark' ? 'light' : 'dark';
  return { label: `Use the ${other} theme`, Icon: other === 'dark' ? Moon : Sun, choose: () => setColorScheme(other) };
}
