// The bundle that every benchmark runs: `dist`, or the folder in REFLECTDIFF_DIST.
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'

export const dist = resolve(process.env.REFLECTDIFF_DIST ?? join(import.meta.dirname, '../dist'))

export const cli = join(dist, 'cli.js')
export const { gate, run, smartApply } = await import(pathToFileURL(join(dist, 'index.js')))
export const { rates } = await import(pathToFileURL(join(dist, 'lib/index.js')))
