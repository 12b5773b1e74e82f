import { TextInput, type TextInputProps } from '@mantine/core';
import { GUEST_NAME, usePlayer, wantedName } from './player';
import { useStored } from './stored-value';

/** Asks for a name beside whatever will first need a player. Once there is one, it shows nothing. */
export function NameInput(props: TextInputProps) {
  const name = useStored(wantedName);
  if (usePlayer()) return null;
  return (
    <TextInput
      label="Your name"
      placeholder={GUEST_NAME}
      maxLength={80}
      autoComplete="nickname"
      value={name}
      onChange={({ currentTarget }) => wantedName.set(currentTarget.value)}
      {...props}
    />
  );
}
