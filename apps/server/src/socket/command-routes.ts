import { Injectable, RequestMethod, type OnModuleInit, type Type } from '@nestjs/common';
import { METHOD_METADATA, PATH_METADATA } from '@nestjs/common/constants';
import { RouteParamtypes } from '@nestjs/common/enums/route-paramtypes.enum';
import { ModuleRef } from '@nestjs/core';
import type { CommandResult } from '@outflank/games';
import type { Caller, Role } from '@outflank/identity';
import { DrawController } from '../games/draw.controller';
import { GameCommandsController } from '../games/game-commands.controller';
import { RematchController } from '../games/rematch.controller';
import { invalidRequest } from '../http';
import { callerArgument, rolesOf } from '../http/auth.guard';
import { DtoReader } from '../http/dto-reader';
import { idempotencyKeyArgument, readIdempotencyKey } from '../http/idempotency-key';
import { requireBody } from '../http/json-body';
import { argumentsOf, declaredDto, type RouteArgument } from '../http/route-arguments';
import { requireStorableId } from '../http/storable';
import { MOVE_ROUTES } from '../rate-limits/rates';

type Handler = (...parameters: unknown[]) => Promise<CommandResult>;
type Method = readonly [controller: Type<object>, name: string];

const method = <Controller extends object>(controller: Type<Controller>, name: keyof Controller & string): Method => [
  controller,
  name,
];

const METHODS = {
  create: method(GameCommandsController, 'createGame'),
  join: method(GameCommandsController, 'joinGame'),
  leave: method(GameCommandsController, 'leaveGame'),
  play: method(GameCommandsController, 'playMove'),
  pass: method(GameCommandsController, 'passTurn'),
  resign: method(GameCommandsController, 'resignGame'),
  claim: method(GameCommandsController, 'claimGame'),
  'offer-draw': method(DrawController, 'offerDraw'),
  'decline-draw': method(DrawController, 'declineDraw'),
  'seat-bot': method(GameCommandsController, 'seatBot'),
  fork: method(GameCommandsController, 'forkGame'),
  rematch: method(RematchController, 'rematchGame'),
  award: method(GameCommandsController, 'awardGame'),
  void: method(GameCommandsController, 'voidGame'),
};

export type CommandName = keyof typeof METHODS;
export const COMMAND_NAMES = Object.keys(METHODS) as CommandName[];

/** What HTTP would carry in the path, the body and a header. */
export interface CommandInput {
  readonly gameId?: string;
  readonly body?: unknown;
  readonly idempotencyKey?: unknown;
}

type ArgumentReader = (input: CommandInput, caller: Caller, dto: object) => unknown;

/** A controller's method, called without Nest's pipeline. All that it needs is read from its own decorators. */
export class CommandRoute {
  /** Such as `POST /v1/games/:id/play`. */
  readonly operation: string;
  readonly roles: readonly Role[];
  readonly isMove: boolean;
  private readonly takesGame: boolean;
  private readonly handler: Handler;
  private readonly body: DtoReader;
  private readonly readers: readonly ArgumentReader[];

  constructor(
    [Controller, name]: Method,
    private readonly controller: object,
  ) {
    this.handler = Reflect.get(controller, name) as Handler;
    const parts = [Controller, this.handler].map((owner) => Reflect.getMetadata(PATH_METADATA, owner) as string);
    const path = `/${parts.filter((part) => part !== '/').join('/')}`;
    this.operation = `${RequestMethod[Reflect.getMetadata(METHOD_METADATA, this.handler) as RequestMethod]} ${path}`;
    this.roles = rolesOf(Controller, this.handler) ?? [];
    this.isMove = MOVE_ROUTES.has(path);
    this.takesGame = path.includes(':id');
    this.body = new DtoReader('body', declaredDto(Controller, name, RouteParamtypes.BODY));
    this.readers = argumentsOf(Controller, name).map((argument) => readerOf(argument, this.operation));
  }

  run(input: CommandInput, caller: Caller): Promise<CommandResult> {
    const dto = this.body.read(input.body === undefined ? {} : requireBody(input.body));
    this.checkGameId(input.gameId);
    return this.handler.apply(
      this.controller,
      this.readers.map((read) => read(input, caller, dto)),
    );
  }

  private checkGameId(gameId: string | undefined): void {
    if (gameId === undefined) {
      if (!this.takesGame) return;
      throw invalidRequest({
        code: 'missing-field',
        path: 'gameId',
        message: 'gameId is missing. This command needs it.',
      });
    }
    if (!this.takesGame) {
      throw invalidRequest({ code: 'unknown-field', path: 'gameId', message: 'This command takes no gameId.' });
    }
    requireStorableId(gameId);
  }
}

function readerOf({ source, data, factory, index }: RouteArgument, operation: string): ArgumentReader {
  if (factory === callerArgument) return (_input, caller) => caller;
  if (factory === idempotencyKeyArgument) return ({ idempotencyKey }) => readIdempotencyKey(idempotencyKey);
  if (source === RouteParamtypes.BODY) return (_input, _caller, dto) => dto;
  if (source === RouteParamtypes.PARAM && data === 'id') return ({ gameId }) => gameId;
  throw new Error(`A socket cannot supply argument ${index} of ${operation}.`);
}

@Injectable()
export class CommandRoutes implements OnModuleInit {
  byName = {} as Readonly<Record<CommandName, CommandRoute>>;

  constructor(private readonly modules: ModuleRef) {}

  onModuleInit(): void {
    const routes = Object.entries(METHODS).map(([name, of]) => [name, new CommandRoute(of, this.modules.get(of[0]))]);
    this.byName = Object.fromEntries(routes) as Record<CommandName, CommandRoute>;
  }
}
