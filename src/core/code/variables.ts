import type { Node } from 'web-tree-sitter';
import type { LanguageId } from './language-ids.ts';
import { LANGUAGES } from './languages.ts';
import { ifTooHard, withFragmentTree } from './parse.ts';

const NAMES = ['identifier', 'name', 'shorthand_property_identifier_pattern', 'implicit_parameter'];
const FIELDS = ['property_identifier', 'private_property_identifier', 'field_identifier', 'instance_variable'];
const IMPORTS = [
  'import_declaration',
  'package_declaration',
  'using_directive',
  'using_declaration',
  'scoped_identifier',
];
const NOT_VARIABLES = new Set([
  'self',
  'this',
  'cls',
  '_',
  'java',
  'javax',
  'cin',
  'cout',
  'cerr',
  'endl',
  'Some',
  'Ok',
  'Err',
]);

function boundNames(root: Node, bindings: readonly string[]): Node[] {
  const rules = bindings.map((binding) => binding.split('.'));
  return root
    .descendantsOfType([...new Set(rules.map(([type]) => type))])
    .flatMap((node) =>
      rules
        .filter(([type]) => type === node.type)
        .flatMap(([, field]) =>
          field
            ? node.childrenForFieldName(field).flatMap((child) => child.descendantsOfType(NAMES))
            : node.namedChildren.filter((child) => NAMES.includes(child.type)),
        ),
    );
}

/** The names of parameters, locals, and fields used as variables, in order of first use and without sigils. */
export function variableNames(code: string, language: LanguageId): Promise<string[]> {
  const { bindings, hasImplicitFields } = LANGUAGES[language];
  return withFragmentTree(code, language, ({ rootNode }, shift) => {
    const bound = new Set(boundNames(rootNode, bindings).map((node) => node.startIndex));
    const imported = new Set(
      rootNode
        .descendantsOfType(IMPORTS)
        .flatMap((node) => node.descendantsOfType(NAMES).map((name) => name.startIndex)),
    );
    const names = rootNode.descendantsOfType([...NAMES, ...FIELDS]).filter((node) => {
      const [start, end] = [node.startIndex - shift, node.endIndex - shift];
      if (start < 0 || start === end || imported.has(node.startIndex)) return false;
      const before = code.slice(Math.max(0, start - 12), start);
      const isCalled = /^ ?(?:\(|::)/.test(code.slice(end, end + 3));
      if (/\b(?:this|self)(?:\.|->)$/.test(before)) return !isCalled;
      if (/(?:[^.]\.|\S->|::|@)$/.test(before) && !bound.has(node.startIndex)) return false;
      if (bound.has(node.startIndex)) return !/[\w\])]\.$/.test(before);
      if (node.type === 'instance_variable') return true;
      // Classes are capitalised; fields are not, and constants are all capitals.
      return (
        hasImplicitFields &&
        !isCalled &&
        node.type === 'identifier' &&
        !/^[A-Z](?:$|.*[a-z]|[A-Z\d]*$(?<!\w{5}))/.test(node.text)
      );
    });
    return [...new Set(names.map((node) => node.text.replace(/^[@#]/, '')))].filter((name) => !NOT_VARIABLES.has(name));
  }).catch(ifTooHard(() => []));
}
