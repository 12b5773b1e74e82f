import { ActionIcon, Box, Group, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { Moon, Sun, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { AccountMenu } from '../session/account-menu';
import { soundIsOn } from '../session/preferences';
import { useStored } from '../session/stored-value';
import logo from './logo.svg';
import classes from './shell.module.css';

const SECTIONS = [
  { href: '/', label: 'Play', paths: /^\/($|games\/|variants\/)/ },
  { href: '/analytics', label: 'Analytics', paths: /^\/analytics/ },
  { href: '/studio', label: 'Studio', paths: /^\/studio/ },
];

export function Shell({ children }: { children: ReactNode }) {
  const [location] = useLocation();
  return (
    <>
      <header className={classes.header}>
        <a href="#main" className={classes.skip}>
          Skip to the content
        </a>
        <div className={classes.bar}>
          <Link href="/" className={classes.brand} aria-label="Outflank">
            <img src={logo} alt="" width={26} height={26} />
            <Box component="span" visibleFrom="xs">
              Outflank
            </Box>
          </Link>
          <nav className={classes.links} aria-label="Sections">
            {SECTIONS.map(({ href, label, paths }) => (
              <Link
                key={href}
                href={href}
                className={classes.link}
                aria-current={paths.test(location) ? 'page' : undefined}
              >
                {label}
              </Link>
            ))}
          </nav>
          <Group gap={2} wrap="nowrap">
            <SoundSwitch />
            <ThemeSwitch />
            <AccountMenu />
          </Group>
        </div>
      </header>
      <main id="main" tabIndex={-1} className={classes.main}>
        {children}
      </main>
    </>
  );
}

function Switch({ label, onClick, children }: { label: string; onClick: () => void; children: ReactNode }) {
  return (
    <ActionIcon variant="subtle" color="gray" size="lg" aria-label={label} title={label} onClick={onClick}>
      {children}
    </ActionIcon>
  );
}

function SoundSwitch() {
  const isOn = useStored(soundIsOn);
  return (
    <Switch label={isOn ? 'Turn sounds off' : 'Turn sounds on'} onClick={() => soundIsOn.set(!isOn)}>
      {isOn ? <Volume2 size={18} /> : <VolumeX size={18} />}
    </Switch>
  );
}

function ThemeSwitch() {
  const { setColorScheme } = useMantineColorScheme();
  const other = useComputedColorScheme('light', { getInitialValueInEffect: false }) === 'dark' ? 'light' : 'dark';
  return (
    <Switch label={`Use the ${other} theme`} onClick={() => setColorScheme(other)}>
      {other === 'dark' ? <Moon size={18} /> : <Sun size={18} />}
    </Switch>
  );
}
