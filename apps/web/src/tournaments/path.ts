export const tournamentPath = (id: string): string => `/tournaments/${id}`;

export const displayPath = (id: string): string => `${tournamentPath(id)}/display`;

export const entryLink = (id: string): string => location.origin + tournamentPath(id);
