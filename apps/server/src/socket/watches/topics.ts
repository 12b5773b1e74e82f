import { excerpt, invalidRequest } from '../../http';
import { gamesTopic } from './games-topic';
import { poolsTopic } from './pools-topic';
import { rematchTopic } from './rematch-topic';
import type { Topic } from './topic';
import { tournamentsTopic, tournamentTopic } from './tournament-topics';

const TOPICS = new Map<string, Topic>([
  ['games', gamesTopic],
  ['rematch', rematchTopic],
  ['tournaments', tournamentsTopic],
  ['tournament', tournamentTopic],
  ['pools', poolsTopic],
]);

export function topicNamed(name: string): Topic {
  const topic = TOPICS.get(name);
  if (topic) return topic;
  const message = `Unknown topic "${excerpt(name)}". The topics are ${[...TOPICS.keys()].join(', ')}.`;
  throw invalidRequest({ code: 'invalid-value', path: 'topic', message });
}
