import { getOwn, type Setup } from '@outflank/rules';

/** One version of a module that a plugin exports. */
export interface PluginModule {
  readonly gameType: string;
  readonly id: string;
  readonly version: number;
  /** Of the plugin's file. */
  readonly path: string;
  /** Of that file and those that it imports. */
  readonly fingerprint: string;
}

export const isPinned = ({ gameType, id, version }: PluginModule, setup: Setup): boolean =>
  setup.gameType === gameType && getOwn(setup.versions, id) === version;
