// Reads what the package's entry points export from their source, with the TypeScript compiler.
import { join } from 'node:path';
import ts from 'typescript';
import { root } from '../project.mjs';

const FORMAT = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;
const EXPANDED = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
/** A type that is written in terms of a value, which says nothing to a reader. */
const DERIVED = /\btypeof /;
const printer = ts.createPrinter({ removeComments: true });

/** A piece of source on one line, without the `readonly` that nearly every type has. */
const tidy = (text) =>
  text
    .replaceAll(/\s+/g, ' ')
    .replaceAll('readonly ', '')
    .replaceAll(/\((\w+(?:\[\])+)\)\[\]/g, '$1[]')
    .replaceAll('; }', ' }')
    .replaceAll(/\[ (.*?) \]/g, '[$1]')
    .replace(/^Zod\w+(<.*>)?$/, 'z.ZodType');
const textOf = (node) =>
  tidy(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())).replace(/NoInfer<(\w+)>/g, '$1');
const genericsOf = ({ typeParameters }) =>
  typeParameters ? `<${typeParameters.map(({ name }) => name.text).join(', ')}>` : '';
const hasFlag = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;

export class Declarations {
  #program;
  #checker;

  /** `libraries` are the folders in `libs` whose `public.ts` is read. */
  constructor(libraries) {
    const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
    this.#program = ts.createProgram(libraries.map(Declarations.#fileOf), { ...options, types: [] });
    this.#checker = this.#program.getTypeChecker();
  }

  static #fileOf = (library) => join(root, 'libs', library, 'src/public.ts');

  /** Each export as `{ name, isType, signature, comment, members }`, in alphabetical order. */
  exportsOf(library) {
    return this.#symbolsOf(library)
      .map(([name, symbol]) => this.#describe(name, symbol))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  }

  /** By slot, the type of what one module puts there. */
  slotTypesOf(library, typeName = 'Slots') {
    const [, slots] = this.#symbolsOf(library).find(([name]) => name === typeName);
    const properties = this.#checker.getDeclaredTypeOfSymbol(slots).getProperties();
    return new Map(
      properties.map(({ name, valueDeclaration: { type } }) => {
        const given = type.typeName?.text === 'Many' ? type.typeArguments[0] : type;
        const [filled, empty] = ts.isUnionTypeNode(given) ? given.types : [];
        const inner = empty && textOf(empty) === 'null' ? filled : given;
        return [name, textOf(ts.isParenthesizedTypeNode(inner) ? inner.type : inner)];
      }),
    );
  }

  #symbolsOf(library) {
    const checker = this.#checker;
    const file = checker.getSymbolAtLocation(this.#program.getSourceFile(Declarations.#fileOf(library)));
    return checker
      .getExportsOfModule(file)
      .map((symbol) => [symbol.name, symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol]);
  }

  #describe(name, symbol) {
    const [node] = symbol.declarations;
    const from = /.*node_modules\/([^/]+)/.exec(node.getSourceFile().fileName)?.[1];
    if (from) return { name, signature: name, comment: `The package \`${from}\`.` };
    const comment = this.#commentOf(symbol);
    if (ts.isTypeAliasDeclaration(node))
      return { name, isType: true, signature: `${name}${genericsOf(node)} = ${this.#typeOf(node)}`, comment };
    if (!ts.isInterfaceDeclaration(node) && !ts.isClassDeclaration(node))
      return { name, signature: this.#signatureOf(name, node), comment };
    return { name, isType: true, signature: name + genericsOf(node), comment, members: this.#membersOf(symbol, node) };
  }

  #membersOf(symbol, node) {
    const isPublic = (member) => !hasFlag(member, ts.ModifierFlags.NonPublicAccessibilityModifier);
    const makers = node.members.filter(ts.isConstructorDeclaration).filter(isPublic);
    const statics = [...(symbol.exports?.values() ?? [])];
    const own = [...statics, ...this.#checker.getDeclaredTypeOfSymbol(symbol).getProperties()]
      .filter(({ declarations: [member] = [] }) => member && isPublic(member))
      .map((member) => {
        const [declaration] = member.declarations;
        const owner = hasFlag(declaration, ts.ModifierFlags.Static) ? `${symbol.name}.` : '';
        const name = owner + member.name + (member.flags & ts.SymbolFlags.Optional ? '?' : '');
        return { signature: this.#signatureOf(name, declaration), comment: this.#commentOf(member) };
      });
    return [...makers.map((maker) => ({ signature: `new ${symbol.name}(${this.#parametersOf(maker)})` })), ...own];
  }

  #commentOf(symbol) {
    return ts.displayPartsToString(symbol.getDocumentationComment(this.#checker)).replaceAll(/\s+/g, ' ');
  }

  /** Types are given as they were written, where they were, since the compiler forgets that a string is a `Seat`. */
  #typeOf(node) {
    const written = node.type && textOf(node.type);
    if (written && !DERIVED.test(written)) return written;
    return tidy(this.#checker.typeToString(this.#checker.getTypeAtLocation(node), undefined, FORMAT | EXPANDED));
  }

  #signatureOf(name, node) {
    const [call] = ts.isAccessor(node)
      ? []
      : this.#checker.getTypeAtLocation(node).getNonNullableType().getCallSignatures();
    if (!call) return `${name}: ${this.#typeOf(node)}`;
    const { declaration } = call;
    // Made by a generic function, whose source does not have the types that it was given.
    if (call.target) return name + tidy(this.#checker.signatureToString(call, undefined, FORMAT));
    const gives = declaration.type
      ? textOf(declaration.type)
      : tidy(this.#checker.typeToString(call.getReturnType(), undefined, FORMAT));
    return `${name}${genericsOf(declaration)}(${this.#parametersOf(declaration)}): ${gives}`;
  }

  #parametersOf({ parameters }) {
    return parameters
      .map((parameter) => {
        const type = this.#typeOf(parameter);
        // One that is taken apart has no name, and gets that of its type.
        const name = parameter.name.text ?? /^[A-Z]\w*/.exec(type)?.[0].replace(/./, (first) => first.toLowerCase());
        const isOptional = parameter.questionToken ?? parameter.initializer;
        return `${parameter.dotDotDotToken ? '...' : ''}${name ?? 'given'}${isOptional ? '?' : ''}: ${type}`;
      })
      .join(', ');
  }
}
