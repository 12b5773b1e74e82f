import { Anchor, Text } from '@mantine/core';
import { createContext, useContext } from 'react';
import { ShowInYaml } from '../draft/yaml-cursor';
import { ruleName } from '../examples/examples';

/** The keys of the rules that stand in the draft's YAML. */
export const OwnRules = createContext<readonly string[]>([]);

/** A rule's name. Unless the rule is inherited, it leads to where that is written. */
export function RuleLink({ rule, path }: { rule: string; path?: string | null }) {
  const showInYaml = useContext(ShowInYaml);
  const look = { inherit: true, fw: 600, children: ruleName(rule) };
  if (!useContext(OwnRules).includes(rule)) return <Text span {...look} />;
  return <Anchor component="button" {...look} onClick={() => showInYaml({ path: path ?? `rules.${rule}` })} />;
}
