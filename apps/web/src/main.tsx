import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './shell/global.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Pages } from './pages';
import { forgetFormerPlayers } from './session/forget-former-players';
import { theme, themeVariables } from './shell/theme';

const queries = new QueryClient({
  defaultOptions: {
    // The SDK does its own retries.
    queries: { retry: false, networkMode: 'always' },
    // Offline, a command should fail at once rather than be queued and sent much later. A local server still works.
    mutations: { networkMode: 'always' },
  },
});
forgetFormerPlayers(queries);
const root = document.getElementById('root');

if (root)
  createRoot(root).render(
    <StrictMode>
      <MantineProvider theme={theme} cssVariablesResolver={themeVariables} defaultColorScheme="auto">
        <QueryClientProvider client={queries}>
          <Notifications position="bottom-center" limit={3} />
          <Pages />
        </QueryClientProvider>
      </MantineProvider>
    </StrictMode>,
  );
