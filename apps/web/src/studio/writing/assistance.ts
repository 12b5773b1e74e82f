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
import { itemAt } from './sheet';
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

function optionOf(suggestion: Suggestion): Option {
  const { label, detail = '', rank } = suggestion;
  return { label, detail, boost: Math.max(-99, rank), apply, suggestion };
}

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const found = suggestAt(state.field(sheetField), pos);
  if (!found || (found.from === pos && !found.isDue && !explicit)) return null;
  const typed = state.sliceDoc(found.from, pos);
  // CodeMirror filters by `label`, and lists a section after the options that have none.
  const byMeaning = (found.byMeaning ?? []).map((each): Option => ({
    ...optionOf(each),
    label: `${typed} ${each.label}`,
    displayLabel: each.label,
    section: 'By meaning',
  }));
  const options = [...found.options.map(optionOf), ...byMeaning];
  return { from: found.from, options, update: (_result, _from, _to, context) => complete(context) };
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

/** After a name that is typed in full, Enter starts a new line. An observer runs before the list's own keys. */
const enterAfterName = EditorView.domEventObservers({
  keydown({ key }, view) {
    const option = key === 'Enter' ? (selectedCompletion(view.state) as Option | null) : null;
    const { head } = view.state.selection.main;
    const from = option ? suggestAt(view.state.field(sheetField), head)?.from : undefined;
    if (from !== undefined && view.state.sliceDoc(from, head) === option?.suggestion.before) closeCompletion(view);
  },
});

/** A completion leaves the cursor inside its quotes, where a new line would split the expression. */
const enterAfterQuote = keymap.of([
  {
    key: 'Enter',
    run(view) {
      const { head, empty } = view.state.selection.main;
      const item = itemAt(view.state.field(sheetField), head);
      const isLast = item?.style === 'single' && item.to === head && view.state.doc.lineAt(head).to === head + 1;
      if (empty && isLast) view.dispatch({ selection: { anchor: head + 1 } });
      return false;
    },
  },
]);

/** A `)` is typed over the one that a completion put in. */
const overBracket = EditorView.inputHandler.of((view, from, to, typed) => {
  if (typed !== ')' || from !== to || view.state.sliceDoc(from, from + 1) !== typed) return false;
  const item = itemAt(view.state.field(sheetField), from);
  const written = item ? view.state.sliceDoc(item.from, item.to) : '(';
  if (written.split('(').length > written.split(')').length) return false;
  view.dispatch({ selection: { anchor: from + 1 } });
  return true;
});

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
export const assistance: Extension = [
  Prec.highest([enterAfterName, overBracket, colours]),
  Prec.high(enterAfterQuote),
  completion,
  hover,
];
