// CommonJS, so that both the scripts and Jest can load it.
const { join } = require('node:path');
const ts = require('typescript');
const manifest = require('../package.json');

const ROOT = join(__dirname, '..');

/** The sorted names of each entry point in package.json, with `type ` before a type's. Only the compiler sees types. */
function exportedNames() {
  const entries = Object.entries(manifest.exports).flatMap(([entry, target]) =>
    typeof target === 'string' ? [] : [[entry, join(ROOT, target.default.replace('./dist', '').replace(/js$/, 'ts'))]],
  );
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    { ...options, lib: undefined, noLib: true, types: [] },
  );
  const checker = program.getTypeChecker();
  const namesIn = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file))).flatMap((symbol) => {
      const { flags } = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const isValue =
        flags & ts.SymbolFlags.Value && !symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
      return [...(isValue ? [symbol.name] : []), ...(flags & ts.SymbolFlags.Type ? [`type ${symbol.name}`] : [])];
    });
  return Object.fromEntries(entries.map(([entry, file]) => [entry, namesIn(file).sort()]));
}

module.exports = { exportedNames };
