import { expect, test } from '@jest/globals'
import { describeRates, recommend } from '../../src/calibrate/rates.js'

const times = (count: number, faulty: boolean, score: number | null) => Array(count).fill({ faulty, score })

test("each threshold has its counts, Wilson's intervals and bars", () => {
  const outcomes = [...times(8, true, 3), ...times(12, true, 8), ...times(20, false, 8), ...times(5, true, null)]
  const rows = describeRates(outcomes).split('\n')
  expect(rows[7].trim().split(/ +/)).toEqual(['7', '████······', '8/20', '22-61%', '··········', '0/20', '0-16%'])
  expect(rows[9]).toMatch(/20\/20 +84-100% .* 20\/20 +84-100%/)
})

test('of the thresholds that do best, the nearest to the current one is recommended', () => {
  const outcomes = [...times(10, true, 2), ...times(10, false, 5)]
  expect([7, 4, 1].map(current => recommend(outcomes, current).threshold)).toEqual([5, 4, 3])
})

test('a few more faults caught are not worth as many more blocks', () => {
  const outcomes = [...times(4, true, 2), ...times(6, true, 6), ...times(4, false, 6), ...times(6, false, 9)]
  expect(recommend(outcomes, 7)).toEqual({ threshold: 6, why: expect.stringContaining('catches 4 of 10') })
})

test('nothing is recommended from too few cases, or from scores that do not tell them apart', () => {
  expect(recommend([...times(9, true, 1), ...times(30, false, 9)], 7)).toEqual({
    threshold: null,
    why: expect.stringContaining('too few'),
  })
  expect(recommend([...times(30, true, 8), ...times(30, false, 8)], 7).threshold).toBeNull()
})
