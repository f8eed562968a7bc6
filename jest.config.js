export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  // These suites need programs that npm does not install, and have scripts of their own.
  testPathIgnorePatterns: ['/__tests__/e2e/', '/__tests__/llama/'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  // The tests start git thousands of times, and starting a process takes longer the more memory its parent holds.
  // So workers load no TypeScript compiler, and one that has grown is replaced before its next file.
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  workerIdleMemoryLimit: '100MB',
  maxWorkers: '100%',
}
