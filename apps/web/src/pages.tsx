import { Fragment, lazy, Suspense } from 'react';
import { Route, Switch, useLocation, useRoute } from 'wouter';
import { GamePage } from './game/game-page';
import { LobbyPage } from './lobby/lobby-page';
import { RequireRole } from './session/require-role';
import { ErrorBoundary } from './shell/error-boundary';
import { Shell } from './shell/shell';
import { Empty, Loading } from './shell/states';
import { GoToGames } from './tournaments/play/lazy-parts';

const StudioPage = lazy(async () => ({ default: (await import('./studio/studio-page')).StudioPage }));
const VariantPage = lazy(async () => ({ default: (await import('./variant/variant-page')).VariantPage }));
const AccountPage = lazy(async () => ({ default: (await import('./account/account-page')).AccountPage }));
const ResetPage = lazy(async () => ({ default: (await import('./account/reset-page')).ResetPage }));
const AdminPage = lazy(async () => ({ default: (await import('./admin/admin-page')).AdminPage }));
const RatingsPage = lazy(async () => ({ default: (await import('./ratings/ratings-page')).RatingsPage }));
const ProfilePage = lazy(async () => ({ default: (await import('./profile/profile-page')).ProfilePage }));
const AnalyticsPage = lazy(async () => ({ default: (await import('./analytics/analytics-page')).AnalyticsPage }));
const TournamentsPage = lazy(async () => ({
  default: (await import('./tournaments/list/tournaments-page')).TournamentsPage,
}));
const TournamentPage = lazy(async () => ({
  default: (await import('./tournaments/page/tournament-page')).TournamentPage,
}));
const DisplayPage = lazy(async () => ({ default: (await import('./tournaments/display/display-page')).DisplayPage }));

/** The server's `PAGES` lists the same paths. */
export function Pages() {
  const [location] = useLocation();
  const [isProjected] = useRoute('/tournaments/:id/display');
  const Frame = isProjected ? Fragment : Shell;
  return (
    <Frame>
      <ErrorBoundary place={location}>{!isProjected && <GoToGames />}</ErrorBoundary>
      <ErrorBoundary place={location}>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={LobbyPage} />
            <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
            <Route path="/variants/:name">{({ name }) => <VariantPage key={name} name={name} />}</Route>
            <Route path="/account" component={AccountPage} />
            <Route path="/reset" component={ResetPage} />
            <Route path="/admin" nest>
              <RequireRole needs="admin" title="Admin">
                <AdminPage />
              </RequireRole>
            </Route>
            <Route path="/tournaments" component={TournamentsPage} />
            <Route path="/tournaments/:id">{({ id }) => <TournamentPage key={id} id={id} />}</Route>
            <Route path="/tournaments/:id/display">{({ id }) => <DisplayPage id={id} />}</Route>
            <Route path="/ratings/:variant?">{({ variant }) => <RatingsPage variant={variant} />}</Route>
            <Route path="/players/:id">{({ id }) => <ProfilePage key={id} id={id} />}</Route>
            <Route path="/studio" nest>
              <RequireRole needs="admin" title="Variant studio">
                <StudioPage />
              </RequireRole>
            </Route>
            <Route path="/analytics" nest>
              <RequireRole needs="analyst" title="Analytics">
                <AnalyticsPage />
              </RequireRole>
            </Route>
            <Route>
              <Empty title="There is no such page" />
            </Route>
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Frame>
  );
}
