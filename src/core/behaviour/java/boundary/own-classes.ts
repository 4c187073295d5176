import { hasModifier, nameOf } from '../compiler/syntax.ts';
import { isClassDeclaration, UserClass } from '../compiler/user-class.ts';
import type { UserField } from '../compiler/user-field.ts';
import type { JClass, Type } from '../types/classes.ts';

const isAbstract = (cls: UserClass) => cls.kind === 'interface' || hasModifier(cls.node, 'abstract');

/** The classes beside or within an interface or an abstract class whose objects stand for it. */
export function variantsOf(cls: JClass): UserClass[] {
  if (!(cls instanceof UserClass && isAbstract(cls))) return [];
  return [cls, cls.scope.parent?.owner ?? cls]
    .flatMap((owner) => owner.nodes.filter(isClassDeclaration).flatMap((node) => owner.memberClass(nameOf(node)) ?? []))
    .filter((other) => !isAbstract(other) && other.isSubclassOf(cls));
}

/**
 * The fields that a caller sets after a constructor with these parameters: a node's links, or all that a plain holder
 * of data lays open. Any other may have to agree with the rest.
 */
export function openFields(cls: UserClass, parameters: readonly Type[]): UserField[] {
  if (cls.isRecord || parameters.some((type) => type.cls === cls)) return [];
  const fields = cls.fields.filter(
    ({ isStatic, isFinal, name }) => !isStatic && !isFinal && !/^(parent|prev)/.test(name),
  );
  const methods = cls.methodNodes.map((node) => nameOf(node).toLowerCase());
  const isOpen = ({ name, declaration }: UserField) =>
    !hasModifier(declaration, 'private') || methods.includes(`set${name.toLowerCase()}`);
  if (parameters.length === 0) return fields.every(isOpen) ? fields : [];
  return fields.filter(
    ({ declaration }) => declaration.childForFieldName('type')?.text.replace(/<.*/s, '') === cls.name,
  );
}
