import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Keys } from './keys';

export class RevokeKey extends Command<void> {
  constructor(readonly keyId: string) {
    super();
  }
}

@CommandHandler(RevokeKey)
export class RevokeKeyHandler implements ICommandHandler<RevokeKey> {
  constructor(private readonly keys: Keys) {}

  execute({ keyId }: RevokeKey): Promise<void> {
    return this.keys.revoke(keyId);
  }
}
