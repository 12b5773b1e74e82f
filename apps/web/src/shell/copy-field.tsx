import { Button, Group, Text, TextInput } from '@mantine/core';
import { useTimeout } from '@mantine/hooks';
import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { isLocalOnly, LOCAL_ONLY } from './local-only';

const SHOWN_MS = 2000;

/** Leaves the text selected, so that it can be copied by hand if the browser refuses. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Over plain HTTP a page has no other way to copy.
    return document.execCommand('copy');
  }
}

/** Says so if the text is a link that no other device could open. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const reset = useTimeout(() => setCopied(false), SHOWN_MS);
  async function copy(): Promise<void> {
    setCopied(input.current !== null && (await copyFrom(input.current)));
    reset.start();
  }
  return (
    <div>
      <Group align="flex-end" gap="xs" wrap="nowrap">
        <TextInput ref={input} flex={1} label={label} value={text} readOnly onFocus={({ target }) => target.select()} />
        <Button leftSection={copied ? <Check size={15} /> : <Copy size={15} />} onClick={() => void copy()}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
      </Group>
      {text.startsWith(location.origin) && isLocalOnly() && (
        <Text size="xs" c="dimmed" mt={4}>
          {LOCAL_ONLY}
        </Text>
      )}
    </div>
  );
}
