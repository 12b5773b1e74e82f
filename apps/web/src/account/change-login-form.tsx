import { useQueryClient } from '@tanstack/react-query';
import { Form } from '../shell/form';
import { NewPasswordField, PasswordField, UsernameField } from './fields';
import { SaveButton } from './save-button';
import { setLogin } from './set-login';

const FIELDS = ['username', 'currentPassword', 'password'] as const;

export function ChangeLoginForm({ username }: { username: string }) {
  const queries = useQueryClient();
  async function change(login: Record<(typeof FIELDS)[number], string>, form: HTMLFormElement): Promise<void> {
    await setLogin({ ...login, password: login.password || login.currentPassword });
    for (const input of form.querySelectorAll<HTMLInputElement>('[autocomplete$=password]')) input.value = '';
    await queries.invalidateQueries({ queryKey: ['sessions'] });
  }
  return (
    <Form label="Change the login" fields={FIELDS} onSubmit={change}>
      {({ field, ...state }) => (
        <>
          <UsernameField {...field('username')} description="Only you and admins see it." defaultValue={username} />
          <PasswordField {...field('currentPassword')} label="Current password" />
          <NewPasswordField
            {...field('password')}
            label="New password"
            description="At least 8 characters. Leave it empty to keep the current one."
            required={false}
          />
          <SaveButton state={state} done="Changed. Your other devices are signed out.">
            Change the login
          </SaveButton>
        </>
      )}
    </Form>
  );
}
