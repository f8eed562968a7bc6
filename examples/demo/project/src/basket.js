/** What a basket costs, in whole cents. */
export function basketTotal(items) {
  return items.reduce((sum, { cents, quantity }) => sum + cents * quantity, 0)
}
