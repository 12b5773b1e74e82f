import { Button, Chip, Group, Stack, TextInput, Title } from '@mantine/core';
import { useSessionStorage } from '@mantine/hooks';
import { keepPreviousData, queryOptions, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { PenLine, Search } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useStaff } from '../../session/staff';
import { SINGLE_PRESS } from '../../shell/single-press';
import { Empty, notifyFailure, QueryView } from '../../shell/states';
import type { Definition } from '../draft/definition';
import { BlankForm } from './blank-form';
import { KINDS, matches, nounOf, type Blank, type Entry, type Kind, type Mix } from './entries';
import { EntryCard } from './entry-card';
import classes from './gallery.module.css';
import { PickedBar } from './picked-bar';

interface Props {
  /** Tells this gallery's picks and typed text from another's, so that they outlast a reload. */
  readonly place: string;
  readonly gameType: string;
  /** What the picks are to be added to. */
  readonly definition: Definition;
  readonly action: string;
  /** Stands before the search. */
  readonly children?: ReactNode;
  readonly onUse: (mix: Mix, titles: readonly string[]) => void;
}

interface Choices {
  readonly picks: readonly string[];
  readonly search: string;
  readonly kind: Kind | null;
  readonly blank: Blank;
  readonly isWriting: boolean;
}

const NO_CHOICES: Choices = { picks: [], search: '', kind: null, blank: { title: '', summary: '' }, isWriting: false };

/** Rules to pick from and mix, for a new draft or an open one. */
export function Gallery({ place, gameType, definition, action, children, onUse }: Props) {
  const { client } = useStaff();
  const queries = useQueryClient();
  const [choices, setChoices, forgetChoices] = useSessionStorage({
    key: `outflank.studio${place}#gallery`,
    defaultValue: NO_CHOICES,
    getInitialValueInEffect: false,
  });
  const { picks, search, kind, blank, isWriting } = choices;
  const choose = (changes: Partial<Choices>): void => setChoices({ ...choices, ...changes });

  // Under `variants`, so that a publication brings its rules in.
  const gallery = useQuery({ queryKey: ['variants', '#gallery'], queryFn: () => client.variants.gallery() });
  const all = gallery.data?.entries.filter((entry) => entry.gameType === gameType) ?? [];
  const picked = picks.flatMap((id) => all.filter((entry) => entry.id === id));
  const mixOf = (written?: Blank) => {
    const body = { definition, entries: picked.map(({ id }) => id), blank: written };
    return queryOptions({ queryKey: ['mix', body], queryFn: () => client.variants.mix(body), gcTime: 0 });
  };
  const mix = useQuery({ ...mixOf(), enabled: picked.length > 0, placeholderData: keepPreviousData });
  const use = useMutation({
    mutationFn: (written?: Blank) => queries.query(mixOf(written)),
    onError: notifyFailure,
  });
  const start = (written?: Blank): void =>
    use.mutate(written, {
      onSuccess(mixed) {
        if (mixed.clashes[0]) {
          notifyFailure(mixed.clashes[0].message);
          return;
        }
        forgetChoices();
        onUse(
          mixed,
          [...picked, ...(written ? [written] : [])].map(({ title }) => title),
        );
      },
    });
  const startWriting = (): void => start({ title: blank.title.trim(), summary: blank.summary.trim() });
  function submit(): void {
    if (picked.length === 0 || use.isPending) return;
    if (isWriting && blank.title.trim() && blank.summary.trim()) startWriting();
    else start();
  }
  const toggle = (id: string): void =>
    choose({ picks: picks.includes(id) ? picks.filter((each) => each !== id) : [...picks, id] });

  const noun = nounOf(gameType);
  const writeButton = useRef<HTMLButtonElement>(null);
  const shown = all.filter((entry) => matches(entry, search) && (!kind || entry.kinds.includes(kind)));
  const clashing = picked.length > 0 ? (mix.data?.clashes.flatMap(({ entries }) => entries) ?? []) : [];
  const cards = (entries: readonly Entry[]) => (
    <div className={classes.entries}>
      {entries.map((entry) => (
        <EntryCard
          key={entry.id}
          entry={entry}
          isPicked={picks.includes(entry.id)}
          clashes={clashing.includes(entry.id)}
          onToggle={() => toggle(entry.id)}
          onSubmit={submit}
        />
      ))}
    </div>
  );
  const [shipped, published] = [shown.filter(({ variant }) => !variant), shown.filter(({ variant }) => variant)];

  return (
    <Stack gap="sm" className={classes.gallery} {...SINGLE_PRESS}>
      <Group gap="sm">
        {children}
        <TextInput
          type="search"
          aria-label="Search the gallery"
          placeholder="Search"
          leftSection={<Search size={16} />}
          flex="1 1 9rem"
          data-autofocus
          value={search}
          onChange={({ target }) => choose({ search: target.value })}
        />
        <Button
          ref={writeButton}
          variant="default"
          leftSection={<PenLine size={16} />}
          aria-expanded={isWriting}
          onClick={() => choose({ isWriting: !isWriting })}
        >
          Write a {noun} from nothing
        </Button>
      </Group>
      {isWriting && (
        <BlankForm
          noun={noun}
          value={blank}
          onChange={(value) => choose({ blank: value })}
          isBusy={use.isPending}
          onSubmit={startWriting}
          onCancel={() => {
            choose({ isWriting: false });
            writeButton.current?.focus();
          }}
        />
      )}
      <Group gap={6} role="radiogroup" aria-label="Kind of part">
        <Chip.Group value={kind ?? ''} onChange={(value) => choose({ kind: value === '' ? null : value })}>
          <Chip value="" name="kind" size="xs" variant="outline">
            All
          </Chip>
          {Object.entries(KINDS)
            .filter(([each]) => all.some(({ kinds }) => kinds.includes(each as Kind)))
            .map(([each, { label, meaning }]) => (
              <Chip key={each} value={each} name="kind" size="xs" variant="outline" wrapperProps={{ title: meaning }}>
                {label}
              </Chip>
            ))}
        </Chip.Group>
      </Group>
      <QueryView query={gallery}>
        {() => (
          <>
            {shown.length === 0 && (
              <Empty title={`No ${noun} matches`}>Try other words, or write it from nothing.</Empty>
            )}
            {shipped.length > 0 && cards(shipped)}
            {published.length > 0 && (
              <section aria-label="Published here">
                <Title order={2} size="h3" my="xs">
                  Published here
                </Title>
                {cards(published)}
              </section>
            )}
          </>
        )}
      </QueryView>
      {picked.length > 0 && (
        <PickedBar picked={picked} mix={mix} action={action} isBusy={use.isPending} onDrop={toggle} onUse={submit} />
      )}
    </Stack>
  );
}
