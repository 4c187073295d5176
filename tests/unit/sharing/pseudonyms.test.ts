import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anonymousCode } from '../../../src/core/report/anonymise.ts';
import { Pseudonyms } from '../../../src/core/report/pseudonyms.ts';

test.each([
  ['parseLedger', 'parse_ledger PARSELEDGER myParseLedger2', 'name_1 name_2 name_3'],
  ['bob', 'Bob\'s getBobScore "\\nbob" bobbin', 'name_1\'s name_2 "\\name_3" bobbin'],
  ['li', 'Li has a list', 'name_1 has a list'],
  ['Zoë', 'by ZOE\u0308', 'by name_1'],
  ['张三', 'x = "张三写的"', 'x = "name_1"'],
  ['20417755 7 1000 a', 's20417755 + 7 * 1000 + a', 'name_1 + 7 * 1000 + a'],
])('%s goes from %s', (names, text, expected) => {
  expect(new Pseudonyms([names]).replaceIn(text)).toBe(expected);
});

test('a name of five letters is left nowhere, whatever stands around it', () => {
  const around = fc.string({ unit: fc.constantFrom(...'qQxé_1 .\\') });
  fc.assert(
    fc.property(fc.stringMatching(/^[b-dB-D]{5,9}$/), around, around, (name, before, after) => {
      const replaced = new Pseudonyms([name]).replaceIn(before + name.toUpperCase() + after);
      expect(replaced.toLowerCase()).not.toContain(name.toLowerCase());
    }),
    { seed: 1 },
  );
});

test('code keeps its keywords, and loses its comments and docstrings', async () => {
  const code = 'def tally(xs):\n    """By Ann."""\n    return tally(xs)  # Ann';
  expect(await anonymousCode(code, 'python', new Pseudonyms(['tally', 'return/']))).toBe(
    'def name_1(xs):\n    return name_1(xs)',
  );
});
