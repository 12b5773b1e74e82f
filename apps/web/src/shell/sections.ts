export const PLAYER_SECTIONS = [
  { href: '/', label: 'Play', paths: /^\/($|games\/|variants\/)/ },
  { href: '/tournaments', label: 'Tournaments', paths: /^\/tournaments/ },
  { href: '/ratings', label: 'Ratings', paths: /^\/(ratings|players\/)/ },
];

/** In the header where it is wide enough, and otherwise in the account menu. */
export const STAFF_SECTIONS = [
  { href: '/analytics', label: 'Analytics', paths: /^\/analytics/ },
  { href: '/studio', label: 'Studio', paths: /^\/studio/ },
  { href: '/admin', label: 'Admin', paths: /^\/admin/ },
];
