import { Button, CloseButton, Group, Input, Paper, Stack, Text, TextInput } from '@mantine/core';
import { isRecord } from '@outflank/client';
import { useState } from 'react';
import { errorOf, type FieldError, type Schema } from '../../forms/schema';
import { SchemaForm } from '../../forms/schema-form';
import { isDataRule } from '../draft/data-rule';
import { dropped, idOf, type Module, type WrittenRules } from '../draft/definition';
import { disagree, type Source } from '../draft/parents';
import { listed } from '../../shell/words';
import { TextWithCode } from '../../forms/text-with-code';
import { renderExpression } from './expression-field';
import { RuleOutline } from './rule-outline';

interface Props {
  readonly ruleKey: string;
  /** Undefined if the server has none by that name. */
  readonly module: Module | undefined;
  readonly own: WrittenRules;
  readonly inherited: WrittenRules;
  readonly sources: readonly Source[];
  readonly faults: readonly FieldError[];
  readonly onChange: (parameters: unknown) => void;
  readonly onRename: (key: string) => void;
}

/** Editing an inherited module's form gives the variant its own parameters for it. */
export function ModuleCard({ ruleKey: key, module, own, inherited, sources, faults, onChange, onRename }: Props) {
  const [isOwn, isInherited, isDropped] = [Object.hasOwn(own, key), Object.hasOwn(inherited, key), own[key] === null];
  const schema: Schema = module?.parameters ?? {};
  const isDisputed = !isOwn && disagree(sources);
  // A published revision may hold a rule that its parents have since lost.
  const from = listed(sources.map(({ parent }) => parent)) || 'an earlier revision of a parent';
  const hasForm =
    !isDropped && !isDisputed && (Object.keys(schema.properties ?? { any: true }).length > 0 || faults.length > 0);
  const value = isOwn && !isDropped ? own[key] : inherited[key];
  const ownSummary = isDataRule(key) && isRecord(value) && typeof value.summary === 'string' && value.summary;
  return (
    <Paper component="section" aria-label={key} p="sm" bg={isOwn && !isDropped ? undefined : 'var(--page)'}>
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap" align="flex-start">
          <div style={{ flex: 1, minWidth: 0 }}>
            <Text fw={600} td={isDropped ? 'line-through' : undefined} span mr="xs">
              {key}
            </Text>
            <Text size="xs" c="dimmed" span>
              {isInherited && `${isDropped ? 'dropped' : isOwn ? 'changed' : 'inherited'} from ${from}`}
            </Text>
            <Text size="sm" c="dimmed">
              <TextWithCode>{ownSummary || (module?.summary ?? '')}</TextWithCode>
            </Text>
          </div>
          {isInherited && isOwn && (
            <Button variant="default" size="compact-sm" onClick={() => onChange(undefined)}>
              {isDropped ? 'Keep' : 'Revert'}
            </Button>
          )}
          {!(isInherited && isDropped) && (
            <CloseButton
              aria-label={`${isInherited ? 'Drop' : 'Remove'} ${key}`}
              onClick={() => onChange(dropped(key, inherited))}
            />
          )}
        </Group>
        {isDisputed && <SourceChoice sources={sources} onChange={onChange} />}
        {hasForm && isDataRule(key) ? (
          <RuleOutline ruleKey={key} rule={value} faults={faults} schema={schema} isOwn={isOwn} onChange={onChange} />
        ) : module && hasForm ? (
          <SchemaForm
            label={`Parameters of ${key}`}
            schema={schema}
            value={value}
            onChange={(parameters) => onChange(parameters ?? {})}
            faults={faults}
            renderField={(field) => renderExpression(key, field)}
          />
        ) : (
          faults.length > 0 && <Input.Error>{errorOf(faults)}</Input.Error>
        )}
        {module?.repeatable && !isInherited && (
          <LabelInput ruleKey={key} taken={Object.keys({ ...inherited, ...own })} onRename={onRename} />
        )}
      </Stack>
    </Paper>
  );
}

function SourceChoice({ sources, onChange }: Pick<Props, 'sources' | 'onChange'>) {
  return (
    <Group gap="xs">
      <Input.Error size="md">Its parents set it differently.</Input.Error>
      {sources.map(({ parent, parameters }) => (
        <Button key={parent} variant="default" size="compact-sm" onClick={() => onChange(parameters)}>
          As in {parent}
        </Button>
      ))}
    </Group>
  );
}

function LabelInput({ ruleKey, taken, onRename }: Pick<Props, 'ruleKey' | 'onRename'> & { taken: readonly string[] }) {
  const id = idOf(ruleKey);
  const [typed, setTyped] = useState<string | null>(null);
  const label = typed ?? ruleKey.slice(id.length + 1);
  const wanted = label === '' ? id : `${id}:${label}`;
  const isTaken = wanted !== ruleKey && taken.includes(wanted);
  return (
    <TextInput
      label="Label"
      placeholder="Tells it from others of its kind"
      value={label}
      error={isTaken && 'Another rule has this label.'}
      onChange={({ target }) => {
        const next = target.value === '' ? id : `${id}:${target.value}`;
        setTyped(target.value);
        if (!taken.includes(next)) onRename(next);
      }}
      onBlur={() => setTyped(null)}
    />
  );
}
