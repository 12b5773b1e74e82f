import { COLOURS } from '../colours';
import type { Side } from '../settings';

/** What a column holds, by its header. */
export type Role =
  | keyof typeof PLAIN
  | `${Side}${'' | 'Score' | 'Rating'}`
  /** Sounds like something that a game keeps, but does not say enough to be read. */
  | 'unclear';

/** Lower case, with no accents, spaces or punctuation. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}●○]/gu, '');

const whole = (words: string): RegExp => new RegExp(`^(?:${words})$`);

// Each list has English, French, German, Italian, Spanish, Dutch and Japanese.
export const SIDE_WORDS = { black: `${COLOURS.black}|dark`, white: `${COLOURS.white}|light` } as const;
const PLAYER = 'players?|joueurs?|spieler|giocatore|jugador|speler|対局者|選手|プレイヤー|プレーヤー';
const NAME = 'name|username|user|nick|nickname|nom|nome|nombre|naam|名前|氏名|名|番';
const SCORE =
  'scores?|dis[ck]s|stones|count|points|pions|punkte|steine|punti|punteggio|pedine|puntos|puntuacion|fichas|punten|stenen|schijven|石数|石|スコア|得点';
const RATING = 'rating|elo|classement|wertung|レーティング|レート';
const FILLER = 'final|total|of|de|du|des|del';

const PLAIN = {
  moves:
    '(?:game|all|full)?(?:moves|move(?:list|sequence|history|string|text)|transcript|sequence|record|notation|kifu)|' +
    '(?:listedes)?coups|transcription|zuge|zuege|zugfolge|mosse|jugadas|movimientos|zetten|棋譜|手順|着手|指し手',
  opening: 'opening(?:moves|line|name)?|firstmoves|ouverture|eroe?ffnung|apertura|定石|序盤',
  winner:
    '(?:game)?winner(?:name|colou?r|side)?|wonby|vainqueur|gagnant|sieger|gewinner|vincitore|ganador|winnaar|勝者',
  result: '(?:game|final)?result|outcome|resultat|ergebnis|risultato|resultado|uitslag|resultaat|結果|勝敗',
  score: `(?:final)?(?:${SCORE})|marcador|stand`,
  reason: 'termination|(?:end)?reason',
  date: '(?:game|utc|match|start)?date(?:played|time)?|played(?:on|at)?|timestamp|datum|data|fecha|日付|対局日時?|日時|年月日',
  year: 'year|annee|jahr|anno|ano|jaar|年',
  tournament: '(?:tournament|event|competition)(?:name)?|tournoi|turnier|torneo|toernooi|大会名?|棋戦',
  site: 'site|website|server|platform|sito|sitio|サイト',
  variant: 'variant|variante|rules|regles|regeln|regole|reglas|regels|ルール',
  xot: '(?:is)?xot',
  anti: '(?:is)?anti',
  /** Rules that a row cannot be read under. */
  setup: 'komi|handicap|fen|setup|start(?:ing)?(?:position|board)|overrides',
} as const;

const SIDED = (['black', 'white'] as const).flatMap((side): [Role, RegExp][] => {
  const [colour, letter, extra] = [SIDE_WORDS[side], side.charAt(0), `(?:${PLAYER}|${NAME}|${FILLER})*`];
  const of = (what: string): RegExp =>
    whole(`${extra}(?:(?:${colour}|${letter})${extra}(?:${what})+|(?:${what})+${extra}(?:${colour}|${letter}))`);
  return [
    [side, whole(`${extra}[12]?(?:${colour})s?${extra}|p${letter}`)],
    [`${side}Score`, of(`s?(?:${SCORE})`)],
    [`${side}Rating`, of(RATING)],
  ];
});

const ROLES = [...Object.entries(PLAIN).map(([role, words]): [Role, RegExp] => [role as Role, whole(words)]), ...SIDED];

const UNCOLOURED = whole(
  `(?:first|second|home|away)?(?:${PLAYER}|name|p)(?:name)?(?:[12ab]|one|two)?(?:name)?|home|away|loser|opponent|adversaire|gegner|avversario|oponente|rival|tegenstander|先手|後手|相手`,
);
const UNCLEAR = new RegExp(
  `black|white|winn|loser|result|score|margin|diff(?!ic)|rating|^elo|elo$|(?<!up)date|player|colou?r|^(?:[bw]|win|won|label)$|${PLAYER}|${RATING.replace('|elo', '')}`,
);
/** Ids, and the score of perfect play that WTHOR has, are no part of a game. */
const IGNORED = /id$|theor/;

const BLACK_FIRST = /\(b\w*\W+w\w*\)/i;

/** As in `Score (B-W)`. */
export const saysBlackFirst = (header = ''): boolean => BLACK_FIRST.test(header);

/** Whether a header names a player, but not the colour. */
export const isUncolouredPlayer = (header: string): boolean =>
  UNCOLOURED.test(keyOf(header)) && !/^(?:name|p)$/.test(keyOf(header));

export function roleOf(header: string): Role | null {
  if (header.length > 60) return null;
  const key = keyOf(header);
  const find = (text: string): Role | undefined => ROLES.find(([, pattern]) => pattern.test(text))?.[0];
  // A note such as `(UTC)` changes nothing, but one such as `(W-B)` or `(0 = Black)` may.
  const role = find(key) ?? find(keyOf(header.replace(/\((?:utc|gmt|jst|[ymd/.-]+)\)/i, '').replace(BLACK_FIRST, '')));
  if (role) return role;
  return isUncolouredPlayer(header) || (UNCLEAR.test(key) && !IGNORED.test(key)) ? 'unclear' : null;
}

export const isTotal = (cell: string): boolean =>
  /^(?:(?:grand|sub)?totals?|sum|totaux|summe|gesamt|totale|totaal|average|mean|合計|総計|計)(?:games)?\d*$/.test(
    keyOf(cell),
  );
