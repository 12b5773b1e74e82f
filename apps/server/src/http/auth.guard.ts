import {
  applyDecorators,
  createParamDecorator,
  Injectable,
  SetMetadata,
  type CanActivate,
  type ExecutionContext,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiBearerAuth, ApiExtension, ApiSecurity } from '@nestjs/swagger';
import { Authenticator, kindOfToken, playerSuspended, unknownToken } from '@outflank/identity';
import type { Caller, Role, SessionHolder } from '@outflank/identity';
import { Refused } from '@outflank/rules';
import type { FastifyRequest } from 'fastify';
import { RateLimiter } from '../rate-limits/rate-limiter';

const ROLES = Symbol('roles');
const TAKES_TOKEN = Symbol('takes token');

/** Who may call a route. A route without it is public, and an admin may do all that an analyst may. */
export function Roles(...roles: [Role, ...Role[]]): MethodDecorator {
  const allowed = [...new Set<Role>(roles.includes('analyst') ? [...roles, 'admin'] : roles)];
  return applyDecorators(SetMetadata(ROLES, allowed), ApiBearerAuth(), ApiExtension('x-roles', allowed));
}

export const CurrentCaller = createParamDecorator((_data: unknown, context: ExecutionContext): Caller => {
  const { caller } = context.getArgByIndex<FastifyRequest>(0);
  if (!caller) throw new Error('@CurrentCaller() needs @Roles() on its route.');
  return caller;
});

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

@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
    private readonly limiter: RateLimiter,
  ) {}

  canActivate(context: ExecutionContext): true | Promise<true> {
    const roles =
      this.reflector.get<Role[] | undefined>(ROLES, context.getHandler()) ??
      this.reflector.get<Role[] | undefined>(ROLES, context.getClass());
    const request = context.getArgByIndex<FastifyRequest>(0);
    if (roles) return this.authorize(request, roles);
    return this.reflector.get(TAKES_TOKEN, context.getHandler()) ? this.identify(request) : true;
  }

  /** A wrong admin token counts as a failure here too, or this route would let it be guessed. */
  private async identify(request: FastifyRequest): Promise<true> {
    const token = tokenIn(request);
    if (!token || this.limiter.checkToken(request, token)) return true;
    const caller = await this.authenticator.identify(token);
    if (caller && !caller.suspended) request.caller = caller;
    else if (!kindOfToken(token)) this.limiter.countFailure(request);
    return true;
  }

  private async authorize(request: FastifyRequest, roles: readonly Role[]): Promise<true> {
    const token = tokenIn(request);
    if (!token) {
      const advice = roles.includes('player') ? ' POST /v1/players gives you one.' : '';
      throw this.unauthenticated(request, `Send a token in the header "Authorization: Bearer <token>".${advice}`);
    }
    const lockedOut = this.limiter.checkToken(request, token);
    if (lockedOut) throw lockedOut;
    const caller = await this.authenticator.identify(token);
    if (!caller) throw this.unauthenticated(request, unknownToken().detail);
    if (caller.suspended) throw playerSuspended();
    if (!roles.includes(caller.role)) {
      const detail = `This token has the role ${caller.role}. Send one with the role ${roles.join(' or ')}.`;
      throw new Refused({ code: 'forbidden', detail });
    }
    request.caller = caller;
    const refused = this.limiter.checkCaller(request, caller);
    if (refused) throw refused;
    return true;
  }

  private unauthenticated(request: FastifyRequest, detail: string): Refused {
    return this.limiter.countFailure(request) ?? new Refused({ code: 'unauthenticated', detail });
  }
}

function tokenIn({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
}
