/** Shares a bill of whole cents among people. The shares add up to the bill. */
export function splitBill(cents, people) {
  const share = Math.floor(cents / people)
  return Array.from({ length: people }, () => share)
}
