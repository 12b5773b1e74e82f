import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth, ApiExtension } from '@nestjs/swagger';
import { Authenticator, type Caller, type Role } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { FastifyRequest } from 'fastify';

type AuthenticatedRequest = FastifyRequest & { caller: Caller | null };

const ROLES = Symbol('roles');

/** Who may call a route. A route without it is public, and an admin may do all that an analyst may. */
export function Roles(...roles: [Role, ...Role[]]): MethodDecorator {
  const allowed = [...new Set<Role>(roles.includes('analyst') ? [...roles, 'admin'] : roles)];
  return applyDecorators(SetMetadata(ROLES, allowed), ApiBearerAuth(), ApiExtension('x-roles', allowed));
}

export const CurrentCaller = createParamDecorator((_data: unknown, context: ExecutionContext): Caller => {
  const { caller } = context.getArgByIndex<AuthenticatedRequest>(0);
  if (!caller) throw new Error('@CurrentCaller() needs @Roles() on its route.');
  return caller;
});

@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
  ) {}

  canActivate(context: ExecutionContext): true | Promise<true> {
    const roles =
      this.reflector.get<Role[] | undefined>(ROLES, context.getHandler()) ??
      this.reflector.get<Role[] | undefined>(ROLES, context.getClass());
    return roles ? this.admit(context.getArgByIndex<AuthenticatedRequest>(0), roles) : true;
  }

  private async admit(request: AuthenticatedRequest, roles: readonly Role[]): Promise<true> {
    const token = tokenIn(request);
    if (!token) {
      const hint = roles.includes('player') ? ' POST /v1/players gives you one.' : '';
      throw unauthenticated(`Send a token in the header "Authorization: Bearer <token>".${hint}`);
    }
    const caller = await this.authenticator.identify(token);
    if (!caller) throw unauthenticated('This token is unknown, replaced or revoked. Send a current one.');
    if (!roles.includes(caller.role)) {
      const detail = `This token has the role ${caller.role}. Send one with the role ${roles.join(' or ')}.`;
      throw new Refused({ code: 'forbidden', detail });
    }
    request.caller = caller;
    return true;
  }
}

export function tokenIn({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}

function unauthenticated(detail: string): Refused {
  return new Refused({ code: 'unauthenticated', detail });
}
