import { RouteConfig } from '@nestjs/platform-fastify';
import type { RouteOptions } from 'fastify';

/** The route takes a JSON body of up to this size, in place of the usual limit. */
export const LargerBody = (bytes: number): MethodDecorator => RouteConfig({ bodyLimit: bytes });

export function applyBodyLimit(route: RouteOptions): void {
  const config: { bodyLimit?: number } | undefined = route.config;
  if (config?.bodyLimit) route.bodyLimit = config.bodyLimit;
}
