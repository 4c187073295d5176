import type { Node } from 'web-tree-sitter';
import { type Callable, childrenOf, type Dialect, FUNCTION_NODES, field } from './dialect.ts';
import { applyHint } from './hints.ts';
import { FUNCTIONS, METHODS } from './library.ts';
import { numberOf, textOf } from './literals.ts';
import { operate } from './operators.ts';
import { type Clue, FAINT, fresh, holding, isText, type Use } from './use.ts';

const NAMESPACES = /^(math|re|heapq|bisect|statistics|collections|itertools|Math|Object|Array|Number|String)$/;
const TYPE_NAMES: Record<string, Clue> = {
  str: 'word',
  string: 'word',
  int: 'integer',
  float: 'float',
  number: 'number',
  list: 'list',
  dict: 'map',
};

const unwrapped = (node: Node): Node =>
  node.type === 'parenthesized_expression' ? unwrapped(childrenOf(node)[0]) : node;

/** One pass over a module, in source order, that gathers how each function's parameters are used. */
export class Uses {
  private scope = new Map<string, Use>();
  private readonly byFunction = new Map<number, Use[]>();
  private readonly aliases = new Map<string, string>();
  private readonly functions = new Map<string, Node>();

  constructor(
    root: Node,
    callables: readonly Callable[],
    private readonly dialect: Dialect,
  ) {
    for (const node of root.descendantsOfType(['interface_declaration', 'type_alias_declaration']))
      this.aliases.set(field(node, 'name')?.text ?? '', field(node, 'body', 'value')?.text ?? '');
    for (const node of root.descendantsOfType(FUNCTION_NODES))
      this.functions.set((field(node, 'name') ?? (node.parent && field(node.parent, 'name')))?.text ?? '', node);
    for (const { name, node } of callables) this.functions.set(name, node);
    this.visit(root);
  }

  parametersOf(callable: Node): Use[] {
    const uses = this.byFunction.get(callable.id) ?? this.declared(callable).map(() => fresh());
    this.byFunction.set(callable.id, uses);
    return uses;
  }

  private declared(callable: Node) {
    try {
      return this.dialect.parameters(callable);
    } catch {
      // Parameters that cannot be given inputs matter only in the entry point.
      return [];
    }
  }

  private visitFunction(node: Node): void {
    const outer = this.scope;
    this.scope = new Map(outer);
    for (const [at, { target, hint, fallback }] of this.declared(node).entries()) {
      const use = this.parametersOf(node)[at];
      if (hint) applyHint(use, hint, this.aliases);
      if (fallback) use.learnFrom(this.visit(fallback));
      this.bind(target, use);
    }
    this.visit(field(node, 'body'));
    this.scope = outer;
  }

  private bind(target: Node | undefined, use: Use): void {
    if (!target) return;
    if (target.type === 'identifier') this.scope.set(target.text, use);
    else if (target.type === 'object_pattern')
      for (const part of childrenOf(target)) this.scope.set(part.text, use.part(`.${part.text}`));
    else if (/pattern/.test(target.type))
      for (const [at, part] of childrenOf(target).entries()) this.bind(part, use.part(`#${at}`));
    else this.visit(target).learnFrom(use);
  }

  private visitCall(node: Node): Use {
    const callee = field(node, 'function', 'constructor');
    const owner = callee && field(callee, 'object');
    const name = (callee && (field(callee, 'attribute', 'property') ?? callee).text) ?? '';
    const list = field(node, 'arguments');
    const given = list?.type === 'generator_expression' ? [list] : childrenOf(list).map(unwrapped);
    const callbacks = given.map((each) => (each.type === 'keyword_argument' ? (field(each, 'value') ?? each) : each));
    const isMethod = owner !== undefined && !NAMESPACES.test(owner.text) && !/^(self|this)$/.test(owner.text);
    const plain = given.filter(({ type }) => type !== 'keyword_argument');
    const operands = [...(isMethod ? [owner] : []), ...plain].map((each) =>
      FUNCTION_NODES.includes(each.type) ? fresh() : this.visit(each),
    );
    const items = operands[isMethod || !/^(map|filter)$/.test(name) ? 0 : 1];
    for (const callback of callbacks) {
      const target = FUNCTION_NODES.includes(callback.type) ? callback : this.functions.get(callback.text);
      if (target && items) this.parametersOf(target)[/^reduce/.test(name) ? 1 : 0]?.join(items.item);
      if (target && items && /sort/i.test(name)) this.parametersOf(target)[1]?.join(items.item);
      if (target === callback) this.visitFunction(callback);
      else if (callback.text === 'len') items?.item.note('sequence');
    }
    if (name === 'isinstance')
      for (const type of plain[1]?.text.match(/\w+/g) ?? []) this.noteTypeTest(operands[0], type);
    const own = isMethod ? undefined : this.functions.get(name);
    if (own) for (const [at, use] of this.parametersOf(own).entries()) use.join(operands[at] ?? fresh());
    else if (!owner && this.scope.has(name)) this.scope.get(name)?.part('!a function as an argument');
    if (owner?.text === 'Math' && /^(min|max)$/.test(name)) {
      const numbers = operands.filter((_, at) => operands.length > 1 || plain[at].type === 'spread_element');
      return numbers.reduce((all, each) => all.join(each), fresh('number'));
    }
    return (own ? undefined : (isMethod ? METHODS : FUNCTIONS).get(name)?.(operands)) ?? fresh();
  }

  private noteTypeTest(use: Use, type: string): void {
    use.note('mixed');
    if (Object.hasOwn(TYPE_NAMES, type)) use.note(TYPE_NAMES[type], FAINT);
  }

  private visitIndex(node: Node): Use {
    const whole = this.visit(field(node, 'value', 'object'));
    const place = field(node, 'subscript', 'index');
    if (place?.type === 'slice') {
      for (const bound of childrenOf(place)) this.visit(bound).note('integer');
      return whole.note('sequence');
    }
    const index = this.visit(place);
    if (place?.type === 'string') return whole.note('map').part(`.${textOf(place.text)}`);
    if (whole.has('map') || isText(index)) return whole.note('map').joinKey(index).item;
    index.note('integer');
    return whole.note('sequence').item;
  }

  private visit(node: Node | undefined): Use {
    if (!node) return fresh();

    const parts = childrenOf(node);
    const operator = field(node, 'operator', 'operators')?.text ?? '';
    switch (node.type) {
      case 'identifier':
        return this.scope.get(node.text) ?? fresh();
      case 'integer':
      case 'float':
      case 'number':
        return Number.isInteger(Number(numberOf(node.text))) ? fresh('number') : fresh('number').note('float');
      case 'string':
      case 'template_string':
        for (const part of parts) this.visit(part);
        return fresh(textOf(node.text).length <= 1 ? 'string' : 'word');
      case 'true':
      case 'false':
        return fresh('boolean');

      case 'list':
      case 'tuple':
      case 'set':
      case 'array': {
        const made = fresh('list');
        for (const part of parts) {
          if (/splat|spread/.test(part.type)) made.item.join(this.visit(part));
          else made.item.learnFrom(this.visit(part));
        }
        return made;
      }
      case 'expression_list': {
        const made = fresh();
        for (const [at, part] of parts.entries()) made.part(`#${at}`).join(this.visit(part));
        return made;
      }
      case 'list_comprehension':
      case 'set_comprehension':
      case 'generator_expression':
      case 'dictionary_comprehension':
        for (const clause of parts.slice(1)) this.visit(clause);
        return holding(this.visit(parts[0]));
      case 'spread_element':
      case 'list_splat':
        return this.visit(parts[0]).note('sequence').item;
      case 'parenthesized_expression':
      case 'non_null_expression':
        return this.visit(parts[0]);
      case 'call':
      case 'call_expression':
      case 'new_expression':
        return this.visitCall(node);
      case 'subscript':
      case 'subscript_expression':
        return this.visitIndex(node);
      case 'attribute':
      case 'member_expression': {
        const [whole, name] = [this.visit(parts[0]), parts[parts.length - 1].text];
        if (name === 'length' || name === 'size') {
          whole.note(name === 'size' ? 'set' : 'sequence');
          return fresh('integer');
        }
        return node.type === 'attribute'
          ? whole.part(`!an argument that has the attribute ${name}`)
          : whole.note('map').part(`.${name}`);
      }
      case 'assignment':
      case 'assignment_expression':
      case 'variable_declarator':
      case 'named_expression': {
        const value = this.visit(field(node, 'right', 'value'));
        this.bind(field(node, 'left', 'name'), value);
        return value;
      }
      case 'for_statement':
      case 'for_in_clause':
      case 'for_in_statement': {
        if (!field(node, 'right')) break;
        const whole = this.visit(field(node, 'right'));
        this.bind(
          field(node, 'left'),
          operator === 'in' ? whole.note('map', FAINT).part('key') : whole.note('sequence').item,
        );
        return this.visit(field(node, 'body'));
      }
      case 'unary_operator':
      case 'unary_expression':
      case 'update_expression':
        if (/^[-~]|\+\+/.test(operator)) return this.visit(parts[0]).note('number');
        break;
      case 'comparison_operator':
      case 'binary_operator':
      case 'binary_expression':
      case 'augmented_assignment':
      case 'augmented_assignment_expression': {
        const [first, ...rest] = parts.map((part) => this.visit(part));
        if (parts[0].text.startsWith('typeof '))
          this.noteTypeTest(this.visit(childrenOf(parts[0])[0]), textOf(parts[1].text));
        const plain = node.type.startsWith('augmented') ? operator.slice(0, -1) : operator;
        return (
          rest.map((right, at) =>
            operate(plain, rest[at - 1] ?? first, right, parts[at + 1].text, this.dialect.guest),
          )[0] ?? first
        );
      }
    }
    if (FUNCTION_NODES.includes(node.type)) this.visitFunction(node);
    else for (const part of parts) this.visit(part);
    return fresh(node.type === 'dictionary' || node.type === 'object' ? 'map' : undefined);
  }
}
