import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Keys, type IssuedKey, type NewKey } from './keys';

export class CreateKey extends Command<IssuedKey> {
  constructor(readonly key: NewKey) {
    super();
  }
}

@CommandHandler(CreateKey)
export class CreateKeyHandler implements ICommandHandler<CreateKey> {
  constructor(private readonly keys: Keys) {}

  execute({ key }: CreateKey): Promise<IssuedKey> {
    return this.keys.create(key);
  }
}
