import { Button } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { endedSession, usePlayer, wantedName } from '../session/player';
import { Form } from '../shell/form';
import { NameField, NewPasswordField, UsernameField } from './fields';
import { renameMe } from './rename';
import { setLogin } from './set-login';

async function createLogin({ name, ...login }: Record<'name' | 'username' | 'password', string>): Promise<void> {
  endedSession.set(null);
  wantedName.set(name);
  await renameMe(name.trim());
  await setLogin(login);
  notifications.show({ message: 'You have a login. Sign in with it on any device.' });
}

/** It asks for the name too, since most guests have one such as "Guest 4711". */
export function CreateLoginForm() {
  const name = usePlayer()?.name ?? wantedName.get();
  return (
    <Form label="Create a login" fields={['name', 'username', 'password']} onSubmit={createLogin}>
      {({ field, isPending }) => (
        <>
          <NameField {...field('name')} description="Everybody sees it." defaultValue={name} data-autofocus />
          <UsernameField {...field('username')} description="For signing in. Only you and admins see it." />
          <NewPasswordField {...field('password')} />
          <Button type="submit" loading={isPending}>
            Create the login
          </Button>
        </>
      )}
    </Form>
  );
}
