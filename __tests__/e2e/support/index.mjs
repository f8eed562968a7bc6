// Plain JavaScript, so that a script can use the harness without Jest: `__tests__/e2e/support/isolate node script.mjs`.
export { endedRunEvent, pullRequestEvent, runWorkflow } from './act.mjs'
export { startGitea } from './gitea.mjs'
export { execute, ROOT, waitFor } from './programs.mjs'
