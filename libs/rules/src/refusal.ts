/** Why a request was not carried out: a stable code, and a sentence that says what to do next. */
export interface Refusal {
  readonly code: string;
  readonly detail: string;
  /** Further fields for the caller, such as `currentVersion`, `ply` or `problems`. */
  readonly fields?: Readonly<Record<string, unknown>>;
}

/** A refusal as an exception. Nothing was stored. */
export class Refused extends Error implements Refusal {
  override readonly name = 'Refused';
  readonly code: string;
  readonly detail: string;
  readonly fields: Readonly<Record<string, unknown>>;

  constructor({ code, detail, fields = {} }: Refusal) {
    super(detail);
    this.code = code;
    this.detail = detail;
    this.fields = fields;
  }
}
