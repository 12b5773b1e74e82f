import { EditorState } from '@codemirror/state';
import { ExternalChange } from '@uiw/react-codemirror';
import { changeBetween } from './add-to-yaml';

/** A new text from outside replaces the whole document, and the cursor with it. This changes only what differs. */
export const narrowOutsideChanges = EditorState.transactionFilter.of((transaction) =>
  transaction.annotation(ExternalChange)
    ? {
        changes: changeBetween(transaction.startState.doc.toString(), transaction.newDoc.toString()),
        annotations: ExternalChange.of(true),
      }
    : transaction,
);
