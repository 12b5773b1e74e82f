import { Stack } from '@mantine/core';
import { OutflankError } from '@outflank/client';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ErrorAlert } from './states';

/** The field that a refusal is about, where the server gives only a code. */
const FIELD_BY_CODE: Readonly<Record<string, string>> = {
  'username-taken': 'username',
  'wrong-password': 'currentPassword',
};

function faultOf(error: unknown): { field: string | undefined; message: string } | null {
  if (!(error instanceof OutflankError)) return null;
  const [problem] = error.problem.problems ?? [];
  const message = problem?.message ?? error.message;
  const field = FIELD_BY_CODE[error.code] ?? problem?.path;
  return { field, message: message.replace(/^(name|username|password) /, 'The $1 ') };
}

export interface FormState<Field> {
  readonly isPending: boolean;
  readonly isDone: boolean;
  /** The props of an input. */
  readonly field: (name: Field) => { name: Field; error: string | undefined };
}

interface Props<Field extends string> {
  readonly label: string;
  readonly fields: readonly Field[];
  readonly onSubmit: (values: Record<Field, string>, form: HTMLFormElement) => Promise<unknown>;
  readonly children: (state: FormState<Field>) => ReactNode;
}

/**
 * Reads its inputs only when it is submitted, so that it also gets what a password manager has filled in. A refusal
 * shows by its field, or else on top.
 */
export function Form<Field extends string>({ label, fields, onSubmit, children }: Props<Field>) {
  const { mutate, reset, error, isPending, isSuccess } = useMutation({
    mutationFn(form: HTMLFormElement) {
      const data = new FormData(form);
      return onSubmit(
        Object.fromEntries(fields.map((name) => [name, data.get(name) ?? ''])) as Record<Field, string>,
        form,
      );
    },
    gcTime: 0,
  });
  const fault = faultOf(error);
  const field = (name: Field) => ({ name, error: fault?.field === name ? fault.message : undefined });
  return (
    <form
      aria-label={label}
      method="post"
      onChange={() => isPending || reset()}
      onSubmit={(event) => {
        event.preventDefault();
        // React would pass it on to a form whose dialog this one is in.
        event.stopPropagation();
        if (!isPending) mutate(event.currentTarget);
      }}
    >
      <Stack gap="sm">
        {error && !fields.some((name) => name === fault?.field) && <ErrorAlert error={error} />}
        {children({ isPending, isDone: isSuccess, field })}
      </Stack>
    </form>
  );
}
