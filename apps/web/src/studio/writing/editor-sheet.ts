import { Facet, StateField, type EditorState } from '@codemirror/state';
import { readSheet, type Sheet, type Subject } from './sheet';

export const subject = Facet.define<Subject, Subject>({ combine: ([first]) => first ?? { root: {} } });

const read = (state: EditorState): Sheet => readSheet(state.facet(subject), state.doc.toString());

/** The editor's text as a sheet, for any extension that needs to know what is written where. */
export const sheetField = StateField.define<Sheet>({
  create: read,
  update: (sheet, { docChanged, state, startState }) =>
    docChanged || state.facet(subject) !== startState.facet(subject) ? read(state) : sheet,
});
