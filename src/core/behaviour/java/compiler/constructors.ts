import type { Node } from 'web-tree-sitter';
import { allocate } from '../runtime/machine.ts';
import { Throwable } from '../runtime/objects.ts';
import { CONSTRUCTOR, type Code, libraryClass, type Method } from '../types/classes.ts';
import { memberBindings, substitute } from '../types/generics.ts';
import { VOID } from '../types/primitives.ts';
import { argumentsOf } from './calls.ts';
import { Instance } from './instances.ts';
import { type Argument, invoke } from './overloads.ts';
import { type Scope, slotCode } from './scope.ts';
import { body, effect, sequence, statement } from './statements.ts';
import { childrenOf, part } from './syntax.ts';
import type { UserClass } from './user-class.ts';
import { signatureOf, UserMethod } from './user-method.ts';

const THROWABLE = libraryClass('Throwable');

/** `new`, which makes an object and runs the initialiser on it. */
interface Constructor extends Method {
  readonly initializer: Method;
}

const initializersOf = (cls: UserClass) =>
  (cls.members.methods(CONSTRUCTOR) as Constructor[]).map((one) => one.initializer);

/** What `super(...)` can call. A library's constructor makes an object of its own, whose state is copied. */
function parentInitializers(cls: UserClass): Method[] {
  if (cls.parent) return initializersOf(cls.parent);
  const parent = cls.isSubclassOf(THROWABLE) ? cls.supertypes[0].cls : libraryClass('Object');
  return parent.members.methods(CONSTRUCTOR).map((method) => ({
    ...method,
    isStatic: false,
    bind: ([self, ...operands]) => {
      const create = method.bind(operands);
      return (frame) => {
        const made = create(frame);
        if (made instanceof Throwable)
          Object.assign(self(frame) as Throwable, { message: made.message, cause: made.cause });
      };
    },
  }));
}

/** Field initialisers and initialiser blocks, in source order. They see no parameter of the constructor. */
function fieldInitializers({ owner, layout }: Scope): Code[] {
  const scope = owner.scope.child(layout);
  const fields = owner.fields.filter(({ isStatic }) => !isStatic);
  return [
    ...fields.map((field) => ({ node: field.declarator, codes: field.initialize(scope) })),
    ...owner.nodes.filter(({ type }) => type === 'block').map((node) => ({ node, codes: [statement(node, scope)] })),
  ]
    .sort((a, b) => a.node.startIndex - b.node.startIndex)
    .flatMap(({ codes }) => codes);
}

const inOrder = (codes: readonly Code[]) => sequence(codes.map(effect));

function delegate(candidates: readonly Method[], args: readonly Argument[], scope: Scope): Code {
  return invoke({ name: `a constructor for ${scope.owner.name}`, candidates, args, receiver: scope.owner.self }, scope)
    .code;
}

function constructorBody(statements: readonly Node[], scope: Scope): Code {
  const { owner } = scope;
  const explicit = statements[0]?.type === 'explicit_constructor_invocation' ? statements[0] : undefined;
  const callsThis = explicit && part(explicit, 'constructor').type === 'this';
  return inOrder([
    delegate(
      callsThis ? initializersOf(owner) : parentInitializers(owner),
      explicit ? argumentsOf(explicit, scope) : [],
      scope,
    ),
    ...(callsThis ? [] : fieldInitializers(scope)),
    body(statements.slice(explicit ? 1 : 0), scope),
  ]);
}

const parameterCodes = (count: number, { thisSlot }: UserClass) =>
  Array.from({ length: count }, (_, i) => slotCode(thisSlot + 1 + i));

const HEADER = { name: CONSTRUCTOR, returns: VOID, isPrivate: true };

function written(node: Node | undefined, cls: UserClass): UserMethod {
  const scope = cls.methodScope();
  const compile = () => constructorBody(childrenOf(node ? part(node, 'body') : null), scope);
  return new UserMethod({ ...HEADER, ...(node ? signatureOf(node, scope) : { scope, parameters: [] }), compile });
}

/** A record's canonical constructor: the compact one's body, if any, and then each component is stored. */
function canonical(cls: UserClass): UserMethod {
  const scope = cls.methodScope();
  const fields = cls.instanceFields;
  const compact = cls.nodes.find(({ type }) => type === 'compact_constructor_declaration');
  const values = parameterCodes(fields.length, cls);
  const compile = () =>
    inOrder([
      body(childrenOf(compact ? part(compact, 'body') : null), scope),
      ...fields.map((field, i) => field.store(cls.self.code, values[i])),
    ]);
  return new UserMethod({ ...HEADER, scope, parameters: fields, compile });
}

/** An anonymous class hands its arguments to its superclass. */
function passingOn(parent: Method, cls: UserClass): UserMethod {
  const scope = cls.methodScope();
  const bindings = memberBindings(cls.raw, parent.owner);
  const parameters = parent.parameters.map((type) => ({ name: '', type: substitute(type, bindings) }));
  const operands = [cls.self.code, ...parameterCodes(parameters.length, cls)];
  const compile = () => inOrder([parent.bind(operands), ...fieldInitializers(scope)]);
  return new UserMethod({ ...HEADER, scope, parameters, isVariadic: parent.isVariadic, compile });
}

function declaredInitializers(cls: UserClass): UserMethod[] {
  if (!cls.name && cls.node.type !== 'program') return parentInitializers(cls).map((parent) => passingOn(parent, cls));
  const declared = cls.nodes.filter(({ type }) => type === 'constructor_declaration').map((node) => written(node, cls));
  if (cls.isRecord) return [...declared, canonical(cls)];
  return declared.length > 0 ? declared : [written(undefined, cls)];
}

export function constructorsOf(cls: UserClass): Constructor[] {
  return declaredInitializers(cls).map((initializer) => ({
    ...initializer,
    initializer,
    isStatic: true,
    returns: cls.self.type,
    bind(operands) {
      cls.instantiate();
      initializer.reach();
      const blanks = cls.instanceFields.map(({ blank }) => blank);
      const isThrowable = cls.isSubclassOf(THROWABLE);
      return (outer) => {
        allocate(1 + blanks.length + cls.thisSlot);
        const object = isThrowable ? new Throwable(cls, null) : new Instance(cls);
        object.fields = blanks.slice();
        if (cls.thisSlot > 0) object.captured = outer.slice(0, cls.thisSlot);
        const frame = initializer.newFrame();
        frame[0] = object;
        for (let i = 0; i < operands.length; i++) frame[i + 1] = operands[i](outer);
        initializer.call(frame);
        return object;
      };
    },
  }));
}
