import assert from 'node:assert/strict'
import test from 'node:test'
import { basketTotal } from '../src/basket.js'

test('each item counts by its quantity', () => {
  const coffee = { cents: 250, quantity: 2 }
  const bun = { cents: 100, quantity: 1 }
  assert.equal(basketTotal([coffee, bun]), 600)
})
