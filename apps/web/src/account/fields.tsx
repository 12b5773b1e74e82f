import { PasswordInput, TextInput, type PasswordInputProps, type TextInputProps } from '@mantine/core';

const REQUIRED = { required: true, withAsterisk: false, errorProps: { role: 'alert' } };
const AS_TYPED = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };
// A phone zooms in on a field whose text is under 16 px.
const SIZE = { styles: { input: { fontSize: '1rem' }, innerInput: { fontSize: '1rem' } } };

export const NameField = (props: TextInputProps) => (
  <TextInput label="Your name" autoComplete="nickname" {...REQUIRED} {...SIZE} {...props} />
);

export const UsernameField = (props: TextInputProps) => (
  <TextInput label="Username" autoComplete="username" {...REQUIRED} {...AS_TYPED} {...SIZE} {...props} />
);

export const PasswordField = (props: PasswordInputProps) => (
  <PasswordInput
    label="Password"
    autoComplete="current-password"
    visibilityToggleButtonProps={{ 'aria-label': 'Show what is typed', tabIndex: 0 }}
    {...REQUIRED}
    {...AS_TYPED}
    {...SIZE}
    {...props}
  />
);

export const NewPasswordField = (props: PasswordInputProps) => (
  <PasswordField autoComplete="new-password" description="At least 8 characters." minLength={8} {...props} />
);
