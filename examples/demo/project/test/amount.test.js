import assert from 'node:assert/strict'
import test from 'node:test'
import { formatAmount, parsePrice } from '../src/amount.js'

test('cents are written as dollars', () => {
  assert.equal(formatAmount(1205), '$12.05')
})

test('a typed price is read as cents', () => {
  assert.equal(parsePrice(' $12.5 '), 1250)
})
