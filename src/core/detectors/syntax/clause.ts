import { hashText, mix } from '../../code/hash.ts';
import { Kind } from '../../code/tokens.ts';
import { Channel, type FeatureSink } from './channels.ts';
import { ASSIGN } from './symbols.ts';

/** The variables of a clause that are told apart. */
const VARIABLE_SLOTS = 8;
const ONE = hashText('1');
const COMPOUNDS = new Map([...'+-*/%^|&'].map((operator) => [hashText(operator), hashText(`${operator}=`)]));
const STEPS = new Map([...'+-'].map((operator) => [hashText(operator + operator), hashText(`${operator}=`)]));

/** Gathers one clause: a statement, or a part of a `for` header, so that it equals the `while` loop made from it. */
export class Clause {
  weight = 1;
  /** Each token as phrases see it: a variable is `Kind.name`. */
  private readonly words: number[] = [];
  /** Each token as the shape sees it: a variable is its name, and a library's name or a literal is its kind. */
  private readonly forms: number[] = [];
  private shapeBefore = 1;

  constructor(private readonly sink: FeatureSink) {}

  push(word: number, form = word): void {
    this.words.push(word);
    this.forms.push(form);
  }

  end(): void {
    if (this.words.length === 0) return;
    this.simplifyUpdate();
    const { words, forms, sink, weight } = this;
    const variables: number[] = [];
    let shape = 1;
    for (let at = 0; at < words.length; at++) {
      const next = at + 1 < words.length ? words[at + 1] : 0;
      const phrase = mix(mix(mix(1, at > 0 ? words[at - 1] : 0), words[at]), next);
      if (at > 0 || words.length === 1) sink.add(Channel.phrase, phrase, weight);
      if (words[at] !== Kind.name) {
        shape = mix(shape, forms[at]);
        continue;
      }
      // Variables are numbered as they appear, so `a = a + b` equals `x = x + y` and not `x = y + z` (Baker, 1993).
      let slot = variables.indexOf(forms[at]);
      if (slot < 0) slot = variables.length < VARIABLE_SLOTS ? variables.push(forms[at]) - 1 : VARIABLE_SLOTS;
      shape = mix(shape, -1 - slot);
    }
    if (words.length > 1) {
      sink.add(Channel.statement, shape, weight);
      sink.add(Channel.order, mix(mix(1, this.shapeBefore), shape), weight);
      this.shapeBefore = shape;
    }
    words.length = forms.length = 0;
  }

  /** `x++`, `++x` and `x = x + 1` all become `x += 1`. */
  private simplifyUpdate(): void {
    const { words, forms } = this;
    const replace = (at: number, count: number, word: number) => {
      words.splice(at, count, word);
      forms.splice(at, count, word);
    };
    const step = STEPS.get(words[0]) ?? STEPS.get(words[words.length - 1]);
    const assign = words.indexOf(ASSIGN);
    if (assign > 0) {
      const compound = COMPOUNDS.get(words[2 * assign + 1]);
      let same = 0;
      while (compound && same < assign && forms[same] === forms[assign + 1 + same]) same++;
      if (compound && same === assign) replace(assign, assign + 2, compound);
    } else if (step) {
      const at = STEPS.has(words[0]) ? 0 : words.length - 1;
      for (const column of [words, forms]) column.splice(at, 1);
      this.push(step);
      this.push(ONE, Kind.number);
    }
  }
}
