import type { Node } from 'web-tree-sitter';
import { aliasesIn } from './aliases.ts';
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
  private readonly aliases: ReadonlyMap<string, string>;
  private readonly functions = new Map<string, Node>();

  constructor(
    root: Node,
    callables: readonly Callable[],
    private readonly dialect: Dialect,
  ) {
    this.aliases = aliasesIn(root);
    for (const node of root.descendantsOfType(FUNCTION_NODES))
      this.functions.set((field(node, 'name') ?? (node.parent && field(node.parent, 'name')))?.text ?? '', node);
    for (const { name, node } of callables) this.functions.set(name, node);
    this.visit(root);
  }

  parametersOf(callable: Node): Use[] {
    const uses = this.byFunction.get(callable.id) ?? this.dialect.parameters(callable).map(() => fresh());
    this.byFunction.set(callable.id, uses);
    return uses;
  }

  private visitFunction(node: Node): void {
    const outer = this.scope;
    this.scope = new Map(outer);
    for (const [at, { target, hint, fallback }] of this.dialect.parameters(node).entries()) {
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
    if (target.type.includes('identifier')) this.scope.set(target.text, use);
    else if (target.type === 'object_pattern')
      for (const part of childrenOf(target)) {
        const key = field(part, 'key', 'left') ?? part;
        if (part.type !== 'rest_pattern') this.bind(field(part, 'value') ?? part, use.note('map').part(`.${key.text}`));
      }
    else if (target.type.endsWith('assignment_pattern')) {
      use.note('optional').learnFrom(this.visit(field(target, 'right')));
      this.bind(field(target, 'left'), use);
    } else if (childrenOf(target).some(({ type }) => /rest|splat/.test(type)))
      for (const part of childrenOf(target))
        if (/rest|splat/.test(part.type)) this.bind(childrenOf(part)[0], use);
        else this.bind(part, use.note('sequence').item);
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
    const isOwn = !owner || (/^(self$|this$|cls$|[A-Z]\w*$)/.test(owner.text) && !NAMESPACES.test(owner.text));
    const own = isOwn ? this.functions.get(name) : undefined;
    const isMethod = owner !== undefined && !own && !NAMESPACES.test(owner.text);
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
    // Nobody rounds a sum or a product of whole numbers.
    if (/^(floor|ceil|round|trunc)$/.test(name) && /^[a-z][\w\s*+-]*$/i.test(plain[0]?.text ?? ''))
      for (const term of plain[0].descendantsOfType('identifier')) this.visit(term).note('float', FAINT);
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
    if (type === 'list') use.note('nested');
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
    if (!whole.clues.has('map')) index.note('integer');
    return whole.note('sequence').item;
  }

  private visit(node: Node | undefined): Use {
    if (!node) return fresh();

    const parts = childrenOf(node);
    const operator = field(node, 'operator', 'operators')?.text ?? '';
    const isNegation = node.type === 'not_operator' || operator === '!';
    const tested = isNegation ? parts[0] : node.type === 'conditional_expression' ? parts[1] : field(node, 'condition');
    if (tested && unwrapped(tested).type === 'identifier') this.visit(tested).note('boolean', FAINT);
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
      case 'dictionary_splat':
        return this.visit(parts[0]).note(/^(object|dictionary)$/.test(node.parent?.type ?? '') ? 'map' : 'sequence')
          .item;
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
        if (parts[1].type === 'optional_chain') whole.note('optional');
        if (name === 'length' || name === 'size') {
          whole.note(name === 'size' ? 'set' : 'sequence');
          return fresh('integer');
        }
        if (node.type === 'attribute' && /^(year|month|day|hour|minute)$/.test(name)) {
          whole.note('date');
          return fresh('integer');
        }
        if (node.type === 'attribute' && name === 'days' && unwrapped(parts[0]).type === 'binary_operator')
          for (const term of childrenOf(unwrapped(parts[0]))) this.visit(term).note('date');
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
        const [left, right] = [field(node, 'left'), field(node, 'right')];
        const whole = this.visit(right);
        // Python walks a dictionary's keys as it does a list's items, and then looks each up.
        if (
          !operator &&
          (node.type === 'for_statement' ? node : node.parent)?.text.includes(`${right?.text}[${left?.text}]`)
        )
          whole.note('map');
        const isKeyed = operator === 'in' || (!operator && whole.has('map'));
        this.bind(left, isKeyed ? whole.note('map', FAINT).part('key') : whole.note('sequence').item);
        return this.visit(field(node, 'body'));
      }
      case 'unary_operator':
      case 'unary_expression':
      case 'update_expression':
        if (/^[-~]|\+\+/.test(operator)) return this.visit(parts[0]).note('number');
        break;
      case 'boolean_operator':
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
