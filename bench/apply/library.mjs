import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const dist = process.env.REFLECTDIFF_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url))

export const { smartApply } = await import(pathToFileURL(join(dist, 'index.js')))
