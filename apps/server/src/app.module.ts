import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AccountsModule } from '@outflank/accounts';
import { AnalyticsModule, BacktestsModule, SqlModule } from '@outflank/analytics';
import { ArchiveModule } from '@outflank/archive';
import { createCatalogue, pluginModulesOf } from '@outflank/catalogue';
import { DatabaseModule, JobsModule } from '@outflank/database';
import { EventStoreModule } from '@outflank/event-store';
import { GamesModule, PluginsModule } from '@outflank/games';
import { IdentityModule } from '@outflank/identity';
import { RatingsModule } from '@outflank/ratings';
import { TournamentsModule } from '@outflank/tournaments';
import { PlaytestsModule, TrialsModule, Variants, VariantsModule } from '@outflank/variants';
import { BacktestPool, BotPool, CheckPool, PlaytestPool, TrialPool } from '@outflank/workers';
import { LoginsController } from './accounts/logins.controller';
import { SessionsController } from './accounts/sessions.controller';
import { AnalyticsController } from './analytics/analytics.controller';
import { SchemaController } from './analytics/schema.controller';
import { ExportsController } from './analytics/exports.controller';
import { ExportThread } from './analytics/export-thread';
import { SqlDownloadController } from './analytics/sql-download.controller';
import { SqlController } from './analytics/sql.controller';
import { ViewProjections } from './analytics/view-projections';
import { ExportController } from './archive/export.controller';
import { ImportThreads } from './archive/import-threads';
import { ImportsController } from './archive/imports.controller';
import { BacktestsController } from './backtests/backtests.controller';
import { BotsController } from './bots/bots.controller';
import { AnalystFeed } from './events/analyst-feed';
import { EventsController } from './events/events.controller';
import { ReadEventsHandler } from './events/read-events';
import { Gallery } from './gallery/gallery';
import { GalleryController } from './gallery/gallery.controller';
import { DrawController } from './games/draw.controller';
import { GameCommandsController } from './games/game-commands.controller';
import { GameStreamController } from './games/game-stream.controller';
import { GamesController } from './games/games.controller';
import { RematchController } from './games/rematch.controller';
import { HealthController } from './health/health.controller';
import { STREAM_SETTINGS } from './http';
import { HttpModule } from './http/http.module';
import { JobsController } from './jobs/jobs.controller';
import { KeysController } from './keys/keys.controller';
import { Metrics } from './metrics/metrics';
import { MetricsController } from './metrics/metrics.controller';
import { RequestMetrics } from './metrics/request-metrics';
import { EmbedController } from './pictures/embed.controller';
import { PictureController } from './pictures/picture.controller';
import { Replays } from './pictures/replays';
import { PlayersController } from './players/players.controller';
import { PlaytestsController } from './playtests/playtests.controller';
import { OptionChecksController } from './preview/option-checks.controller';
import { PreviewController } from './preview/preview.controller';
import { SeeksController } from './quick-pairing/seeks.controller';
import { RatingsController } from './ratings/ratings.controller';
import type { ServerOptions } from './server-options';
import { socketProviders } from './socket/providers';
import { SocketController } from './socket/socket.controller';
import { Watches } from './socket/watches';
import { GameTypesController } from './variants/game-types.controller';
import { GuideController } from './variants/guide.controller';
import { TournamentCommandsController } from './tournaments/tournament-commands.controller';
import { TournamentExportController } from './tournaments/tournament-export.controller';
import { TournamentsController } from './tournaments/tournaments.controller';
import { TrialsController } from './trials/trials.controller';
import { ModulesController } from './variants/modules.controller';
import { PublishingController } from './variants/publishing.controller';
import { VariantSchemaController } from './variants/variant-schema.controller';
import { VariantsController } from './variants/variants.controller';

@Module({})
export class AppModule {
  static for(options: ServerOptions): DynamicModule {
    const catalogue = options.catalogue ?? createCatalogue();
    return {
      module: AppModule,
      imports: [
        CqrsModule.forRoot(),
        DatabaseModule.for(options.database),
        JobsModule.for(options.jobs),
        EventStoreModule.for(),
        IdentityModule.for({ adminToken: options.adminToken }),
        AccountsModule,
        VariantsModule.for(catalogue, new CheckPool(catalogue, options.checks)),
        PlaytestsModule.for(new PlaytestPool(catalogue, options.playtests)),
        TrialsModule.for(new TrialPool(catalogue, options.trials)),
        BacktestsModule.for(new BacktestPool(catalogue, options.backtests)),
        GamesModule.for(new BotPool(catalogue, options.bots), options.games, options.previewBudgetMs),
        PluginsModule.for(pluginModulesOf(catalogue)),
        TournamentsModule,
        ArchiveModule.for(new ImportThreads(options.database, catalogue, options.imports)),
        RatingsModule,
        AnalyticsModule.for(options.readUrl),
        SqlModule.for(options.sql),
        HttpModule.for(options.rateLimits),
      ],
      controllers: [
        PlayersController,
        LoginsController,
        SessionsController,
        KeysController,
        GameCommandsController,
        DrawController,
        RematchController,
        SeeksController,
        GamesController,
        PictureController,
        EmbedController,
        GameStreamController,
        SocketController,
        ExportController,
        ImportsController,
        TournamentCommandsController,
        TournamentsController,
        TournamentExportController,
        RatingsController,
        PreviewController,
        GuideController,
        OptionChecksController,
        BotsController,
        VariantsController,
        PublishingController,
        VariantSchemaController,
        GameTypesController,
        ModulesController,
        GalleryController,
        PlaytestsController,
        TrialsController,
        BacktestsController,
        JobsController,
        EventsController,
        AnalyticsController,
        SqlController,
        SqlDownloadController,
        SchemaController,
        ExportsController,
        HealthController,
        MetricsController,
      ],
      providers: [
        ViewProjections,
        ReadEventsHandler,
        AnalystFeed,
        Replays,
        Watches,
        {
          provide: Gallery,
          inject: [Variants],
          useFactory: (variants: Variants) => new Gallery(catalogue, variants, options.checks),
        },
        { provide: ExportThread, useValue: new ExportThread(options.readUrl ?? options.database.url, options.exports) },
        Metrics,
        RequestMetrics,
        ...socketProviders(options),
        { provide: STREAM_SETTINGS, useValue: options.streams ?? {} },
      ],
    };
  }
}
