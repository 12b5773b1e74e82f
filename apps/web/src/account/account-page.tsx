import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import { playerTag } from '@outflank/client';
import { Link } from 'wouter';
import { askForLogin } from '../session/login-request';
import { NeedsLogin } from '../session/needs-login';
import { usePlayer, type LocalPlayer } from '../session/player';
import { Form } from '../shell/form';
import { Panel } from '../shell/panel';
import { useTitle } from '../shell/title';
import { ChangeLoginForm } from './change-login-form';
import { Erase } from './erase';
import { NameField } from './fields';
import { renameMe } from './rename';
import { SaveButton } from './save-button';
import { Sessions } from './sessions';

export function AccountPage() {
  const me = usePlayer();
  useTitle('My account');
  return (
    <Stack maw="32rem" mx="auto">
      <Group justify="space-between" align="baseline">
        <Title order={1}>My account</Title>
        {me && (
          <Anchor component={Link} href={`/players/${me.id}`} size="sm" underline="always">
            My games and ratings
          </Anchor>
        )}
      </Group>
      {me ? (
        !me.isSuspended && <Settings key={me.id} me={me} />
      ) : (
        <Panel title="Nobody is signed in">
          <NeedsLogin to="keep your games on every device" />
        </Panel>
      )}
    </Stack>
  );
}

function Settings({ me }: { me: LocalPlayer }) {
  return (
    <>
      <Panel title="Name">
        <Form label="Rename" fields={['name']} onSubmit={({ name }) => renameMe(name.trim())}>
          {({ field, ...state }) => (
            <>
              <NameField
                key={me.name}
                {...field('name')}
                description={`Everybody sees it. Your tag, #${playerTag(me.id)}, tells you apart from a namesake.`}
                defaultValue={me.name}
              />
              <SaveButton state={state} done="Renamed.">
                Rename
              </SaveButton>
            </>
          )}
        </Form>
      </Panel>
      <Panel title="Login">
        {me.username ? (
          <ChangeLoginForm username={me.username} />
        ) : (
          <>
            <Text size="sm">
              You are a guest, so clearing this browser loses your seats. A login keeps your games, and lets you play
              them on any device.
            </Text>
            <div>
              <Button onClick={() => askForLogin()}>Create a login</Button>
            </div>
          </>
        )}
      </Panel>
      {me.username && (
        <Panel title="Sessions">
          <Sessions me={me} />
        </Panel>
      )}
      <Panel title="Erase">
        <Erase />
      </Panel>
    </>
  );
}
