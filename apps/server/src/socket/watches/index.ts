export { routeOfTopic } from './topics';
export { Watches } from './watches';
