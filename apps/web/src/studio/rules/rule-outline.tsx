import { Button, Group, Input, Stack, UnstyledButton } from '@mantine/core';
import { isRecord } from '@outflank/client';
import { useContext } from 'react';
import { errorOf, labelOf, type FieldError } from '../../forms/schema';
import { inReadingOrder } from '../draft/data-rule';
import { ShowInYaml } from '../draft/yaml-cursor';
import { AddPart, AddToRule } from '../writing/add-part';
import { partsFor } from '../writing/parts';
import { schemaAt, type Path, type Schema } from '../writing/schema';
import classes from './rule-outline.module.css';

interface Props {
  readonly ruleKey: string;
  readonly rule: unknown;
  readonly schema: Schema;
  readonly faults: readonly FieldError[];
  /** An inherited rule is not in this variant's YAML until it has been copied there. */
  readonly isOwn: boolean;
  readonly onChange: (rule: unknown) => void;
}

/** The parts of a rule that is written as data. It is too deep for a form, so each leads into the YAML. */
export function RuleOutline({ ruleKey, rule, schema, faults, isOwn, onChange }: Props) {
  const showInYaml = useContext(ShowInYaml);
  const addToRule = useContext(AddToRule);
  const ordered = isOwn ? rule : inReadingOrder(rule);
  const written = isRecord(ordered) ? ordered : {};
  const dotted = (...path: Path): string => ['rules', ruleKey, ...path].join('.');
  function edit(): void {
    if (!isOwn) onChange(written);
    const [fault] = faults;
    showInYaml({ ...fault, path: fault?.path ? dotted(fault.path) : dotted() });
  }
  const shown = { schema, onOpen: isOwn ? (path: Path) => showInYaml({ path: dotted(...path) }) : undefined };
  return (
    <Stack gap="xs">
      <dl className={classes.parts}>
        {Object.entries(written).map(
          ([name, part]) =>
            name !== 'summary' && (
              <div key={name}>
                <dt>{labelOf(name)}</dt>
                <dd>
                  {name === 'examples' && Array.isArray(part) ? (
                    part.length
                  ) : (
                    <Entries {...shown} value={part} path={[name]} />
                  )}
                </dd>
              </div>
            ),
        )}
      </dl>
      {faults.length > 0 && <Input.Error>{errorOf(faults)}</Input.Error>}
      <Group gap="xs">
        {isOwn && schema['x-parts'] && (
          <AddPart parts={partsFor(schema, written)} onAdd={(part) => addToRule(ruleKey, part)} />
        )}
        <Button variant="default" size="compact-sm" onClick={edit}>
          {isOwn ? 'Edit as YAML' : 'Copy it here and edit as YAML'}
        </Button>
      </Group>
    </Stack>
  );
}

interface Shown {
  /** The rule's. */
  readonly schema: Schema;
  readonly value: unknown;
  readonly path: Path;
  readonly onOpen: ((path: Path) => void) | undefined;
}

/** A line for each item of a list, or each name of a map. */
function Entries({ value, path, ...shown }: Shown) {
  if (Array.isArray(value))
    return value.map((item: unknown, index) => <Line key={index} {...shown} value={item} path={[...path, index]} />);
  if (!isRecord(value)) return <Line {...shown} value={value} path={path} />;
  return Object.entries(value).map(([name, item]) => (
    <Line key={name} {...shown} name={name} value={item} path={[...path, name]} />
  ));
}

function Line({ name, value, path, ...shown }: Shown & { readonly name?: string }) {
  return (
    <div className={classes.pairs}>
      {name && <strong>{name}</strong>}
      {!isRecord(value) && <Value {...shown} value={value} path={path} />}
      {Object.entries(isRecord(value) ? value : {}).map(([key, inner]) =>
        Array.isArray(inner) && inner.some(isRecord) ? (
          <div key={key} className={classes.effects}>
            <Entries {...shown} value={inner} path={[...path, key]} />
          </div>
        ) : (
          <span key={key}>
            <span className={classes.key}>{key}</span> <Value {...shown} value={inner} path={[...path, key]} />
          </span>
        ),
      )}
    </div>
  );
}

function Value({ schema, value, path, onOpen }: Shown) {
  const text = typeof value === 'string' ? value : JSON.stringify(value).replaceAll('"', '').replaceAll(',', ', ');
  const field = schemaAt(schema, path)?.['x-expression'];
  if (!field) return <span>{text}</span>;
  if (!onOpen) return <code className={classes.expression}>{text}</code>;
  return (
    <UnstyledButton
      className={classes.expression}
      aria-label={`Edit ${String(path.at(-1))}: ${text}`}
      title={field.summary?.replaceAll('`', '')}
      onClick={() => onOpen(path)}
    >
      {text}
    </UnstyledButton>
  );
}
