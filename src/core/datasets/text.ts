/** The detector's names for the encodings that people's editors save in, with TextDecoder's names for them. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  gb18030: 'gb18030',
  big5hkscs: 'big5',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  'koi8-r': 'koi8-r',
};

/** Their letters come in whole words, where accents stand alone. */
const ALPHABETS = ['cp1251', 'cp1253', 'koi8-r'];
/** An accent or two says too little to prefer Central European or Turkish to Latin-1. */
const LEAST_CONFIDENCE = 0.045;

export interface Decoded {
  readonly text: string;
  readonly encoding: string;
}

/** The bytes around those that are not ASCII. A file of code would drown out its one comment in Japanese. */
function telling(bytes: Uint8Array): Uint8Array {
  const kept: number[] = [];
  let next = 0;
  for (let at = 0; at < bytes.length && kept.length < 20_000; at++) {
    if (bytes[at] < 0x80) continue;
    for (next = Math.max(next, at - 4); next <= at + 4 && next < bytes.length; next++) kept.push(bytes[next]);
  }
  return Uint8Array.from(kept);
}

/** Undefined for bytes that are not text. The detector is a large download, so plain UTF-8 does without it. */
export async function decode(bytes: Uint8Array): Promise<Decoded | undefined> {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\uFFFD') && !text.includes('\0')) return { text, encoding: 'utf-8' };
  const { chardet } = await import('jschardet');
  const hasForeignWord = /\P{ASCII}{3}/u.test(text);
  const found = chardet.detect(text.includes('\0') ? bytes : telling(bytes), {
    compatNames: false,
    includeEncodings: [...Object.keys(ENCODINGS), 'utf-16'].filter(
      (name) => hasForeignWord || !ALPHABETS.includes(name),
    ),
  });
  if (!found.encoding) return undefined;
  const isWeak = /^cp125[04]$/.test(found.encoding) && found.confidence < LEAST_CONFIDENCE;
  const name = isWeak ? 'cp1252' : found.encoding.toLowerCase();
  const encoding = ENCODINGS[name] ?? (bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le');
  // Unless it streams, Node 20 takes windows-1252 for Latin-1.
  return { text: new TextDecoder(encoding).decode(bytes, { stream: true }), encoding };
}

export const withLineFeeds = (text: string) => (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text);

const STRING_OR_NO_BREAK_SPACE = /"(?:\\.|[^"\\\n]){0,500}"|'(?:\\.|[^'\\\n]){0,500}'|\u00A0/g;

/** The same code gives the same text, whichever system saved it or web page it was copied from. */
export function cleanCode(text: string): string {
  const code = withLineFeeds(text).normalize('NFC');
  if (!code.includes('\u00A0')) return code;
  return code.replace(STRING_OR_NO_BREAK_SPACE, (match) => (match.length === 1 ? ' ' : match));
}
