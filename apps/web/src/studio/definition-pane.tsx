import { Paper, Stack, Tabs } from '@mantine/core';
import { useContext } from 'react';
import { Empty, ErrorAlert, Loading } from '../shell/states';
import type { Check } from './draft/use-check';
import type { OpenDraft } from './draft/use-draft';
import type { Inheritance } from './draft/use-inheritance';
import { ShowInYaml, type YamlPlace } from './draft/yaml-cursor';
import { AboutFields } from './rules/about-fields';
import { RuleList } from './rules/rule-list';
import { studioSkinOf } from './skins';
import { AddToRule } from './writing/add-part';
import { withPartInYaml } from './writing/add-to-yaml';
import type { Part } from './writing/schema';
import { YamlEditor } from './yaml-editor';

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly inheritance: Inheritance;
  readonly nameError: string | undefined;
  readonly tab: string | null;
  readonly onTab: (tab: string | null) => void;
  /** Where the YAML's cursor was asked for. */
  readonly cursor: YamlPlace | undefined;
}

/** Three views of one definition. */
export function DefinitionPane({ draft, check, inheritance, nameError, tab: chosen, onTab, cursor }: Props) {
  const { definition, edit } = draft;
  const { Painter } = studioSkinOf(inheritance.gameType);
  const tab = chosen === 'paint' && !Painter ? 'rules' : chosen;

  const showInYaml = useContext(ShowInYaml);
  function addPart(key: string, part: Part): void {
    if (!definition) return;
    const { text, path } = withPartInYaml({ text: draft.text, definition }, inheritance.modules, key, part);
    draft.write(text);
    showInYaml({ path, select: true });
  }

  function view() {
    if (tab === 'yaml') return <YamlEditor draft={draft} check={check} inheritance={inheritance} cursor={cursor} />;
    if (!definition) return <Empty title="The YAML has an error">Mend it to go on here.</Empty>;
    if (inheritance.error) return <ErrorAlert error={inheritance.error} />;
    const editing = { definition, inheritance, problems: check.problems, onChange: edit };
    if (tab === 'paint' && Painter)
      return inheritance.isLoading ? (
        <Loading />
      ) : (
        <Painter {...editing} path={draft.path} playable={check.playable?.definition} />
      );
    return (
      <Stack gap="sm">
        <AboutFields {...editing} nameError={nameError} />
        {inheritance.isLoading ? <Loading /> : <RuleList {...editing} draft={draft} />}
      </Stack>
    );
  }

  return (
    <Paper component="section" aria-label="Definition">
      <Tabs value={tab} onChange={onTab}>
        <Tabs.List>
          <Tabs.Tab value="rules">Rules</Tabs.Tab>
          {Painter && <Tabs.Tab value="paint">Paint</Tabs.Tab>}
          <Tabs.Tab value="yaml">YAML</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value={tab ?? ''} p="md">
          <AddToRule value={addPart}>{view()}</AddToRule>
        </Tabs.Panel>
      </Tabs>
    </Paper>
  );
}
