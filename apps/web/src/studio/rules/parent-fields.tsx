import { MultiSelect, NativeSelect } from '@mantine/core';
import { withKeys } from '../../forms/with-keys';
import { useVariants } from '../../session/catalogue';
import { textAt, type Definition } from '../draft/definition';
import { parentsOf, withParents } from '../draft/parents';

interface Props {
  readonly definition: Definition;
  readonly error: string | undefined;
  readonly onChange: (definition: Definition) => void;
}

/** Prefixes a game type in the "Extends" list. No variant's name contains it. */
const BARE = ':';
const MAX_PARENTS = 16;

export function FirstParentField({ definition, error, onChange }: Props) {
  const variants = useVariants().data?.variants ?? [];
  const [first, ...others] = parentsOf(definition);
  const start = first ?? BARE + textAt(definition, 'gameType');
  const starts = [
    ...variants.map(({ name }) => ({ value: name, label: name })),
    ...[...new Set(variants.map(({ gameType }) => gameType))].map((type) => ({
      value: BARE + type,
      label: `Nothing: plain ${type}`,
    })),
  ];
  function choose(value: string): void {
    if (value.startsWith(BARE)) onChange(withKeys(definition, { extends: undefined, gameType: value.slice(1) }));
    else onChange(withParents(definition, [value, ...others.filter((name) => name !== value)]));
  }
  return (
    <NativeSelect
      label="Extends"
      data={starts.some(({ value }) => value === start) ? starts : [{ value: start, label: 'Choose' }, ...starts]}
      value={start}
      error={others.length === 0 && error}
      onChange={({ target }) => choose(target.value)}
    />
  );
}

export function OtherParentsField({ definition, error, onChange }: Props) {
  const variants = useVariants().data?.variants ?? [];
  const [first, ...others] = parentsOf(definition);
  if (first === undefined) return null;
  const gameType = variants.find(({ name }) => name === first)?.gameType;
  const choices = variants
    .filter((each) => each.gameType === gameType && each.name !== first && each.name !== definition.name)
    .map(({ name }) => name);
  return (
    <MultiSelect
      label="Combined with"
      description="More variants whose rules it inherits."
      placeholder={others.length === 0 ? 'None' : undefined}
      searchable
      hidePickedOptions
      nothingFoundMessage="No such variant of this game"
      maxValues={MAX_PARENTS - 1}
      data={[...new Set([...choices, ...others])]}
      value={others}
      error={others.length > 0 && error}
      onChange={(chosen) => onChange(withParents(definition, [first, ...chosen]))}
    />
  );
}
