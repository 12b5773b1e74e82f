// npm runs this before it packs Outflank, as it also does to install it from a git URL or a folder.
import { realpathSync } from 'node:fs';
import { buildIfNeeded } from './dist.mjs';
import { installIfNeeded } from './install.mjs';
import { root, stop } from './project.mjs';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const startedHere = realpathSync(env.npm_config_local_prefix ?? root) === realpathSync(root);

// It also runs this after installing a clone's own dependencies, which is no reason to build.
if (startedHere && (env.npm_command === 'ci' || (env.npm_command === 'install' && !isGlobal))) process.exit(0);

// npm sets the first variable in its temporary clone of a git URL. It would link to that folder, and then delete it.
if (env._PACOTE_NO_PREPARE_ && isGlobal && env.npm_config_install_links !== 'true') {
  stop('To install Outflank globally from a git URL, run "npm pack URL" and install the tarball.');
}

await installIfNeeded();
await buildIfNeeded();
