// Runs `nest build` and `vite build`, then sets the binary's mode and records the sources that dist was built from.
import { build } from './dist.mjs';

await build();
