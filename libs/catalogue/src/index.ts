export { createCatalogue, loadCatalogue } from './catalogue';
export { digestOf, pluginFilesOf, type PluginFile } from './plugins/load-plugins';
export { codeOf, PluginError } from './plugins/plugin-error';
