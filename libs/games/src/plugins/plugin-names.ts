import type { RuleModule, Setup } from '@outflank/rules';

export const pluginName = ({ gameType, id, version }: Pick<RuleModule, 'gameType' | 'id' | 'version'>): string =>
  `${gameType}/${id}@${version}`;

/** The plugins' modules that a game needs. Only their ids have a dot. */
export const pluginsOf = ({ gameType, versions }: Pick<Setup, 'gameType' | 'versions'>): string[] =>
  Object.entries(versions).flatMap(([id, version]) => (id.includes('.') ? pluginName({ gameType, id, version }) : []));
