import { ActionIcon, Box, Group } from '@mantine/core';
import { Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { AccountMenu } from '../session/account-menu';
import { AccountNotices } from '../session/account-notices';
import { soundIsOn } from '../session/preferences';
import { useStored } from '../session/stored-value';
import logo from './logo.svg';
import { PLAYER_SECTIONS, STAFF_SECTIONS } from './sections';
import classes from './shell.module.css';
import { useOtherTheme } from './use-other-theme';

export function Shell({ children }: { children: ReactNode }) {
  return (
    <>
      <header className={classes.header}>
        <a href="#main" className={classes.skip}>
          Skip to the content
        </a>
        <div className={classes.bar}>
          <Link href="/" className={classes.brand} aria-label="Outflank">
            <img src={logo} alt="" width={26} height={26} />
            <Box component="span" visibleFrom="sm">
              Outflank
            </Box>
          </Link>
          <nav className={classes.links} aria-label="Sections">
            <SectionLinks sections={PLAYER_SECTIONS} />
            <Box className={classes.staff} visibleFrom="md">
              <SectionLinks sections={STAFF_SECTIONS} />
            </Box>
          </nav>
          <Group gap={2} wrap="nowrap">
            <SoundSwitch />
            <ThemeSwitch />
            <AccountMenu />
          </Group>
        </div>
      </header>
      <main id="main" tabIndex={-1} className={classes.main}>
        <AccountNotices />
        {children}
      </main>
    </>
  );
}

function SectionLinks({ sections }: { sections: typeof PLAYER_SECTIONS }) {
  const [location] = useLocation();
  return sections.map(({ href, label, paths }) => (
    <Link key={href} href={href} className={classes.link} aria-current={paths.test(location) ? 'page' : undefined}>
      {label}
    </Link>
  ));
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
  const { label, Icon, choose } = useOtherTheme();
  return (
    <Box visibleFrom="xs" display="flex">
      <Switch label={label} onClick={choose}>
        <Icon size={18} />
      </Switch>
    </Box>
  );
}
