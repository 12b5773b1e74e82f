import type { Schema } from '@outflank/database';
import { CreateFeedIndexes1798000000830 } from '../feed/create-feed-indexes';
import { CreateAnalystLogin1798000000810 } from '../sql/create-analyst-login';
import { AddEngineMark1798000001805 } from './add-engine-mark';
import { AddOpening1798000001500 } from './add-opening';
import { AddPlacesAndTeams1798000001300 } from './add-places-and-teams';
import { AddPositionsView1798000001100 } from './add-positions-view';
import { AddRatedAndTournament1798000001800 } from './add-rated-and-tournament';
import { AddSortId1798000000910 } from './add-sort-id';
import { AddTurnsAndEndings1798000001200 } from './add-turns-and-endings';
import { CreateIncompleteGames1798000001400 } from './create-incomplete-games';
import { CreateAnalyticsTables1798000000800 } from './create-tables';
import { CreateAnalyticsViews1798000000801 } from './create-views';
import { CreateWilson1798000000821 } from './create-wilson';
import { DescribeAnalyticsViews1798000000820 } from './describe-views';

export const analyticsSchema: Schema = {
  entities: [],
  migrations: [
    CreateAnalyticsTables1798000000800,
    CreateAnalyticsViews1798000000801,
    CreateAnalystLogin1798000000810,
    DescribeAnalyticsViews1798000000820,
    CreateWilson1798000000821,
    CreateFeedIndexes1798000000830,
    AddSortId1798000000910,
    AddPositionsView1798000001100,
    AddTurnsAndEndings1798000001200,
    AddPlacesAndTeams1798000001300,
    CreateIncompleteGames1798000001400,
    AddOpening1798000001500,
    AddRatedAndTournament1798000001800,
    AddEngineMark1798000001805,
  ],
};
