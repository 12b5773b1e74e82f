import { Anchor, Modal, Stack, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { loginRequest, type LoginRequest } from '../session/login-request';
import { endedSession, usePlayer } from '../session/player';
import { CreateLoginForm } from './create-login-form';
import { useEndedWords } from './ended-words';
import { SignInForm } from './sign-in-form';

const ABOVE_OTHER_DIALOGS = 300;

const close = (): void => loginRequest.set(null);

/** Closes once the player has a login, through this tab or another. */
export function LoginDialog({ request }: { request: LoginRequest }) {
  const me = usePlayer();
  const ended = useEndedWords();
  const isNew = request.form === 'create';
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    if (me?.username) close();
  }, [me]);
  // Mantine returns the focus only from a dialog that stays mounted.
  useEffect(
    () => () => {
      if (!loginRequest.get() && opener instanceof HTMLElement) opener.focus();
    },
    [opener],
  );
  const playAsGuest = (): void => {
    endedSession.set(null);
    close();
  };
  return (
    <Modal opened onClose={close} title={isNew ? 'Create a login' : 'Sign in'} size="sm" zIndex={ABOVE_OTHER_DIALOGS}>
      <Stack gap="sm">
        {request.to && <Text size="sm">You need a login to {request.to}.</Text>}
        {isNew && !request.to && <Text size="sm">A login keeps your games, and lets you play them on any device.</Text>}
        {!isNew && ended && <Text size="sm">You have been signed out on this device. {ended.cause}</Text>}
        {isNew ? <CreateLoginForm /> : <SignInForm />}
        <Choice
          question={isNew ? 'Have a login already?' : 'No login yet?'}
          answer={isNew ? 'Sign in instead' : 'Create one'}
          onClick={() => loginRequest.set({ ...request, form: isNew ? 'sign-in' : 'create' })}
        />
        {ended && !request.to && <Choice question="Rather not?" answer={ended.asGuest} onClick={playAsGuest} />}
      </Stack>
    </Modal>
  );
}

function Choice({ question, answer, onClick }: { question: string; answer: string; onClick: () => void }) {
  return (
    <Text size="sm" ta="center">
      {question}{' '}
      <Anchor component="button" underline="always" inherit onClick={onClick}>
        {answer}
      </Anchor>
    </Text>
  );
}
