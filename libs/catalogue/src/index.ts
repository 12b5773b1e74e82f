export { createCatalogue, loadCatalogue, reloadCatalogue } from './catalogue';
export { pluginFilesOf, type PluginFile } from './plugins/load-plugins';
export { codeOf } from './plugins/plugin-error';
export { variantSchema } from './variant-schema';
