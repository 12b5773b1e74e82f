export { createCatalogue, loadCatalogue, reloadCatalogue } from './catalogue';
export { pluginFilesOf, pluginModulesOf, type PluginFile } from './plugins/plugin-files';
export { codeOf } from './plugins/plugin-error';
export { variantSchema } from './variant-schema';
