import type { Tournament } from '@outflank/client';
import { Trophy } from 'lucide-react';
import { Link } from 'wouter';
import { seatColours } from '../../boards/seat-colours';
import { useTitle } from '../../shell/title';
import { LiveTournament } from '../live-tournament';
import { isLocalOnly, LOCAL_ONLY } from '../../shell/local-only';
import { entryLink, tournamentPath } from '../path';
import { QrCode } from '../qr-code';
import { useFacts } from '../use-facts';
import { describeProgress, describeWinners, nameOfTournament } from '../words';
import classes from './display.module.css';
import { Entrants, RoundGames, StandingColumns } from './lists';

/** For a projector: it fills the window, never scrolls, and never leaves for a game. */
export function DisplayPage({ id }: { id: string }) {
  return (
    <LiveTournament id={id}>
      {(tournament, outage) => <Display tournament={tournament} outage={outage} />}
    </LiveTournament>
  );
}

function Display({ tournament, outage }: { tournament: Tournament; outage: string | null }) {
  const { id, status, seats, round } = tournament;
  const facts = useFacts(tournament);
  useTitle(nameOfTournament(tournament));
  return (
    <main className={classes.display} style={seatColours(seats)} data-stale={outage ? '' : undefined}>
      <header className={classes.header}>
        <div>
          <h1>
            <Link href={tournamentPath(id)}>{nameOfTournament(tournament)}</Link>
          </h1>
          {outage ? <p role="alert">{outage}</p> : <p>{facts}</p>}
        </div>
        <strong>{describeProgress(tournament)}</strong>
        {round > 0 && <QrCode link={entryLink(id)} className={classes.smallCode} />}
      </header>
      <div className={classes.body}>
        {status === 'waiting' && <Invitation id={id} />}
        {round === 0 ? <Entrants tournament={tournament} /> : <Results tournament={tournament} />}
      </div>
    </main>
  );
}

function Invitation({ id }: { id: string }) {
  return (
    <section className={classes.invitation}>
      <h2>Scan to enter</h2>
      <QrCode link={entryLink(id)} />
      <p>{isLocalOnly() ? LOCAL_ONLY : `Or find it at ${location.host}/tournaments`}</p>
    </section>
  );
}

function Results({ tournament }: { tournament: Tournament }) {
  const winners = describeWinners(tournament);
  const round = tournament.rounds.at(-1);
  return (
    <>
      <StandingColumns tournament={tournament} />
      {winners ? (
        <section className={classes.winner}>
          <Trophy />
          <h2>{winners.headline}</h2>
          <p>{winners.detail}</p>
        </section>
      ) : (
        round && <RoundGames tournament={tournament} round={round} />
      )}
    </>
  );
}
