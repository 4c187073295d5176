import type { Node } from 'web-tree-sitter';
import { Instance } from './compiler/instances.ts';
import { cannotRun } from './compiler/syntax.ts';
import type { Unit } from './compiler/unit.ts';
import { isClassDeclaration, type UserClass } from './compiler/user-class.ts';
import type { UserField } from './compiler/user-field.ts';
import type { UserMethod } from './compiler/user-method.ts';
import type { Code } from './types/classes.ts';
import { VOID } from './types/primitives.ts';

const isUsed = ({ isRead, isWritten }: UserField) => isRead || isWritten;
/** A final field of such a type can still change. */
const HOLDS_STATE = /^(?!Pattern|Big(Integer|Decimal)|Comparator|String\b|Locale)[A-Z][^[]*$/;

/** The class, after those whose objects an object of it lies within. */
function nestOf(cls: UserClass): UserClass[] {
  return [...(cls.thisSlot > 0 && cls.scope.parent ? nestOf(cls.scope.parent.owner) : []), cls];
}

const ownFields = (cls: UserClass) => nestOf(cls).flatMap(({ instanceFields }) => instanceFields);

/**
 * The object that the entry is called on. No constructor runs: it has just the fields that the compiled code uses,
 * each from its initialiser. This also finishes the unit.
 */
export function receiverOf(cls: UserClass): Code {
  const { unit } = cls.scope;
  const fields = ownFields(cls);
  const initializers = new Map<UserField, Code[]>();
  for (unit.finish(); ; unit.finish()) {
    const next = fields.find((field) => isUsed(field) && !initializers.has(field));
    if (!next) break;
    initializers.set(next, next.initialize(next.owner.methodScope()));
  }
  const levels = nestOf(cls).map((level) => ({
    level,
    blanks: level.instanceFields.map(({ blank }) => blank),
    codes: level.instanceFields.flatMap((field) => initializers.get(field) ?? []),
  }));
  return () => {
    const selves: Instance[] = [];
    for (const { level, blanks, codes } of levels) {
      const self = new Instance(level);
      self.fields = blanks.slice();
      self.captured = selves.slice();
      selves.push(self);
      for (const code of codes) code(selves.slice());
    }
    return selves.at(-1);
  };
}

/** Whether code that the entry does not reach, such as a setter or a constructor, may give the field another value. */
function isSetElsewhere(field: UserField, unit: Unit): boolean {
  const { owner, declaration, name } = field;
  const type = declaration.childForFieldName('type')?.text ?? '';
  const isConstant =
    field.isFinal && field.initializer && (!HOLDS_STATE.test(type) || (field.isStatic && name === name.toUpperCase()));
  if (isConstant || field.isEnumConstant) return false;
  const changes = new RegExp(
    `\\b${name.replaceAll('$', '\\$')}\\b\\s*(\\[[^;]*\\])?\\s*([-+*/%&|^<>]*(?<![<>])=(?!=)|<<=|>>=|\\+\\+|--|\\.\\s*(add|put|set|remove|push|offer|clear|append|insert))|(\\+\\+|--)\\s*${name}\\b`,
  );
  const isSkipped = (node: Node) =>
    /^(method|constructor)_declaration$|^block$/.test(node.type)
      ? !unit.compiledMethods.has(node.id)
      : isClassDeclaration(node);
  const isNeverSet = !field.initializer && !field.isWritten;
  const isComponent = owner.isRecord && !field.isStatic;
  return isNeverSet || isComponent || owner.nodes.some((node) => isSkipped(node) && changes.test(node.text));
}

/** A method of an object or a class with state is no function of its arguments, so comparing it would mislead. */
export function refuseState(entry: UserMethod, unit: Unit): void {
  if (!entry.isStatic && entry.owner.isEnum) cannotRun("a method that is called on an enum's constant");
  const statics = unit.classes.flatMap(({ fields }) => fields.filter(({ isStatic }) => isStatic));
  const own = entry.isStatic ? [] : ownFields(entry.owner);
  for (const field of [...own, ...statics].filter(isUsed)) {
    const isResult = entry.returns === VOID && entry.name !== 'main' && !field.isFinal && field.isWritten;
    if (isResult || isSetElsewhere(field, unit))
      cannotRun(`a method that depends on the state in the field ${field.name}`);
  }
}
