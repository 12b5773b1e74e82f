export const tournamentPath = (id: string): string => `/tournaments/${id}`;

export const displayPath = (id: string): string => `${tournamentPath(id)}/display`;

export const entryLink = (id: string): string => location.origin + tournamentPath(id);

export const isLocalOnly = (): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

export const LOCAL_ONLY =
  'This link works only on this computer. For one that phones can use, open the page at the server’s network address.';
