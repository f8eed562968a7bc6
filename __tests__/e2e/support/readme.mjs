import { readFileSync } from 'node:fs'

export function readmeWorkflow() {
  return /^```yaml\n([^]*?)^```/m.exec(readFileSync(new URL('../../../README.md', import.meta.url), 'utf8'))[1]
}
