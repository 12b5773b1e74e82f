import { Button, Group, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy } from 'lucide-react';
import { useRef } from 'react';

export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const { copy, copied } = useClipboard();
  const copyText = (): void => {
    // Over plain HTTP a page has no clipboard, and the text is then at least selected.
    input.current?.select();
    copy(text);
  };
  return (
    <Group align="flex-end" gap="xs" wrap="nowrap">
      <TextInput ref={input} flex={1} label={label} value={text} readOnly onFocus={({ target }) => target.select()} />
      <Button leftSection={copied ? <Check size={15} /> : <Copy size={15} />} onClick={copyText}>
        {copied ? 'Copied' : 'Copy'}
      </Button>
    </Group>
  );
}
