import { Constant, Locale } from '../runtime/constants.ts';
import { unsupported } from '../runtime/machine.ts';
import { libraryClass } from '../types/classes.ts';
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

function newLocale(written: string, country = '', variant = ''): Locale {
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

const CHARSETS = ['UTF-8', 'ISO-8859-1', 'US-ASCII'].map((name) => new Constant(libraryClass('Charset'), name));

declare<Constant>('class java.nio.charset.Charset').add({
  'static Charset defaultCharset()': () => CHARSETS[0],
  'static Charset forName(String?)': (wanted) =>
    CHARSETS.find(({ name }) => name === wanted?.toUpperCase()) ?? unsupported(`the charset ${wanted}`),
  'String name()': ({ name }) => name,
});
const standard = declare('class java.nio.charset.StandardCharsets');
for (const charset of CHARSETS) standard.add({ [`static Charset ${charset.name.replaceAll('-', '_')}`]: charset });
