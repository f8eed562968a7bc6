import { Guard } from './guard.js'

export { isSecretName, secretsIn } from './secrets.js'

export function createRedactor(secrets: readonly string[]): (text: string) => string {
  return new Guard(secrets).mask
}
