import { Constant, Locale } from '../runtime/constants.ts';
import { declare } from './table.ts';

const NAMED = {
  ROOT: '',
  ENGLISH: 'en',
  US: 'en_US',
  UK: 'en_GB',
  GERMAN: 'de',
  GERMANY: 'de_DE',
  FRENCH: 'fr',
  FRANCE: 'fr_FR',
};
const RENAMED = new Map(Object.entries({ iw: 'he', ji: 'yi', in: 'id' }));

export function newLocale(written: string, country = '', variant = ''): Locale {
  const language = written.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return new Locale(
    RENAMED.get(language) ?? language,
    country.replace(/[a-z]/g, (letter) => letter.toUpperCase()),
    variant,
  );
}

const locales = declare<Locale>('class java.util.Locale extends Cloneable, Serializable').add({
  'new(String)': newLocale,
  'new(String, String)': newLocale,
  'new(String, String, String)': newLocale,
  'static Locale getDefault()': () => new Locale('en', 'US'),
  'String getLanguage()': ({ language }) => language,
  'String getCountry()': ({ country }) => country,
  'String getVariant()': ({ variant }) => variant,
});
for (const [name, tag] of Object.entries(NAMED))
  locales.add({ [`static Locale ${name}`]: new Locale(...(tag.split('_') as [string])) });

const { cls } = declare('class java.nio.charset.Charset');
const charsets = declare('class java.nio.charset.StandardCharsets');
for (const name of ['UTF_8', 'ISO_8859_1', 'US_ASCII'])
  charsets.add({ [`static Charset ${name}`]: new Constant(cls, name.replaceAll('_', '-')) });
