// The one entry of the bundle. Everything is behind `import()`, so that each program loads only what it uses.
export * from './index.js'

export async function cli(version: string): Promise<void> {
  const { main } = await import('./cli/main.js')
  await main(process.argv.slice(2), version)
}

export async function action(): Promise<void> {
  const { main } = await import('./action/main.js')
  await main()
}

/** For the benchmarks. It is no part of the library. */
export function rates(): Promise<typeof import('./calibrate/rates.js')> {
  return import('./calibrate/rates.js')
}
