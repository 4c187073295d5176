import { Tokenizer } from '@huggingface/tokenizers';
import type { EmbeddingModel } from './model-files.ts';

export interface CutText {
  /** Token ids, each piece with the model's own opening and closing tokens. */
  readonly pieces: readonly (readonly number[])[];
  /** False where most of the text is outside the model's vocabulary, so that all such texts look alike to it. */
  readonly readable: boolean;
}

/** Cuts texts into the fewest pieces that the model can take, of even length. No token is left out. */
export function textCutter({ tokenizer: definition, tokenizerConfig, maxTokens }: EmbeddingModel) {
  const tokenizer = new Tokenizer(definition, tokenizerConfig);
  const tokensOf = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const probe = tokensOf('a');
  const framed: number[] = tokenizer.encode('a').ids;
  const opening = framed.slice(0, framed.indexOf(probe[0]));
  const closing = framed.slice(opening.length + probe.length);
  const room = maxTokens - opening.length - closing.length;
  const unknown = tokenizer.model?.unk_token_id;

  return (text: string): CutText => {
    const tokens = tokensOf(text);
    const count = Math.max(1, Math.ceil(tokens.length / room));
    const boundary = (piece: number) => Math.round((piece * tokens.length) / count);
    return {
      pieces: Array.from({ length: count }, (_, at) =>
        opening.concat(tokens.slice(boundary(at), boundary(at + 1)), closing),
      ),
      readable: 2 * tokens.filter((token) => token === unknown).length < tokens.length,
    };
  };
}
