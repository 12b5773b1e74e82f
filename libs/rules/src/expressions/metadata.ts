/** A name, or an operator, that an editor can offer and explain. */
export interface WordMetadata {
  readonly name: string;
  /** A `method` or a `loop` stands only after a dot. A loop's second argument names each item. */
  readonly kind: 'variable' | 'value' | 'function' | 'method' | 'loop' | 'operator';
  /** Its type, or its result's. A capital letter stands for any one type, and `number` for `int` or `double`. */
  readonly gives: string;
  /** The arguments' types by name, beginning with what stands before a dot. */
  readonly takes?: Readonly<Record<string, string>>;
  /** For a function: whether its first argument may stand before a dot. */
  readonly chains?: boolean;
  readonly summary?: string | undefined;
  /** It can be used only in a field that `has` this. */
  readonly needs?: string | undefined;
}

/** The keyword `x-vocabulary`, which serves the expressions at and under the schema that has it. */
export interface VocabularyMetadata {
  readonly words: readonly WordMetadata[];
  /** For each need, where it is met, to finish "It can be used only ...". */
  readonly needs?: Readonly<Record<string, string>>;
  /** Given where the keys `state` and `let` declare more names. */
  readonly placeType?: string;
  readonly seatType?: string;
}

/** The needs that are met in a field. */
export interface NeedsMet {
  readonly has: readonly string[];
  /** They are these instead, if the nearest `key` around the field `is` one of some values. */
  readonly unless?: { readonly key: string; readonly is: readonly string[]; readonly has: readonly string[] };
}

/** The keyword `x-expression`, which marks a field as an expression. */
export interface ExpressionMetadata extends NeedsMet {
  /** What the field is for. */
  readonly summary?: string;
  /** A type, `number` or `any`. */
  readonly gives: string;
  /** The state that the key `remember` beside it names decides its type: that of its value, or a list of its owners. */
  readonly remembers?: 'value' | 'owners';
}

/** An item of the keyword `x-parts`: a small piece that can be added to any rule. */
export interface PartMetadata {
  readonly title: string;
  readonly summary: string;
  /** Lists are appended to the rule's own, and maps merged with them. */
  readonly adds: Readonly<Record<string, unknown>>;
  /** What a key means while it is left out, and so must say before anything is appended to it. */
  readonly implied?: Readonly<Record<string, unknown>>;
}

/** `x-keys-of` says that a text names an entry under another key of the parameters. */
const KEYWORDS = ['x-expression', 'x-vocabulary', 'x-parts', 'x-keys-of'];

/** Plain JSON Schema. The keywords are large, and a strict validator refuses those that it does not know. */
export const withoutEditorKeywords = <Schema extends object>(schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema, (key, value: unknown) => (KEYWORDS.includes(key) ? undefined : value))) as Schema;
