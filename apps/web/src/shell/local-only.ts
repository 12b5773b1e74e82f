/** Whether the page's address leads nowhere from another device. */
export const isLocalOnly = (): boolean =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);

export const LOCAL_ONLY =
  'This link works only on this computer. For one that phones can use, open the page at the server’s network address.';
