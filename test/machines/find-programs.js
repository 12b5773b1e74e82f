const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

// Debian puts these programs where not every user's PATH looks.
const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/games'];

/** The program's path, or undefined where it is not installed. */
const find = (program) => folders.map((folder) => join(folder, program)).find(existsSync);

exports.PGBOUNCER = find('pgbouncer');
exports.NGINX = find('nginx');
exports.GTP_RHINO = find('gtp-rhino');
