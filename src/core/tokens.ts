/** Estimates tokens without a tokenizer, which would double the start-up time and fit one provider only. */
export function estimateTokens(text: string): number {
  return tokensInBytes(Buffer.byteLength(text))
}

export function tokensInBytes(bytes: number): number {
  return Math.ceil(bytes / 3.5)
}
