import { Button, Group, Loader, Paper, Stack, Text } from '@mantine/core';
import { CircleAlert, CircleCheck, TriangleAlert } from 'lucide-react';
import { useContext, useState, type ReactNode } from 'react';
import { ErrorAlert } from '../../shell/states';
import { pluralize } from '../../shell/words';
import { rulesOf, type Finding } from '../draft/definition';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import { ShowInYaml } from '../draft/yaml-cursor';
import { lineAndCharacter, placeOf } from '../draft/yaml-text';
import { ExampleStrip } from '../examples/example-strip';
import { exampleAt, ownDataRules, type Example } from '../examples/examples';
import { TextWithCode } from '../../forms/text-with-code';
import classes from '../studio.module.css';

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly onShow: (finding: Finding) => void;
  readonly onShowExample: (example: Example) => void;
}

const PROBLEM = <CircleAlert size={18} color="var(--mantine-color-error)" role="img" aria-label="Problem" />;
const WARNING = <TriangleAlert size={18} color="var(--mantine-color-yellow-7)" role="img" aria-label="Warning" />;
const PASSED = <CircleCheck size={18} color="var(--mantine-color-anchor)" />;
const MAX_SHOWN = 20;

export function Findings({ draft: { errors, text, document, definition }, check, onShow, onShowExample }: Props) {
  const { report, problems, warnings, examples, isBroken, error, retry } = check;
  const showInYaml = useContext(ShowInYaml);
  // The last that was sound YAML, so that the board below does not jump while a line is half typed.
  const [sound, setSound] = useState(definition ?? {});
  if (definition && definition !== sound) setSound(definition);
  if (error) return <ErrorAlert title="It could not be checked" error={error} onRetry={retry} />;
  const isInOwnRule = ({ path }: Finding): boolean =>
    Object.keys(rulesOf(definition ?? {})).some((key) => `${path}.`.startsWith(`rules.${key}.`));
  const linesOf = (findings: readonly Finding[], icon: ReactNode) =>
    findings.slice(0, MAX_SHOWN).map((finding, index) => (
      <FindingRow key={index} icon={icon} message={finding.message}>
        {isInOwnRule(finding) && (
          <Button variant="default" size="compact-xs" onClick={() => showInYaml(finding)}>
            {lineAndCharacter(text, placeOf(finding, document, text).from)}
          </Button>
        )}
        {(exampleAt(examples, finding) ? !isBroken : finding.moves && report) && (
          <Button variant="default" size="compact-xs" onClick={() => onShow(finding)}>
            Show on the board
          </Button>
        )}
      </FindingRow>
    ));
  return (
    <Paper px="md" py="xs">
      <Stack gap={6} role="status" aria-label="Check" tabIndex={0} className={classes.findings}>
        {errors.slice(0, MAX_SHOWN).map(({ from, message }, index) => (
          <FindingRow
            key={index}
            icon={PROBLEM}
            message={`Line ${text.slice(0, from).split('\n').length}: ${message}`}
          />
        ))}
        {errors.length === 0 && !report && <FindingRow icon={<Loader size={18} />} message="Checking…" />}
        {report?.ok && (
          <FindingRow icon={PASSED} message={`No problems in ${pluralize(report.games, 'random game')}.`} />
        )}
        {linesOf(problems, PROBLEM)}
        {problems.length > MAX_SHOWN && (
          <FindingRow icon={PROBLEM} message={`And ${problems.length - MAX_SHOWN} more.`} />
        )}
        {linesOf(warnings, WARNING)}
        {warnings.length > MAX_SHOWN && (
          <FindingRow icon={WARNING} message={`And ${warnings.length - MAX_SHOWN} more.`} />
        )}
      </Stack>
      {(examples.length > 0 || ownDataRules(sound).length > 0) && (
        <ExampleStrip examples={examples} isRead={definition !== null} onShow={onShowExample} />
      )}
    </Paper>
  );
}

function FindingRow({ icon, message, children }: { icon: ReactNode; message: string; children?: ReactNode }) {
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <Group flex="none" h={21}>
        {icon}
      </Group>
      <Text size="sm" flex={1}>
        <TextWithCode>{message}</TextWithCode>
      </Text>
      <Stack gap={4} flex="none" align="flex-end">
        {children}
      </Stack>
    </Group>
  );
}
