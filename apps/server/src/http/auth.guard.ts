import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { ApiBearerAuth, ApiExtension, ApiSecurity } from '@nestjs/swagger';
import type { Caller, Role, SessionHolder } from '@outflank/identity';
import type { FastifyRequest } from 'fastify';
import { operationOf } from '../logging/request-fields';
import { Access } from './access';

const ROLES = Symbol('roles');
const TAKES_TOKEN = Symbol('takes token');

/** Who may call a route. A route without it is public, and an admin may do all that an analyst may. */
export function Roles(...roles: [Role, ...Role[]]): MethodDecorator {
  const allowed = [...new Set<Role>(roles.includes('analyst') ? [...roles, 'admin'] : roles)];
  return applyDecorators(SetMetadata(ROLES, allowed), ApiBearerAuth(), ApiExtension('x-roles', allowed));
}

export function callerArgument(_data: unknown, context: ExecutionContext): Caller {
  const { caller } = context.getArgByIndex<FastifyRequest>(0);
  if (!caller) throw new Error('@CurrentCaller() needs @Roles() on its route.');
  return caller;
}

export const CurrentCaller = createParamDecorator(callerArgument);

export const CurrentSession = createParamDecorator((_data: unknown, context: ExecutionContext): SessionHolder => {
  const request = context.getArgByIndex<FastifyRequest>(0);
  const token = tokenIn(request);
  if (request.caller?.role !== 'player' || !token)
    throw new Error("@CurrentSession() needs @Roles('player') on its route.");
  return { playerId: request.caller.id, token };
});

/** A public route that shows more to a caller whom it knows. An unknown or suspended token counts as none. */
export function TakesToken(): MethodDecorator {
  return applyDecorators(SetMetadata(TAKES_TOKEN, true), ApiSecurity({}), ApiBearerAuth());
}

export const OptionalCaller = createParamDecorator(
  (_data: unknown, context: ExecutionContext): Caller | undefined =>
    context.getArgByIndex<FastifyRequest>(0).caller ?? undefined,
);

/** Undefined for a public route. */
export const rolesOf = (controller: object, handler: object): readonly Role[] | undefined =>
  (Reflect.getMetadata(ROLES, handler) ?? Reflect.getMetadata(ROLES, controller)) as Role[] | undefined;

@Injectable()
export class AuthGuard implements CanActivate {
  constructor(private readonly access: Access) {}

  canActivate(context: ExecutionContext): true | Promise<true> {
    const roles = rolesOf(context.getClass(), context.getHandler());
    const request = context.getArgByIndex<FastifyRequest>(0);
    if (roles) return this.authorize(request, roles);
    return Reflect.getMetadata(TAKES_TOKEN, context.getHandler()) ? this.identify(request) : true;
  }

  private async identify(request: FastifyRequest): Promise<true> {
    request.caller = await this.access.identify(request, tokenIn(request));
    return true;
  }

  private async authorize(request: FastifyRequest, roles: readonly Role[]): Promise<true> {
    request.caller = await this.access.authenticate(request, tokenIn(request), roles);
    this.access.authorize(request, operationOf(request), request.caller, roles);
    return true;
  }
}

export function tokenIn({ raw: { headers } }: FastifyRequest): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}
