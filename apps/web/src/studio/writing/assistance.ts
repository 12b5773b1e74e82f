import {
  autocompletion,
  closeCompletion,
  pickedCompletion,
  selectedCompletion,
  startCompletion,
} from '@codemirror/autocomplete';
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { Decoration, EditorView, hoverTooltip, keymap } from '@codemirror/view';
import { coloursOf } from './colours';
import { sheetField } from './editor-sheet';
import { helpAt } from './help';
import { suggestAt } from './suggest';
import { insertion, type Suggestion } from './suggestion';
import classes from './writing.module.css';

interface Option extends Completion {
  readonly suggestion: Suggestion;
}

function element(tag: string, className: string | undefined, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className: className ?? '' });
  made.append(...children);
  return made;
}

const withCode = (text: string): (Node | string)[] =>
  text.split('`').map((part, index) => (index % 2 === 1 ? element('code', undefined, part) : part));

function apply(view: EditorView, option: Completion, from: number, to: number): void {
  const { suggestion } = option as Option;
  const edit = insertion(view.state.field(sheetField), from, to, suggestion);
  view.dispatch({
    ...edit,
    scrollIntoView: true,
    userEvent: 'input.complete',
    annotations: pickedCompletion.of(option),
  });
  if (suggestion.goesOn) startCompletion(view);
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const found = suggestAt(state.field(sheetField), pos);
  if (!found || (found.from === pos && !found.isDue && !explicit)) return null;
  const options = found.options.map((suggestion): Option => {
    const { label, detail = '', rank } = suggestion;
    return { label, detail, boost: Math.max(-99, rank), apply, suggestion };
  });
  return { from: found.from, options };
}

const completion = autocompletion({
  override: [complete],
  icons: false,
  maxRenderedOptions: 200,
  tooltipClass: () => classes.suggestions ?? '',
  addToOptions: [
    {
      position: 90,
      render(option) {
        const { help } = (option as Option).suggestion;
        return help ? element('div', classes.about, ...withCode(help)) : null;
      },
    },
  ],
});

/** After a name that is typed in full, Enter starts a new line. */
const enterAfterName = keymap.of([
  {
    key: 'Enter',
    run(view) {
      const { suggestion } = (selectedCompletion(view.state) as Option | null) ?? {};
      const { head } = view.state.selection.main;
      const from = suggestion && suggestAt(view.state.field(sheetField), head)?.from;
      if (from !== undefined && view.state.sliceDoc(from, head) === suggestion?.before) closeCompletion(view);
      return false;
    },
  },
]);

const hover = hoverTooltip(
  ({ state }, offset) => {
    const { field, word } = helpAt(state.field(sheetField), offset);
    const { title, text, range } = (word?.range ? word : field) ?? {};
    if (!range) return null;
    const dom = element(
      'div',
      classes.hover,
      element('code', classes.title, title ?? ''),
      ' ',
      ...withCode(text ?? ''),
    );
    return { pos: range.from, end: range.to, above: true, create: () => ({ dom }) };
  },
  { hideOnChange: true },
);

const colours = EditorView.decorations.compute([sheetField], (state) =>
  Decoration.set(
    coloursOf(state.field(sheetField)).map(({ from, to, colour }) =>
      Decoration.mark({ class: classes[colour] ?? '' }).range(from, to),
    ),
    true,
  ),
);

/** Completion, help on hover, and colours in expressions. The innermost colour wins, so YAML's are outside these. */
export const assistance: Extension = [Prec.highest([enterAfterName, colours]), completion, hover];
