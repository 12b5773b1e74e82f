import { Module, type DynamicModule } from '@nestjs/common';
import { ExportGameHandler } from './export/export-game';
import { ExportGamesHandler } from './export/export-games';
import { ListFormatsHandler } from './export/list-formats';
import { ListGameFormatsHandler } from './export/list-game-formats';
import { ListSharedFormatsHandler } from './export/list-shared-formats';
import { PlayedGames } from './export/played-games';
import { GetImportHandler } from './uploads/get-import';
import { ImportJob } from './uploads/import-job';
import { IMPORTER, type Importer } from './uploads/importer';
import { Imports } from './uploads/imports';
import { ListImportsHandler } from './uploads/list-imports';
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
        Imports,
        ListImportsHandler,
        GetImportHandler,
        PlayedGames,
        ExportGameHandler,
        ListGameFormatsHandler,
        ExportGamesHandler,
        ListSharedFormatsHandler,
        ListFormatsHandler,
      ],
    };
  }
}
