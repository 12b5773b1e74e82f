import type { Schemas, Variant } from '@outflank/client';
import { Paper, Stack, Tabs, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { Ref } from 'react';
import { server } from '../../session/server';
import { Empty, ErrorAlert, Loading } from '../../shell/states';
import { Backtest } from '../backtest/backtest';
import { useBacktest } from '../backtest/use-backtest';
import { isSame, rulesOf, type Finding } from '../draft/definition';
import type { ExpressionCursor } from '../draft/expression-cursor';
import type { Check } from '../draft/use-check';
import type { OpenDraft } from '../draft/use-draft';
import type { Inheritance } from '../draft/use-inheritance';
import { exampleAt, type Example } from '../examples/examples';
import classes from '../studio.module.css';
import { gameOfExample, newSeed, type ShownGame, type TrialGame } from '../trial/trial-game';
import { TrialTab } from '../trial/trial-tab';
import { useTrialGame } from '../trial/use-trial-game';
import { Contract } from './contract';
import { Findings } from './findings';
import { Playtest } from './playtest';
import { Revisions } from './revisions';
import { flattened } from './trial-rules';
import { usePlaytest } from './use-playtest';

interface Props {
  readonly draft: OpenDraft;
  readonly check: Check;
  readonly inheritance: Inheritance;
  readonly history: Schemas['RevisionListDto'] | undefined;
  /** The revision on show, while the draft is untouched. */
  readonly published: Variant | undefined;
  readonly isOutdated: boolean;
  readonly expression: ExpressionCursor | null;
  readonly ref: Ref<HTMLDivElement>;
  readonly tab: string | null;
  readonly onTab: (tab: string | null) => void;
}

const UNPLAYABLE = <Empty title="Mend the rules to see them play" />;

export function ResultsPane({ ref, ...props }: Props) {
  const { draft, check, inheritance, history, published, isOutdated, expression, tab, onTab } = props;
  const { playable, report, resolved, examples } = check;
  const live = published?.missing.length === 0 ? published : undefined;
  // Until the draft has once worked, its expressions can still be seen on the game that it builds on.
  const drafted = resolved ? flattened({ resolved }) : { gameType: inheritance.gameType, rules: inheritance.inherited };
  const rules = { definition: live ? flattened(live) : drafted, variant: live?.name };
  const { definition } = rules;
  const contracts = useQuery({
    queryKey: ['contracts', live?.name, live?.revision],
    queryFn: () => server.variants.contracts(live?.name ?? ''),
    enabled: live !== undefined && tab === 'contract',
  });
  const operations = (live ? contracts.data : playable?.report)?.operations;
  const playtest = usePlaytest(draft.path, inheritance.gameType);
  const backtest = useBacktest(draft.path, inheritance, history?.revisions.at(-1)?.name);
  const [game, setGame] = useTrialGame(draft.path, inheritance.gameType);
  function open(next: TrialGame): void {
    setGame(next);
    onTab('try');
  }
  const show = ({ seed, moves, ply, ...under }: ShownGame): void =>
    open({ seed, moves, ply, rules: isSame(under.definition, definition) ? undefined : under });
  const showExample = (example: Example): void => open(gameOfExample(example, inheritance.gameType));
  function showFinding(finding: Finding): void {
    const [example, { moves = [], seed = newSeed() }] = [exampleAt(examples, finding), finding];
    if (example) showExample(example);
    else open({ seed, moves, ply: moves.length });
  }
  const isBroken = !live && check.isBroken;

  function view() {
    if (tab === 'revisions' && history)
      return <Revisions history={history} draft={draft} check={check} isOutdated={isOutdated} />;
    if (tab === 'try') {
      if (!live && !resolved && (!isBroken || inheritance.isLoading)) return check.error ? null : <Loading />;
      const trial = { draft, check, rules, isBroken, game };
      return <TrialTab {...trial} onChange={setGame} cursor={expression} />;
    }
    if (!live && !playable && !resolved) return isBroken || check.error ? UNPLAYABLE : <Loading />;
    if (tab === 'playtest')
      return (
        <Playtest playtest={playtest} rules={rules} isValid={live !== undefined || report?.ok === true} onShow={show} />
      );
    if (tab === 'backtest')
      return (
        <Backtest backtest={backtest} rules={rules} isValid={live !== undefined || report?.ok === true} onShow={show} />
      );
    if (contracts.error && !operations) return <ErrorAlert error={contracts.error} />;
    if (!operations) return !live && (report || isBroken || check.error) ? UNPLAYABLE : <Loading />;
    return (
      <>
        {isBroken && (
          <Text size="sm" c="dimmed" mb="sm">
            These are the last rules that worked.
          </Text>
        )}
        <Contract operations={operations} rules={rulesOf(definition)} inheritance={inheritance} />
      </>
    );
  }

  return (
    <Stack
      ref={ref}
      component="section"
      aria-label="Results"
      gap="sm"
      className={classes.results}
      data-follows={tab === 'try' || undefined}
    >
      <Findings draft={draft} check={check} onShow={showFinding} onShowExample={showExample} />
      <Paper>
        <Tabs value={tab} onChange={onTab}>
          <Tabs.List>
            <Tabs.Tab value="try">Try</Tabs.Tab>
            <Tabs.Tab value="contract">Contract</Tabs.Tab>
            <Tabs.Tab value="playtest">Playtest</Tabs.Tab>
            <Tabs.Tab value="backtest">Backtest</Tabs.Tab>
            {history && <Tabs.Tab value="revisions">Revisions</Tabs.Tab>}
          </Tabs.List>
          <Tabs.Panel value={tab ?? ''} p="md">
            {view()}
          </Tabs.Panel>
        </Tabs>
      </Paper>
    </Stack>
  );
}
