import base from './jest.config.js'

export default {
  ...base,
  roots: ['<rootDir>/__tests__/llama'],
  testPathIgnorePatterns: [],
  // A reply takes minutes on a busy processor.
  testTimeout: 30 * 60_000,
  maxWorkers: 1,
}
