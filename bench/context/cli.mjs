import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const cli = join(process.env.REFLECTDIFF_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url)), 'cli.js')
