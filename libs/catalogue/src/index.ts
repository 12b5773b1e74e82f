export { createCatalogue, loadCatalogue, reloadCatalogue } from './catalogue';
export { pluginFilesOf, pluginModulesOf, type PluginFile } from './plugins/plugin-files';
export { codeOf } from './plugins/plugin-error';
export { variantSchema } from './variant-schema';
export { isRecord, keyText, MAX_BYTES as MAX_DEFINITION_BYTES, type DocumentData } from './definition-text/data';
export { readDefinition, TOO_LARGE as DEFINITION_TOO_LARGE } from './definition-text/read-definition';
export { readSource } from './definition-text/read-source';
export { findingAt, Source, type Finding } from './definition-text/source';
