import { arrayFrom } from '../runtime/arrays.ts';
import { nonNull, raise } from '../runtime/objects.ts';
import type { JString } from '../runtime/strings.ts';
import { arrayOf, type Code, type Method, STRING } from '../types/classes.ts';
import { slotCode } from './scope.ts';
import type { UserClass } from './user-class.ts';
import { UserMethod } from './user-method.ts';

/** An enum's `values` and `valueOf`. */
export function enumMethods(cls: UserClass, name: string): Method[] {
  if (!cls.isEnum || (name !== 'values' && name !== 'valueOf')) return [];
  const header = { name, scope: cls.methodScope(), isStatic: true };
  const constants = cls.fields.filter(({ isEnumConstant }) => isEnumConstant);
  const loads = () => constants.map((field) => field.load(() => null));
  const values = (): Code => {
    const codes = loads();
    return (frame) =>
      arrayFrom(
        cls.array,
        codes.map((code) => code(frame)),
      );
  };
  const named = (): Code => {
    const codes = loads();
    const argument = slotCode(1) as Code<JString | null>;
    return (frame) => {
      const { text } = nonNull(argument(frame));
      return codes[constants.findIndex((field) => field.name === text)]?.(frame) ?? raise('IllegalArgumentException');
    };
  };
  return [
    name === 'values'
      ? new UserMethod({ ...header, parameters: [], returns: arrayOf(cls.raw), compile: values })
      : new UserMethod({ ...header, parameters: [{ name: 'name', type: STRING }], returns: cls.raw, compile: named }),
  ];
}

export function recordAccessors(cls: UserClass, name: string, declared: readonly Method[]): Method[] {
  const field = cls.isRecord && cls.instanceFields.find((component) => component.name === name);
  if (!field || declared.some(({ parameters }) => parameters.length === 0)) return [];
  const compile = () => field.load(cls.self.code);
  return [new UserMethod({ name, scope: cls.methodScope(), parameters: [], returns: field.type, compile })];
}
