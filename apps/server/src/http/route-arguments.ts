import type { Type } from '@nestjs/common';
import { PARAMTYPES_METADATA, ROUTE_ARGS_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';

const SOURCES = [RouteParamtypes.BODY, RouteParamtypes.QUERY, RouteParamtypes.PARAM];

export interface RouteArgument {
  readonly index: number;
  /** For `@Body()`, `@Query()` and `@Param()`. */
  readonly source: RouteParamtypes | undefined;
  /** What the decorator was given, such as a parameter's name. */
  readonly data?: string;
  /** For a decorator made by `createParamDecorator`. */
  readonly factory?: unknown;
}

/** The decorated parameters of a controller's method, in order. */
export function argumentsOf(controller: Type<unknown>, method: string): RouteArgument[] {
  const declared = (Reflect.getMetadata(ROUTE_ARGS_METADATA, controller, method) ?? {}) as Record<
    string,
    RouteArgument
  >;
  return Object.entries(declared)
    .map(([key, argument]) => ({ ...argument, source: SOURCES.find((source) => key.startsWith(`${source}:`)) }))
    .sort((one, other) => one.index - other.index);
}

export function declaredDto(
  controller: Type<unknown>,
  method: string,
  source: RouteParamtypes,
): Type<object> | undefined {
  const parameter = argumentsOf(controller, method).find((argument) => argument.source === source);
  if (!parameter) return undefined;

  const types = Reflect.getMetadata(PARAMTYPES_METADATA, controller.prototype as object, method) as Type<object>[];
  const Dto = types[parameter.index];
  if (parameter.data !== undefined || Dto === Object) {
    throw new Error(`${controller.name}.${method} must take its body and its query whole, each as a DTO class.`);
  }
  return Dto;
}
