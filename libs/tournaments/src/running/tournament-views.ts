import { Injectable } from '@nestjs/common';
import { GameLabels, Players, shownPlayer, type Player } from '@outflank/identity';
import { fieldOf, plannedRoundsOf, tieBreakOf } from '../field-of';
import { standingsOf, walkoversIn } from '../standings/standings';
import { playersOf, resultOf, type Pairing, type Tournament } from '../tournament';
import type { GameView, TournamentView } from '../view';
import type { Current } from './paired-games';

interface Names {
  readonly label: string | null;
  readonly players: ReadonlyMap<string, Player>;
}

/** Gives the same object for as long as nothing in it changes, so that many readers cost little more than one. */
@Injectable()
export class TournamentViews {
  private readonly latest = new WeakMap<Tournament, { readonly inputs: string; readonly view: TournamentView }>();

  constructor(
    private readonly players: Players,
    private readonly labels: GameLabels,
  ) {}

  async of(id: string, current: Current): Promise<TournamentView> {
    const { state } = current.stored;
    const [label, profiles] = await Promise.all([
      this.labels.get(id),
      this.players.profiles([state.setup.organiser, ...state.entrants.map((entrant) => entrant.id)]),
    ]);
    const inputs = JSON.stringify([label, [...profiles.values()], [...current.progress.values()], current.noShowAt]);
    const known = this.latest.get(state);
    if (known?.inputs === inputs) return known.view;
    const players = new Map(Array.from(profiles, ([player, profile]) => [player, shownPlayer(player, profile)]));
    const view = viewOf(id, current, { label, players });
    this.latest.set(state, { inputs, view });
    return view;
  }
}

function viewOf(id: string, current: Current, { label, players }: Names): TournamentView {
  const { state: tournament } = current.stored;
  const { setup, rounds, ended, createdAt } = tournament;
  const { variant, gameType, system, rated, seats, tieBreak } = setup;
  const named = (player: string): Player => players.get(player) ?? { id: player, name: null };
  const field = fieldOf(tournament);
  return {
    id,
    name: label,
    organiser: named(setup.organiser),
    variant,
    gameType,
    system,
    rated,
    status: ended ? 'ended' : rounds.length > 0 ? 'playing' : 'waiting',
    players: playersOf(tournament).length,
    round: rounds.length,
    createdAt,
    rules: setup.overrides,
    seats,
    tieBreak,
    noShowSeconds: setup.noShowSeconds ?? null,
    firstMoveSeconds: setup.firstMoveSeconds ?? null,
    plannedRounds: plannedRoundsOf(tournament),
    rounds: rounds.map(({ pairedAt, games, bye }, index) => ({
      number: index + 1,
      pairedAt,
      noShowAt: (index + 1 === rounds.length && current.noShowAt?.toISOString()) || null,
      games: games.map((pairing) => gameViewOf(pairing, current)),
      bye,
    })),
    walkovers: walkoversIn(field),
    standings: standingsOf(field, tieBreakOf(setup)).map(({ id: player, ...rest }) => ({
      player: named(player),
      ...rest,
    })),
  };
}

function gameViewOf(pairing: Pairing, { stored, progress }: Current): GameView {
  const { gameId, recorded } = pairing;
  const { seats: order } = stored.state.setup;
  const seats = Object.fromEntries(order.map((seat) => [seat, pairing.seats[seat] ?? '']));
  const game = { gameId, seats, result: resultOf(pairing) };
  if (recorded) return { ...game, status: 'ended', seated: order.filter((seat) => recorded.seated.includes(seat)) };
  const now = progress.get(gameId);
  if (now?.status === 'playing') return { ...game, status: 'playing', seated: order };
  return { ...game, status: 'waiting', seated: now?.status === 'waiting' ? now.seated : [] };
}
