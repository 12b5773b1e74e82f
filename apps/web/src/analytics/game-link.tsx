import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

export function GameLink({ id, ply, children }: { id: string; ply?: number; children: ReactNode }) {
  return (
    <Anchor
      component={Link}
      href={`~/games/${id}${ply === undefined ? '' : `?ply=${ply}`}`}
      inherit
      truncate
      c="light-dark(var(--mantine-color-felt-7), var(--mantine-color-felt-3))"
    >
      {children}
    </Anchor>
  );
}
