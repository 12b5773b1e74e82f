import { Button, Input, Stack, Text } from '@mantine/core';
import { isRecord } from '@outflank/client';
import { useContext } from 'react';
import { errorOf, labelOf, type FieldError } from '../../forms/schema';
import { inReadingOrder } from '../draft/data-rule';
import { ShowInYaml } from '../draft/yaml-cursor';
import classes from '../studio.module.css';

interface Props {
  readonly ruleKey: string;
  readonly rule: unknown;
  readonly faults: readonly FieldError[];
  /** Given for an inherited rule, which is not in this variant's YAML until it has been copied there. */
  readonly onCopy: (() => void) | undefined;
}

/** A part's names, or how many entries it has, or its expression. */
function describePart(part: unknown): string {
  if (Array.isArray(part)) return String(part.length);
  return isRecord(part) ? Object.keys(part).join(', ') : String(part);
}

/** The parts of a rule that is written as data. It is too deep for a form, so it is edited as YAML. */
export function RuleOutline({ ruleKey, rule, faults, onCopy }: Props) {
  const showInYaml = useContext(ShowInYaml);
  const ordered = inReadingOrder(rule);
  const parts = Object.entries(isRecord(ordered) ? ordered : {}).filter(([name]) => name !== 'summary');
  function edit(): void {
    onCopy?.();
    const [fault] = faults;
    showInYaml({ ...fault, path: ['rules', ruleKey, fault?.path].filter(Boolean).join('.') });
  }
  return (
    <Stack gap="xs" align="flex-start">
      <dl className={classes.parts}>
        {parts.map(([name, part]) => (
          <div key={name}>
            <Text component="dt" size="sm" c="dimmed">
              {labelOf(name)}
            </Text>
            <Text component="dd" size="sm">
              {describePart(part)}
            </Text>
          </div>
        ))}
      </dl>
      {faults.length > 0 && <Input.Error>{errorOf(faults)}</Input.Error>}
      <Button variant="default" size="compact-sm" onClick={edit}>
        {onCopy ? 'Copy it here and edit as YAML' : 'Edit as YAML'}
      </Button>
    </Stack>
  );
}
