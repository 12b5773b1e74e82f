import { Badge, Button, Text, VisuallyHidden } from '@mantine/core';
import { capitalised, resultHeadline, type GameSummary } from '@outflank/client';
import { isolated } from '@outflank/safe-text';
import { useMutation } from '@tanstack/react-query';
import { Link, useLocation } from 'wouter';
import { seatColours } from '../../boards/seat-colours';
import { SeatMark } from '../../boards/seats';
import { useVariants } from '../../session/catalogue';
import { HolderName } from '../../session/holder-name';
import { namesakes } from '../../session/namesakes';
import { asPlayer, usePlayer } from '../../session/player';
import { serverNow } from '../../session/server';
import { SINGLE_PRESS } from '../../shell/single-press';
import { notifyFailure } from '../../shell/states';
import { describeClock, idInWords } from '../../shell/words';
import classes from './lists.module.css';
import { isInvited, isOnTurn, seatOnOffer } from './player-status';

const AGO = new Intl.RelativeTimeFormat('en', { style: 'short' });
const MINUTES_IN = { year: 525_600, month: 43_200, day: 1440, hour: 60, minute: 1 };

function ageOf(time: string): string {
  const minutes = (serverNow() - Date.parse(time)) / 60_000;
  const [unit, length] = Object.entries(MINUTES_IN).find(([, each]) => minutes >= each) ?? [];
  return length ? AGO.format(-Math.floor(minutes / length), unit as keyof typeof MINUTES_IN) : 'just now';
}

function progressOf({ status, result, voided, seats, ply }: GameSummary): string {
  if (result) return voided ? 'Void' : resultHeadline(result, Object.keys(seats));
  return status === 'waiting' ? 'Waiting' : `Move ${ply + 1}`;
}

interface Props {
  readonly game: GameSummary;
  /** The players whose tags are shown. Unless given, the namesakes in this game. */
  readonly alike?: ReadonlySet<string>;
}

export function GameRow({ game, alike = namesakes(Object.values(game.seats)) }: Props) {
  const { id, name, seats, reserved, source, timeControl, overridden } = game;
  const me = usePlayer()?.id;
  const variant = useVariants().data?.variants.find((each) => each.name === game.variant.name);
  const seat = seatOnOffer(game, me);
  const badge = isOnTurn(game, me) ? 'Your turn' : isInvited(game, me) ? 'Kept for you' : null;
  const facts = [
    variant?.title ?? game.variant.name ?? capitalised(game.gameType),
    game.rated && 'Rated',
    game.tournament && `Tournament round ${game.tournament.round}`,
    !game.listed && 'Unlisted',
    timeControl && describeClock(timeControl),
    isolated(source?.tournament ?? source?.site ?? ''),
    isolated(name ?? ''),
    ...overridden.filter((key) => key !== 'clock').map((key) => idInWords(key)),
  ];
  return (
    <li className={classes.row} data-highlighted={badge ? '' : undefined}>
      <Link href={`/games/${id}`} className={classes.link}>
        <span className={classes.players} style={seatColours(Object.keys(seats))}>
          {Object.entries(seats).map(([each, holder]) => (
            <span key={each} className={classes.player}>
              <SeatMark seat={each} size={11} />
              <VisuallyHidden>{each}: </VisuallyHidden>
              <Text component="span" size="sm" fw={holder ? 600 : undefined} c={holder ? undefined : 'dimmed'} truncate>
                {!holder && each in reserved ? (
                  'Reserved seat'
                ) : (
                  <HolderName holder={holder} tag={alike.has(holder?.id ?? '')} />
                )}
              </Text>
            </span>
          ))}
        </span>
        <span className={classes.progress}>
          {badge ? (
            <Badge component="span" tt="none">
              {badge}
            </Badge>
          ) : (
            !seat && progressOf(game)
          )}
        </span>
        <Text component="span" size="xs" c="dimmed" lineClamp={2} className={classes.facts}>
          {facts.filter(Boolean).join(' · ')}
        </Text>
        <Text component="span" size="xs" c="dimmed" ta="right">
          {source ? source.playedOn?.slice(0, 4) : ageOf(game.updatedAt)}
        </Text>
      </Link>
      {seat && <JoinButton id={id} seat={seat} />}
    </li>
  );
}

function JoinButton({ id, seat }: { id: string; seat: string }) {
  const [, navigate] = useLocation();
  const joining = useMutation({
    mutationFn: () => asPlayer(({ games }) => games.join(id, { seat })),
    onSuccess: () => navigate(`/games/${id}`),
    onError: notifyFailure,
  });
  return (
    <Button
      size="xs"
      mr="md"
      aria-label={`Join as ${capitalised(seat)}`}
      loading={joining.isPending}
      {...SINGLE_PRESS}
      onClick={() => joining.mutate()}
    >
      Join
    </Button>
  );
}
