// The tests start git thousands of times, and starting a process takes longer the more memory its parent holds. So
// workers give freed memory back, load no TypeScript compiler, and are replaced once they have grown. `npm test` also
// turns off V8's optimising compilers, which cost these short-lived workers more than they save.
Object.assign(process.env, { MALLOC_ARENA_MAX: '1', MALLOC_TRIM_THRESHOLD_: '0', MALLOC_MMAP_THRESHOLD_: '65536' })

export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  // These suites need programs that npm does not install, and have scripts of their own.
  testPathIgnorePatterns: ['/__tests__/e2e/', '/__tests__/llama/'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023' } }] },
  workerIdleMemoryLimit: '100MB',
  maxWorkers: '100%',
}
