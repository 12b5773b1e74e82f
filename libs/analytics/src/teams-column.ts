import type { Teams } from '@outflank/rules';

/** As the tables hold them: `black+red,white+green`. */
export const writeTeams = (teams: Teams): string => teams.map((team) => team.join('+')).join();

export const readTeams = (text: string): Teams => text.split(',').map((team) => team.split('+'));
