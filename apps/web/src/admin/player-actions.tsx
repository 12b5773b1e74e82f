import { Button, Menu, Modal } from '@mantine/core';
import { playerTag, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useMutation } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { NameField } from '../account/fields';
import { useStaff } from '../session/staff';
import { Confirm } from '../shell/confirm';
import { Form } from '../shell/form';
import { notifyFailure } from '../shell/states';
import { describeTime } from '../shell/words';
import { SecretDialog } from './secret-dialog';

interface Props {
  readonly player: Schemas['PlayerAccountDto'];
  readonly onChange: () => Promise<unknown>;
}

export function PlayerActions({ player: { id, name, username, kind, suspended }, onChange }: Props) {
  const { players, accounts } = useStaff().client;
  const [asking, setAsking] = useState<'rename' | 'suspend' | 'erase' | null>(null);
  const close = (): void => setAsking(null);
  const lifting = useMutation({ mutationFn: () => players.liftSuspension(id).then(onChange), onError: notifyFailure });
  const link = useMutation({ mutationFn: () => accounts.createResetLink(id), onError: notifyFailure, gcTime: 0 });
  const who = `${isolated(name ?? 'Anonymous')} #${playerTag(id)}`;
  const canPlay = kind !== 'imported';
  return (
    <>
      <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
        <Menu.Target>
          <Button size="xs" variant="default" aria-label={`Manage ${who}`} rightSection={<ChevronDown size={14} />}>
            Manage
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Item onClick={() => setAsking('rename')}>Rename</Menu.Item>
          {canPlay && !suspended && (
            <>
              <Menu.Item onClick={() => link.mutate()}>Issue a reset link</Menu.Item>
              <Menu.Item onClick={() => setAsking('suspend')}>Suspend</Menu.Item>
            </>
          )}
          {suspended && <Menu.Item onClick={() => lifting.mutate()}>Lift the suspension</Menu.Item>}
          <Menu.Item c="var(--mantine-color-error)" onClick={() => setAsking('erase')}>
            Erase
          </Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={asking === 'rename'} onClose={close} title={`Rename ${who}`} size="sm" centered>
        <Form
          label="Rename"
          fields={['name']}
          onSubmit={(values) => players.rename(id, values.name.trim()).then(onChange).then(close)}
        >
          {({ field, isPending }) => (
            <>
              <NameField
                {...field('name')}
                label="New name"
                autoComplete="off"
                defaultValue={name ?? ''}
                data-autofocus
              />
              <Button type="submit" loading={isPending}>
                Rename
              </Button>
            </>
          )}
        </Form>
      </Modal>
      <Confirm
        opened={asking === 'suspend'}
        action="Suspend"
        onConfirm={() => players.suspend(id).then(onChange)}
        onClose={close}
      >
        {who} cannot sign in or play until you lift it. Their clocks run on.
      </Confirm>
      <Confirm
        opened={asking === 'erase'}
        action="Erase"
        onConfirm={() => players.erase(id).then(onChange)}
        onClose={close}
      >
        {who} loses their name, login and sessions, and leaves their unfinished games. Their games stay, with no name on
        them. It cannot be undone.
      </Confirm>
      {link.data && (
        <SecretDialog
          title={`A reset link for ${who}`}
          label="Reset link"
          secret={location.origin + link.data.path}
          onClose={link.reset}
        >
          Whoever opens it {username === null ? 'chooses a login' : 'sets a new password'} and becomes this player, so
          give it to them alone. It works once, until {describeTime(link.data.expiresAt)}, and replaces any earlier
          link.
        </SecretDialog>
      )}
    </>
  );
}
