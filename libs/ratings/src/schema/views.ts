import { describeView, type ExampleQuery, type ViewDescription } from '@outflank/database';
import { PROVISIONAL_DEVIATION } from '../glicko';

const REAL = 'double precision';
const TIME = 'timestamp with time zone';
const VARIANT = ['text', 'Joins `games.variant`. All its revisions share one scale.'] as const;
const PLAYER = {
  player_id: ['uuid', 'Joins `seats.player_id`.'],
  player_name: ['text', 'Null if the player was erased.'],
  engine: ['boolean', 'Whether the player is marked as an outside engine.'],
} as const;

const ratings = describeView('ratings', "One row for each player's Glicko-2 rating in each variant, as it is now.", {
  variant: VARIANT,
  ...PLAYER,
  rank: ['integer', 'On the leaderboard, from 1. Equal ratings share one. Null for an erased or suspended player.'],
  rating: [REAL, 'A newcomer starts from 1500.'],
  deviation: [REAL, 'How uncertain the rating is: 350 for a newcomer.'],
  volatility: [REAL, 'How erratic the results are: 0.06 for a newcomer.'],
  provisional: ['boolean', `Whether \`deviation\` is above ${PROVISIONAL_DEVIATION}.`],
  games: ['integer', 'The rated games that count: won or drawn, and not voided.'],
  wins: ['integer', 'How many of those the player won.'],
  draws: ['integer', 'How many they drew.'],
  losses: ['integer', 'How many they lost.'],
  last_game_at: [TIME, 'When the latest of them ended.'],
});

const changes = describeView(
  'rating_changes',
  'One row for each seat of each rated game that counts. Voiding a game removes its rows and changes later ones.',
  {
    game_id: ['uuid', 'Joins `games.id`.'],
    seat: ['text', 'With `game_id`, it joins `seats`.'],
    variant: VARIANT,
    ...PLAYER,
    number: ['integer', "Which of the player's rated games of the variant it was, from 1."],
    result: ['text', '`win`, `draw` or `loss`.'],
    place: ['integer', 'The place that was rated. 1 is first.'],
    rating_before: [REAL, 'The rating when the game ended, without this game.'],
    deviation_before: [REAL, 'The deviation at the same moment.'],
    rating: [REAL, 'After the game.'],
    deviation: [REAL, 'After the game.'],
    volatility: [REAL, 'After the game.'],
    change: [REAL, '`rating` less `rating_before`.'],
    ended_sequence: ['bigint', "The sequence of the game's GameEnded. Games are rated in this order."],
    ended_at: [TIME, 'When the game ended.'],
  },
);

/** After a change, add a migration that calls `storeViewComments`. */
export const RATING_VIEWS: readonly ViewDescription[] = [ratings, changes];

export const RATING_EXAMPLES: readonly ExampleQuery[] = [
  {
    id: 'most-improved',
    title: 'Whose rating has risen most this month?',
    about:
      'The twenty greatest gains over the last 30 days, in any variant. ' +
      'A provisional rating moves fast, so `provisional` marks the gains that say little.',
    sql: `WITH recent AS (
  SELECT variant, player_id, count(*) AS recent_games, sum(change) AS gain
  FROM rating_changes
  WHERE ended_at > now() - interval '30 days'
  GROUP BY 1, 2
)
SELECT variant, player_name, recent_games, round(gain) AS gain, round(rating) AS rating, provisional
FROM recent JOIN ratings USING (variant, player_id)
WHERE gain > 0
ORDER BY recent.gain DESC, player_id
LIMIT 20`,
  },
];
