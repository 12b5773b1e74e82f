import { Inject, Injectable, Logger, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { Database } from '@outflank/database';
import { Catalogue, messageOf, type Game } from '@outflank/rules';
import { nameModules } from '@outflank/variants';
import { GameStates } from '../game-states';
import { Games } from '../games';
import { checkPlugins } from './check-plugins';
import { isPinned, type PluginModule } from './plugin-module';
import { digestOfMoves, PluginRecords } from './plugin-records';

export const PLUGIN_MODULES = Symbol('plugin modules');

/** Checks a node's plugins before it takes any work, and keeps the legal moves that the next check compares. */
@Injectable()
export class PluginWatch implements OnModuleInit, OnApplicationShutdown {
  private readonly logger = new Logger('Plugins');
  private readonly records: PluginRecords;
  private readonly writes = new Set<Promise<void>>();
  private readonly outdated = new Set<PluginModule>();

  constructor(
    private readonly database: Database,
    private readonly catalogue: Catalogue,
    private readonly games: Games,
    private readonly providers: ModuleRef,
    @Inject(PLUGIN_MODULES) private readonly modules: readonly PluginModule[],
  ) {
    this.records = new PluginRecords(database);
  }

  async onModuleInit(): Promise<void> {
    for (const warning of await checkPlugins(this.database, this.catalogue, this.modules)) this.logger.warn(warning);
    this.games.onAppend((id, game) => {
      const pinned = this.modules.filter((module) => isPinned(module, game.setup));
      if (pinned.length === 0 || game.turn === null) return;
      const write = this.record(id, game, pinned)
        .catch((error: unknown) => this.logger.warn(`The legal moves of game ${id} were not kept: ${messageOf(error)}`))
        .finally(() => this.writes.delete(write));
      this.writes.add(write);
    });
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.writes);
  }

  private async record(id: string, game: Game, pinned: readonly PluginModule[]): Promise<void> {
    const digest = digestOfMoves(await this.providers.get(GameStates, { strict: false }).of(id, game));
    if (digest !== null) await this.records.addLegalMoves(id, game.version, digest);
    for (const module of pinned) await this.warnIfOutdated(module);
  }

  private async warnIfOutdated(module: PluginModule): Promise<void> {
    const record = await this.records.find(module);
    if (record?.fingerprint === module.fingerprint || this.outdated.has(module)) return;
    this.outdated.add(module);
    this.logger.warn(
      `Another process has loaded other code for ${nameModules([module])} than this node plays. ` +
        'Restart every node with the same code.',
    );
  }
}
