// `nest build` and `vite build`, then what they leave undone: the binary's mode, and a record of the sources that dist was built from.
import { build } from './dist.mjs';

await build();
