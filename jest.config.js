export default {
  testEnvironment: 'node',
  roots: ['<rootDir>/__tests__', '<rootDir>/src'],
  testMatch: ['**/*.test.ts'],
  // These suites need programs that npm does not install, and have scripts of their own.
  testPathIgnorePatterns: ['/__tests__/e2e/', '/__tests__/llama/'],
  testTimeout: 120_000,
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        tsconfig: { module: 'ESNext', moduleResolution: 'Bundler', rootDir: '.', esModuleInterop: true },
      },
    ],
  },
}
