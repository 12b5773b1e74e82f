import type { EditorView } from '@codemirror/view';
import { Button, Combobox, useCombobox } from '@mantine/core';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { TextWithCode } from '../../forms/text-with-code';
import { sheetField } from './editor-sheet';
import type { Path } from './schema';
import { scopeAt } from './scope';
import { isExpression, itemAt } from './sheet';
import { namesToInsert, namesToRead, startOfName } from './suggest-names';
import { insertion, type Suggestion } from './suggestion';
import classes from './writing.module.css';

export function insertName(view: EditorView, suggestion: Suggestion): void {
  const { from, to } = view.state.selection.main;
  const sheet = view.state.field(sheetField);
  view.dispatch({ ...insertion(sheet, startOfName(sheet, from), to, suggestion), scrollIntoView: true });
  view.focus();
}

function namesIn({ state }: EditorView, fallback: Path): { names: Suggestion[]; canInsert: boolean } {
  const [sheet, { from }] = [state.field(sheetField), state.selection.main];
  const item = itemAt(sheet, from);
  if (item && isExpression(sheet, item))
    return { names: namesToInsert(sheet, item, startOfName(sheet, from)), canInsert: true };
  const scope = scopeAt(sheet, fallback);
  return { names: scope ? namesToRead(scope) : [], canInsert: false };
}

/** Those whose name has the search come before those whose help has each word of it. */
function matching(names: readonly Suggestion[], search: string): Suggestion[] {
  const words = search.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return names
    .filter(({ label, detail = '', help = '' }) => has(`${label} ${detail} ${help}`))
    .sort((a, b) => Number(has(b.label)) - Number(has(a.label)));
}

/** All that the expression at the cursor can say. Outside one, it lists the names of the rule at `fallback`. */
export function NameList({ view, fallback = [] }: { view: EditorView | undefined; fallback?: Path }) {
  const [search, setSearch] = useState('');
  const [{ names, canInsert }, setFound] = useState({ names: [] as Suggestion[], canInsert: false });
  const combobox = useCombobox({
    onDropdownOpen() {
      if (view) setFound(namesIn(view, fallback));
      setSearch('');
      combobox.focusSearchInput();
    },
    onDropdownClose: () => combobox.resetSelectedOption(),
  });
  const shown = matching(names, search);
  function pick(index: string): void {
    const suggestion = shown[Number(index)];
    combobox.closeDropdown();
    if (view && suggestion) insertName(view, suggestion);
  }
  return (
    <Combobox
      store={combobox}
      width="min(28rem, 92vw)"
      position="top-start"
      shadow="md"
      keepMounted={false}
      hideDetached={false}
      onOptionSubmit={pick}
    >
      <Combobox.Target withAriaAttributes={false} withKeyboardNavigation={false}>
        <Button
          variant="default"
          size="compact-sm"
          leftSection={<Search size={14} />}
          aria-expanded={combobox.dropdownOpened}
          onClick={() => combobox.toggleDropdown()}
        >
          Find a name
        </Button>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          aria-label="Search the names"
          placeholder="Search names and what they mean"
          value={search}
          onChange={({ target }) => {
            setSearch(target.value);
            requestAnimationFrame(() => combobox.selectFirstOption());
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Escape' && event.key !== 'Tab') return;
            event.preventDefault();
            combobox.closeDropdown();
            view?.focus();
          }}
        />
        <Combobox.Options aria-label="Names" h="min(18rem, 40vh)" style={{ overflowY: 'auto' }}>
          {shown.map(({ label, detail, help = '' }, index) => (
            <Combobox.Option key={index} value={String(index)} disabled={!canInsert} className={classes.option}>
              <code className={classes.title}>{label}</code> <code className={classes.about}>{detail}</code>
              <div className={classes.about}>
                <TextWithCode>{help}</TextWithCode>
              </div>
            </Combobox.Option>
          ))}
          {shown.length === 0 && <Combobox.Empty>Nothing that can be used here matches.</Combobox.Empty>}
        </Combobox.Options>
        {!canInsert && (
          <Combobox.Footer className={classes.about}>
            To insert one, first put the cursor in an expression.
          </Combobox.Footer>
        )}
      </Combobox.Dropdown>
    </Combobox>
  );
}
