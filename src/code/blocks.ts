/** The lines above that open the blocks which a line is in, by indentation. */
export function enclosing(lines: readonly string[], from: number): number[] {
  const found: number[] = []
  let depth = Infinity
  for (let at = from; at >= 0 && depth > 0; at--) {
    const indent = lines[at]?.search(/\S/) ?? -1
    if (indent < 0 || indent >= depth) continue
    depth = indent
    found.push(at)
  }
  return found
}
