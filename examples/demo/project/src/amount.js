/** Writes whole cents as dollars. A refund is negative. */
export function formatAmount(cents) {
  const dollars = Math.floor(cents / 100)
  const rest = String(cents % 100).padStart(2, '0')
  return `$${dollars}.${rest}`
}

/**
 * Reads a price as whole cents.
 *
 * A customer types it, so it may have spaces, a dollar sign or a single decimal: "12.5", " $12.50".
 */
export function parsePrice(text) {
  const digits = text.trim().replace(/^\$/, '')
  if (!/^\d+(\.\d{1,2})?$/.test(digits)) throw new RangeError(`Not a price: ${text}`)
  const [dollars, fraction = ''] = digits.split('.')
  return Number(dollars) * 100 + Number(fraction.padEnd(2, '0'))
}
