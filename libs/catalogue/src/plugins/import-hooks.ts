// Before Node 22.15, the only way to redirect an `import` is through hooks in a file of their own.
import type { InitializeHook, ResolveHook } from 'node:module';

/** File URLs by specifier. */
export type Redirects = ReadonlyMap<string, string>;

let redirects: Redirects = new Map();

export const initialize: InitializeHook<Redirects> = (data) => {
  redirects = data;
};

export const resolve: ResolveHook = (specifier, context, next) => next(redirects.get(specifier) ?? specifier, context);
