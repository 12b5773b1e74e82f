import { Paper } from '@mantine/core';
import { useFocusReturn } from '@mantine/hooks';
import { lazy, Suspense, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useBots, useVariants } from '../session/catalogue';
import { usePlayer } from '../session/player';
import { useStored } from '../session/stored-value';
import { Empty, QueryView } from '../shell/states';
import { useTitle } from '../shell/title';
import { MyTournaments } from '../tournaments/play/lazy-parts';
import { lastChoices, playable, type Opponent, type Variant } from './choices';
import { MyGames } from './lists/my-games';
import { PublicGames } from './lists/public-games';
import classes from './lobby.module.css';
import { HowToPlay } from './how-to-play';
import { QuickPairingButton } from './quick-pairing/quick-pairing-button';
import { FeaturedVariant, VariantTiles } from './variant-cards';

const NewGameDialog = lazy(async () => ({ default: (await import('./new-game/new-game-dialog')).NewGameDialog }));

export function LobbyPage() {
  const me = usePlayer();
  useTitle('Play');
  return (
    <div className={classes.lobby}>
      <div className={classes.column}>
        {me && <MyTournaments playerId={me.id} />}
        <QueryView query={useVariants()}>
          {({ variants }) => <VariantChooser variants={playable(variants)} />}
        </QueryView>
      </div>
      <div className={classes.column}>
        {me && <MyGames playerId={me.id} />}
        <PublicGames />
        {!me && <HowToPlay />}
      </div>
    </div>
  );
}

function VariantChooser({ variants }: { variants: readonly Variant[] }) {
  const last = useStored(lastChoices);
  const [query, setQuery] = useSearchParams();
  const [picked, setPicked] = useState<{ variant: string; opponent?: Opponent } | null>(null);
  const linked = query.get('variant');
  const isRated = query.get('rated') === '1';
  const wanted =
    picked ?? (linked === null ? null : { variant: linked, ...(isRated && { opponent: 'friend' as const }) });
  useFocusReturn({ opened: wanted !== null });
  // Fetched ahead, so that the dialog opens ready to start.
  useBots();

  const featured = variants.find(({ name }) => name === last.variant) ?? variants[0];
  if (!featured)
    return (
      <Paper>
        <Empty title="No new games for now">Every variant is retired. An admin can restore one in the studio.</Empty>
      </Paper>
    );

  const close = (): void => {
    setPicked(null);
    if (linked !== null) setQuery({}, { replace: true });
  };
  return (
    <>
      <FeaturedVariant variant={featured} onPlay={(opponent) => setPicked({ variant: featured.name, opponent })}>
        <QuickPairingButton variants={variants} usual={featured} />
      </FeaturedVariant>
      <VariantTiles
        variants={variants.filter((each) => each !== featured)}
        onPick={(variant) => setPicked({ variant })}
      />
      <Suspense>
        {wanted && (
          <NewGameDialog
            variants={variants}
            fallback={featured}
            wanted={wanted}
            startsRated={isRated}
            onClose={close}
          />
        )}
      </Suspense>
    </>
  );
}
