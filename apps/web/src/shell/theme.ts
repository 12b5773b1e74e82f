import { createTheme, type CSSVariablesResolver } from '@mantine/core';
import { GROUNDS, SEAT_COLOURS } from '@outflank/picture';

const SANS = 'Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif';

export const theme = createTheme({
  primaryColor: 'felt',
  // Dark enough for white text in either theme.
  primaryShade: 7,
  colors: {
    felt: [
      '#eaf7f1',
      '#d3ede1',
      '#a9dcc4',
      '#7bc9a5',
      '#55b98b',
      '#38a575',
      '#288d65',
      '#1f7a58',
      '#186648',
      '#10503a',
    ],
    dark: [
      '#dcdfe0',
      '#bcc1c3',
      '#9ba2a5',
      '#6b7275',
      '#40464a',
      '#33383b',
      '#262a2d',
      '#1b1e20',
      '#16191b',
      '#101213',
    ],
  },
  fontFamily: SANS,
  headings: {
    fontFamily: SANS,
    fontWeight: '650',
    sizes: { h1: { fontSize: '1.6rem' }, h2: { fontSize: '1.2rem' }, h3: { fontSize: '1rem' } },
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Paper: { defaultProps: { withBorder: true } },
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': 'Close' } } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': 'Dismiss' } } },
  },
});

const variablesOf = (colours: Readonly<Record<string, string>>, prefix = '') =>
  Object.fromEntries(Object.entries(colours).map(([name, colour]) => [`--${prefix}${name}`, colour]));

/** Mantine's own quiet and warning colours fall short of a contrast of 4.5. */
export const themeVariables: CSSVariablesResolver = () => ({
  variables: variablesOf(SEAT_COLOURS, 'seat-'),
  light: {
    ...variablesOf(GROUNDS.light),
    '--page': '#f5f4f0',
    '--surface': '#ffffff',
    '--mantine-color-dimmed': '#5c646b',
    '--mantine-color-placeholder': '#6c747b',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-red-text': '#c92a2a',
    '--mantine-color-red-filled': '#c92a2a',
  },
  dark: {
    ...variablesOf(GROUNDS.dark),
    '--page': '#16191b',
    '--surface': '#1f2325',
    '--mantine-color-body': '#1f2325',
    '--mantine-color-placeholder': '#9ba2a5',
    '--mantine-color-error': '#ff8787',
    '--mantine-color-red-filled': '#c92a2a',
  },
});
