import type { Type } from '@nestjs/common';
import { plainToInstance } from 'class-transformer';
import {
  getMetadataStorage,
  validateSync,
  type ValidationError,
  type ValidatorConstraintInterface,
} from 'class-validator';
import { excerpt, invalidRequest, MAX_PROBLEMS, type FieldProblem } from './invalid-request';

type InputSource = 'body' | 'query' | 'message';
type Input = Record<string, unknown>;

const VALIDATION = { stopAtFirstError: true, forbidUnknownValues: false };

const OTHER_FIELDS = Symbol('other fields');

/** Gathers the fields that the DTO does not declare into this property, for the handler to check. */
export const OtherFields = (): PropertyDecorator => (target, property) =>
  Reflect.defineMetadata(OTHER_FIELDS, property, target.constructor);

/** Checks a body or a query against a flat DTO class. Without a class, it accepts no field at all. */
export class DtoReader {
  private readonly fields: ReadonlySet<string>;
  private readonly others: string | undefined;
  private readonly checks: readonly { field: string; validator: ValidatorConstraintInterface }[];

  constructor(
    private readonly source: InputSource,
    private readonly Dto?: Type<object>,
  ) {
    const rules = Dto ? getMetadataStorage().getTargetValidationMetadatas(Dto, '', true, false) : [];
    this.fields = new Set(rules.map((rule) => rule.propertyName));
    this.checks = rules.map(({ propertyName: field, constraintCls }) => {
      const [constraint] = getMetadataStorage().getTargetValidatorConstraints(constraintCls);
      if (!constraint) throw new Error(`${Dto?.name ?? ''}.${field} must be declared with Field.`);
      return { field, validator: constraint.instance };
    });
    this.others = Dto && (Reflect.getMetadata(OTHER_FIELDS, Dto) as string | undefined);
  }

  read(input: Input): object {
    // Not class-validator's whitelist, which lets names such as `hasOwnProperty` through.
    const unknown = Object.keys(input).filter((key) => !this.fields.has(key));
    const known = unknown.length === 0 ? input : this.knownPartOf(input);
    const dto = this.Dto ? this.instantiate(this.Dto, known) : known;
    // The library searches every class's rules at each call, so it is asked only to describe a fault.
    const isValid = this.checks.every(({ field, validator }) => validator.validate((dto as Input)[field]) === true);
    const errors = isValid ? [] : validateSync(dto, VALIDATION);
    if (this.others !== undefined) {
      if (errors.length > 0)
        throw invalidRequest(...errors.map((error) => this.badField(error, input[error.property])));
      return Object.assign(dto, { [this.others]: Object.fromEntries(unknown.map((key) => [key, input[key]])) });
    }
    if (unknown.length === 0 && errors.length === 0) return dto;

    throw invalidRequest(
      ...unknown.slice(0, MAX_PROBLEMS).map((key) => this.unknownField(key)),
      ...errors.map((error) => this.badField(error, input[error.property])),
    );
  }

  private knownPartOf(input: Input): Input {
    return Object.fromEntries(Object.entries(input).filter(([key]) => this.fields.has(key)));
  }

  /** Only a query is converted. JSON has its own types, and class-transformer drops keys from free-form objects. */
  private instantiate(Dto: Type<object>, input: Input): object {
    return this.source === 'query' ? plainToInstance(Dto, { ...input }) : Object.assign(new Dto(), input);
  }

  private unknownField(key: string): FieldProblem {
    const path = excerpt(key);
    const kind = this.source === 'query' ? 'query parameter' : 'field';
    const accepted = this.fields.size > 0 ? [...this.fields].join(', ') : 'none';
    const taker = this.source === 'message' ? 'message' : 'route';
    return { code: 'unknown-field', path, message: `Unknown ${kind} "${path}". This ${taker} takes ${accepted}.` };
  }

  private badField({ property: path, constraints = {} }: ValidationError, given: unknown): FieldProblem {
    const rule = Object.values(constraints).join(' ');
    if (given === undefined) return { code: 'missing-field', path, message: `${path} is missing. ${rule}` };
    if (this.source === 'query' && Array.isArray(given) && !('list' in constraints)) {
      return { code: 'repeated-parameter', path, message: `${path} may be given only once.` };
    }
    return { code: 'invalid-value', path, message: rule };
  }
}
