/** Estimates tokens without a tokenizer, which would double the start-up time and fit one provider only. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3.5)
}
