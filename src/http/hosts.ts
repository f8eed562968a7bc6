import type { Environment } from '../core/types.js'

export function apiUrlOf(env: Environment): string {
  return (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '')
}

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname)
}

export function httpUrl(text: string | undefined): URL | undefined {
  return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined
}

/** Whether a URL is on the GitHub that the token is meant for. The token goes nowhere else. */
export function isOnGitHub({ hostname }: URL, env: Environment): boolean {
  const api = httpUrl(apiUrlOf(env))?.hostname
  return [api, api?.replace(/^api\./, ''), httpUrl(env.GITHUB_SERVER_URL)?.hostname].some(
    known => known !== undefined && (known === hostname || (isLoopback(known) && isLoopback(hostname))),
  )
}

/** The page of the workflow run that we are in, if any. */
export function runUrlOf({
  GITHUB_SERVER_URL: server,
  GITHUB_REPOSITORY: name,
  GITHUB_RUN_ID: run,
}: Environment): string | undefined {
  return server && name && run ? `${server}/${name}/actions/runs/${run}` : undefined
}
