import { Module, type DynamicModule } from '@nestjs/common';
import { ExportGameHandler } from './export/export-game';
import { ListFormatsHandler } from './export/list-formats';
import { ImportJob } from './uploads/import-job';
import { IMPORTER, type Importer } from './uploads/importer';
import { StartImportHandler } from './uploads/start-import';
import { Uploads } from './uploads/uploads';

@Module({})
export class ArchiveModule {
  static for(importer: Importer): DynamicModule {
    return {
      module: ArchiveModule,
      providers: [
        { provide: IMPORTER, useValue: importer },
        Uploads,
        ImportJob,
        StartImportHandler,
        ExportGameHandler,
        ListFormatsHandler,
      ],
    };
  }
}
