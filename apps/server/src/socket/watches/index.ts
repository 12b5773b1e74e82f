export { topicNamed } from './topics';
export type { Watcher, WatchListener } from './watcher';
export { Watches } from './watches';
