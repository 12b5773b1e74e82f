import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Jobs } from '@outflank/database';
import { Refused } from '@outflank/rules';
import type { StartedJob } from '@outflank/variants';
import { v7 as newId } from 'uuid';
import { IMPORT, sizeOf, type ImportInput } from './import-job';
import type { UploadedFile } from './temp-upload';
import { Uploads } from './uploads';

export interface IncomingFile {
  readonly name: string;
  /** Read to its end before the next file is asked for. */
  readonly content: AsyncIterable<Uint8Array>;
}

export class StartImport extends Command<StartedJob> {
  constructor(
    readonly files: AsyncIterable<IncomingFile>,
    readonly options: Omit<ImportInput, 'files'>,
  ) {
    super();
  }
}

@CommandHandler(StartImport)
export class StartImportHandler implements ICommandHandler<StartImport> {
  constructor(
    private readonly uploads: Uploads,
    private readonly jobs: Jobs,
  ) {}

  async execute({ files: incoming, options }: StartImport): Promise<StartedJob> {
    const id = newId();
    const files: UploadedFile[] = [];
    try {
      await this.uploads.write(id, joined(incoming, files));
    } catch (error) {
      await this.uploads.discard(id);
      throw error;
    }
    // If this throws, the job may exist all the same, so its upload is left to the sweep.
    const input: ImportInput = { ...options, files };
    if ((await this.jobs.submit(IMPORT, input, sizeOf(files), { id, description: input })) !== null) return { id };

    await this.uploads.discard(id);
    const detail = `${this.jobs.settings.maxUnfinished} imports are unfinished, which is the most. Wait for one, or cancel one.`;
    throw new Refused({ code: 'unavailable', detail });
  }
}

/** The bytes of all the files. Each is added to `listed` as it ends. */
async function* joined(files: AsyncIterable<IncomingFile>, listed: UploadedFile[]): AsyncIterable<Uint8Array> {
  for await (const { name, content } of files) {
    let size = 0;
    for await (const piece of content) {
      size += piece.length;
      yield piece;
    }
    listed.push({ name, size });
  }
}
