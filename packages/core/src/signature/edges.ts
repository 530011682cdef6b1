/** A text's first and last `chars` characters, where a status or a cause stands. */
export function edgesOf(text: string, chars: number): string {
  return text.length <= 2 * chars ? text : `${text.slice(0, chars)}\n${text.slice(-chars)}`;
}
