import { type JClass, libraryClass } from '../types/classes.ts';
import { JObject, type Ref } from './objects.ts';

/** One of a library class's fixed objects, such as a Charset or a RoundingMode. */
export class Constant extends JObject {
  constructor(
    readonly cls: JClass,
    readonly name: string,
  ) {
    super();
  }

  override show(): string {
    return this.name;
  }
}

export class Locale extends JObject {
  readonly cls = libraryClass('Locale');

  constructor(
    readonly language: string,
    readonly country = '',
    readonly variant = '',
  ) {
    super();
  }

  override equals(other: Ref): boolean {
    return (
      other instanceof Locale &&
      (['language', 'country', 'variant'] as const).every((part) => other[part] === this[part])
    );
  }

  override show(): string {
    const { language, country, variant } = this;
    if (variant && (language || country)) return `${language}_${country}_${variant}`;
    return country ? `${language}_${country}` : language;
  }
}
