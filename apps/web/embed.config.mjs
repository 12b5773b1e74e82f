import { build } from 'vite';

/**
 * Builds the framed replay after the app, as one script and one style, which the server puts into its page. It is a
 * build of its own so that it shares no chunk with the app.
 */
export function embedBuild() {
  let app;
  return {
    name: 'framed replay',
    apply: 'build',
    configResolved: (config) => void (app = config),
    async writeBundle() {
      await build({
        configFile: false,
        root: app.root,
        logLevel: app.logLevel,
        resolve: { alias: app.resolve.alias },
        build: {
          outDir: app.build.outDir,
          emptyOutDir: false,
          lib: {
            entry: 'src/embed/main.ts',
            name: 'embed',
            formats: ['iife'],
            fileName: () => 'embed.js',
            cssFileName: 'embed',
          },
          // The page takes a few words from the client, and must not carry the rest of it.
          rolldownOptions: { treeshake: { moduleSideEffects: (id) => id.endsWith('.css') } },
        },
      });
    },
  };
}
