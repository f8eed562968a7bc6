import base from './jest.config.js'

export default {
  ...base,
  roots: ['<rootDir>/__tests__/e2e'],
  testPathIgnorePatterns: [],
  testTimeout: 300_000,
  workerIdleMemoryLimit: undefined,
}
