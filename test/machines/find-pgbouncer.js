const { existsSync } = require('node:fs');
const { delimiter, join } = require('node:path');

// Debian puts it where only root's PATH looks.
const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];

/** The program's path, or undefined where it is not installed. */
exports.PGBOUNCER = folders.map((folder) => join(folder, 'pgbouncer')).find(existsSync);
