import { expect, test } from '@jest/globals'
import { readMarker } from '../../src/publish/marker.js'
import { fix, meanwhile, project } from './project.js'

const LONG = 20 * 60_000

/** Resolves for all once `count` have called it. */
function barrier(count: number) {
  let open: () => void
  const all = new Promise<void>(resolve => (open = resolve))
  return () => {
    if (--count === 0) open()
    return all
  }
}

test(
  'twenty runs at once lose nothing, and two of the same goal leave one pull request',
  async () => {
    const { github, night } = await project()
    const together = barrier(20)
    const goals = Array.from({ length: 20 }, (_, index) => index % 16)
    const runs = await Promise.all(
      goals.map((goal, index) =>
        night(meanwhile(together, fix({ to: `hello ${goal}`, summary: `Run ${index}` })), {
          goal: `Goal ${goal}`,
          maxOpenPrs: 20,
        }),
      ),
    )

    expect(runs.filter(run => run.status === 'error').map(run => run.reason)).toEqual([])
    expect(github.pulls).toHaveLength(16)
    expect(runs.filter(run => run.pullRequestOperation === 'created')).toHaveLength(16)
    for (const [index, { branch, pullRequestNumber }] of runs.entries()) {
      const pull = github.pulls[pullRequestNumber - 1]
      expect(github.git('show', `${pull.head}:greeting.txt`).split('\n')[0]).toBe(`hello ${goals[index]}`)
      expect(readMarker(pull).head).toBe(github.headOf(branch))
    }
  },
  LONG,
)
