import { Anchor } from '@mantine/core';
import { Link } from 'wouter';
import { useStaff } from '../session/staff';
import { Empty } from '../shell/states';

export function NoGames({ title }: { title: string }) {
  const { role } = useStaff();
  return (
    <Empty title={title}>
      Games between people count once they end.{' '}
      {role === 'admin' ? (
        <Anchor component={Link} href="/import" inherit underline="always" c="inherit">
          Import a file of games.
        </Anchor>
      ) : (
        'An admin can also import a file of games.'
      )}
    </Empty>
  );
}
