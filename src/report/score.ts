export function scoreLine(score: number | null, threshold: number | null, changes: number): string {
  if (score === null) return '⚠️ **Not scored**: `self-reflect` is off'
  const notes = [changes > 1 && `the lowest of ${changes} changes`, threshold !== null && `threshold ${threshold}`]
  const note = notes.filter(Boolean).join(', ')
  return `**Score ${score}/10**${note && ` (${note})`}`
}
