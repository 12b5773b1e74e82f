import { Button, NativeSelect, Text } from '@mantine/core';
import { capitalised, type Schemas } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { NameField } from '../account/fields';
import { useStaff } from '../session/staff';
import { Confirm } from '../shell/confirm';
import { Form } from '../shell/form';
import { Panel } from '../shell/panel';
import { QueryView } from '../shell/states';
import { describeTime } from '../shell/words';
import { Row, Rows } from './rows';
import { SecretDialog } from './secret-dialog';

const ROLES = [
  { value: 'analyst', label: 'Analyst: reads analytics and the log' },
  { value: 'admin', label: 'Admin: may do everything' },
];

export function Keys() {
  const { keys } = useStaff().client;
  const [issued, setIssued] = useState<Schemas['IssuedKeyDto'] | null>(null);
  const query = useQuery({
    queryKey: ['admin-keys'],
    queryFn: () => Promise.all([keys.list(), keys.me()]),
    gcTime: 0,
  });
  async function create({ name, role }: Record<'name' | 'role', string>, form: HTMLFormElement): Promise<void> {
    setIssued(await keys.create({ name: name.trim(), role: role === 'admin' ? role : 'analyst' }));
    form.reset();
    await query.refetch();
  }
  return (
    <>
      <QueryView query={query}>
        {([list, mine]) =>
          list.keys.length > 0 && (
            <Rows label="Keys">
              {list.keys.map((key) => (
                <KeyRow
                  key={key.id}
                  shown={key}
                  isMine={key.id === mine.id}
                  onRevoke={() => keys.revoke(key.id).then(() => query.refetch())}
                />
              ))}
            </Rows>
          )
        }
      </QueryView>
      <Panel title="A new key">
        <Text size="sm" c="dimmed">
          Give each person and each program a key of their own, so that you can revoke it alone. The server&apos;s own
          admin token is not listed here.
        </Text>
        <Form label="Create a key" fields={['name', 'role']} onSubmit={create}>
          {({ field, isPending }) => (
            <>
              <NameField {...field('name')} label="Who or what it is for" autoComplete="off" />
              <NativeSelect {...field('role')} label="Role" data={ROLES} />
              <div>
                <Button type="submit" loading={isPending}>
                  Create the key
                </Button>
              </div>
            </>
          )}
        </Form>
      </Panel>
      {issued && (
        <SecretDialog
          title={`The key for ${isolated(issued.name)}`}
          label="Token"
          secret={issued.token}
          onClose={() => setIssued(null)}
        >
          Whoever holds it is an {issued.role}, until you revoke it.
        </SecretDialog>
      )}
    </>
  );
}

interface KeyRowProps {
  readonly shown: Schemas['KeyDto'];
  readonly isMine: boolean;
  readonly onRevoke: () => Promise<unknown>;
}

function KeyRow({ shown: { name, role, createdAt }, isMine, onRevoke }: KeyRowProps) {
  const [isAsking, setAsking] = useState(false);
  const label = isolated(name);
  return (
    <Row name={label} facts={[capitalised(role), `since ${describeTime(createdAt)}`, isMine && 'in use here']}>
      <Button size="xs" variant="default" aria-label={`Revoke ${label}`} onClick={() => setAsking(true)}>
        Revoke
      </Button>
      <Confirm opened={isAsking} action="Revoke" onConfirm={onRevoke} onClose={() => setAsking(false)}>
        The key for {label} stops working for good.{isMine && ' This browser uses it, so you will need another.'}
      </Confirm>
    </Row>
  );
}
