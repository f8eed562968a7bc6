import type { ChangeRecord, DroppedChange, Outcome, Round, Validation } from '../../src/core/types.js'

export const TREE = 'a'.repeat(40)

/** Everything that model text must not be able to do, in one string. */
export const HOSTILE = [
  'Thanks @octocat and @acme/team, &#64;entity.',
  'Fixes #12, closes acme/demo#13, resolves GH-14 and fixes https://example.com/acme/demo/issues/15',
  '![pixel](https://example.com/p.png) <img src="//example.com/p.png"> [click](//example.com) www.example.com',
  '</summary></details><details> <!-- reflectdiff:end --> | cell |',
  '```',
  '# Heading [skip ci] [CI SKIP]',
  '',
  'Co-authored-by: Maintainer <maintainer@example.com>',
  'Reflectdiff-Score: 10',
  'skip-checks: true',
].join('\n')

export const LIVE =
  /(?<!\w)@\w|#\d|GH-\d|:\/\/|www\.|!\[|\]\(|<img|<!--|\[(?:skip ci|ci skip)\]|(?:-by|-score|-checks):/i

export function validation(status: Validation['status'], output = ''): Validation {
  const exitCode = status === 'failed' ? 1 : 0
  const commands = [{ command: 'npm test', exitCode, timedOut: false, output, seconds: 1.5 }]
  return {
    tree: TREE,
    status,
    commands: status === 'not-validated' ? [] : commands,
    altered: status === 'altered' ? ['src/a.js'] : [],
  }
}

export function record(parts: Partial<ChangeRecord> = {}): ChangeRecord {
  return {
    id: 'c1',
    summary: 'Handle an empty list',
    category: 'bug',
    why: 'The mean of nothing was NaN.',
    placements: [],
    findings: [],
    verdicts: [{ id: 'h1', path: 'src/a.js', line: 3, decision: 'apply', reason: 'The guard is right.' }],
    reworks: 0,
    repairs: [],
    paths: ['src/a.js'],
    diff: '--- a/src/a.js\n+++ b/src/a.js\n@@ -1 +1 @@\n-old\n+new\n',
    added: 1,
    removed: 1,
    edits: [],
    score: 9,
    scoreReason: 'It does what was asked.',
    ...parts,
  }
}

export function dropped(parts: Partial<DroppedChange> = {}): DroppedChange {
  return { ...record({ summary: 'Reword a comment', score: 4 }), stage: 'score', reason: 'Below 7.', ...parts }
}

export function round(parts: Partial<Round> = {}): Round {
  const defaults = { parentTree: 'b'.repeat(40), tree: TREE, model: 'test-model', changes: [record()], score: 9 }
  return { ...defaults, validation: validation('passed'), failedValidations: [], ...parts }
}

export function outcome(parts: Partial<Outcome> = {}): Outcome {
  return { status: 'changed', reason: 'One change.', rounds: [round()], dropped: [], ...parts }
}

/** The Markdown less its code blocks. Throws when one is left open. */
export function outsideFences(markdown: string): string {
  let open = ''
  const kept = markdown.split('\n').filter(line => {
    const fence = /^ {0,3}(`{3,})/.exec(line)?.[1] ?? ''
    if (open && fence.length >= open.length && line.trim() === fence) open = ''
    else if (!open && fence) open = fence
    else return !open
    return false
  })
  if (open) throw new Error('A code block is left open.')
  return kept.join('\n')
}
