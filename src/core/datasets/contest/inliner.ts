import type { Node } from 'web-tree-sitter';
import { TooHardToParse } from '../../code/parse.ts';
import { type Call, field, operands, type Routine } from './dialect.ts';
import type { Program } from './program.ts';

const BLOCK = /^(block|compound_statement|constructor_body)$/;
const DECLARATION = /^(local_variable_declaration|declaration)$/;
const STATEMENT = /_statement$|^(local_variable_declaration|declaration|for_range_loop)$/;
/** Helpers that each call the next twice would double the code at every level. */
const INLINED_CHARACTERS = 100_000;
const DEEPEST = 400;

/** The statement being rewritten: the inlined calls that go before it, and whether it does input or output. */
interface Site {
  readonly before: string[];
  doesIo: boolean;
}

/** A helper being inlined. */
interface Frame {
  readonly routine: Routine;
  readonly result?: string;
  readonly label: string;
  leavesEarly: boolean;
}

/** Writes statements again without input, output and comments, and with each helper's body before the statement that calls it. */
export class Inliner {
  readonly #frames: Frame[] = [];
  readonly #uses = new Map<string, number>();
  #budget = INLINED_CHARACTERS;
  #depth = 0;

  constructor(
    private readonly program: Program,
    private readonly main: Node,
  ) {}

  statementsOf(block: Node): string[] {
    return operands(block).flatMap((statement) => this.#statement(statement));
  }

  #statement(node: Node): string[] {
    const { dialect } = this.program;
    if (dialect.dropped?.test(node.type)) return [];
    const wrapped = dialect.unwrap?.(node, (part) => this.program.isIo(part));
    if (wrapped) return this.statementsOf(wrapped);

    const site: Site = { before: [], doesIo: false };
    const frame = this.#frames.at(-1);
    if (node.type === 'return_statement' && frame && this.#returnsFrom(node, frame))
      return this.#return(node, frame, site);
    if (DECLARATION.test(node.type) && this.program.isIoName(field(node, 'type')?.text ?? '')) return [];
    const call = node.type === 'expression_statement' && node.firstNamedChild && this.#helperCall(node.firstNamedChild);
    if (call) {
      this.#inline(...call, site, false);
      return site.before;
    }
    const text = this.#text(node, site);
    return site.doesIo && node.type === 'expression_statement' ? site.before : [...site.before, text];
  }

  /** A lambda's `return` is its own. */
  #returnsFrom(node: Node, { routine }: Frame): boolean {
    for (let above = node.parent; above && above.id !== routine.body.id; above = above.parent) {
      if (/lambda|class_body/.test(above.type)) return false;
    }
    return true;
  }

  #return(node: Node, frame: Frame, site: Site): string[] {
    const { terminator, leave } = this.program.dialect;
    const [operand] = operands(node);
    const value = operand && this.#text(operand, site);
    const assignment = value && frame.result && !site.doesIo ? [`${frame.result} = ${value}${terminator}`] : [];
    const isEarly = leave !== undefined && operands(frame.routine.body).at(-1)?.id !== node.id;
    frame.leavesEarly ||= isEarly;
    return [...site.before, ...assignment, ...(isEarly ? [leave(frame.label)] : [])];
  }

  /** Recursion is kept as a call. */
  #helperCall(node: Node): [Call, Routine] | undefined {
    const call = this.program.dialect.call(node);
    const routine = call && this.program.helperFor(call);
    if (!routine || routine.body.id === this.main.id || this.#budget <= 0) return undefined;
    return this.#frames.some((frame) => frame.routine === routine) ? undefined : [call, routine];
  }

  /** Returns the variable that holds the result. */
  #inline(call: Call, routine: Routine, site: Site, wantsResult: boolean): string | undefined {
    const { terminator, inlined } = this.program.dialect;
    const use = (this.#uses.get(routine.name) ?? 0) + 1;
    this.#uses.set(routine.name, use);
    this.#budget -= routine.body.endIndex - routine.body.startIndex;
    const stem = `${routine.name.replace(/\W/g, '_')}${use > 1 ? use : ''}`;

    // The receiver may be made by a constructor that does half of the work.
    if (call.receiver && call.name !== 'new') this.#text(call.receiver, { before: site.before, doesIo: false });
    const bindings = call.inputs.flatMap((input, index) => {
      const { name, declaration } = routine.parameters[index];
      const argument: Site = { before: site.before, doesIo: false };
      const value = this.#text(input, argument);
      if (!name || value === name || this.program.isIoName(name)) return [];
      if (argument.doesIo) return terminator ? [declaration + terminator] : [];
      return [`${declaration} = ${value}${terminator}`];
    });
    const result = wantsResult && routine.returns !== undefined ? `${stem}_result` : undefined;
    const frame: Frame = { routine, result, label: `${stem}_end`, leavesEarly: false };
    this.#frames.push(frame);
    const body = [...bindings, ...this.statementsOf(routine.body)];
    this.#frames.pop();
    if (result && routine.returns) site.before.push(`${routine.returns} ${result}${terminator}`);
    if (body.length > 0) site.before.push(...inlined(body, frame.leavesEarly ? frame.label : undefined));
    return result;
  }

  /** The node's text from column 0. */
  #text(node: Node, site: Site): string {
    if (++this.#depth > DEEPEST) throw new TooHardToParse('The code is nested too deeply to prepare.');
    const text = this.#rewritten(node, site);
    this.#depth--;
    return text;
  }

  #rewritten(node: Node, site: Site): string {
    if (node.isExtra && /comment/.test(node.type)) return '';
    if (BLOCK.test(node.type)) return this.program.dialect.block(this.statementsOf(node));
    if (this.program.namesIo(node)) site.doesIo = true;
    if (node.childCount === 0 || /string|char|^preproc/.test(node.type)) return node.text;
    const call = this.#helperCall(node);
    if (call?.[1].returns !== undefined) return this.#inline(...call, site, true) as string;
    // Making a pair or a node is not a helper's work, but a constructor that reads the input is.
    if (call?.[0].name === 'new' && this.program.isIo(call[1].body)) this.#inline(...call, site, false);

    // `int n = in.nextInt();` still declares n.
    const own: Site = /^(variable|init)_declarator$/.test(node.type) ? { before: site.before, doesIo: false } : site;
    const source = node.text;
    let text = '';
    let end = node.startIndex;
    for (const child of node.children) {
      const gap = source.slice(end - node.startIndex, child.startIndex - node.startIndex).replace(/\s*\n\s*/, '\n');
      const isBody = this.#isSubstatement(child, node);
      const part = isBody ? this.#asOne(child) : this.#text(child, own);
      if (part.startsWith('\n')) text += part;
      else text += (isBody && !/switch|case/.test(node.type) ? ' ' : gap) + part;
      end = child.endIndex;
    }
    return own !== site && own.doesIo ? text.slice(0, text.search(/\s*[=({]|$/)) : text;
  }

  /** The start of a `for` is part of its head. */
  #isSubstatement(child: Node, parent: Node): boolean {
    if (!STATEMENT.test(child.type) || BLOCK.test(child.type)) return false;
    return !/^for_|condition_clause|init_statement/.test(parent.type) || field(parent, 'body')?.id === child.id;
  }

  #asOne(statement: Node): string {
    const statements = this.#statement(statement);
    return statements.length === 1 ? statements[0] : this.program.dialect.block(statements);
  }
}
