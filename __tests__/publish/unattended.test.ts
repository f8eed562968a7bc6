import { expect, test } from '@jest/globals'
import { sha256 } from '../../src/core/text.js'
import { readMarker } from '../../src/publish/marker.js'
import { change, edit } from '../support/endpoint.js'
import type { FakeGitHub, InjectedFault, Pull } from '../support/github.js'
import { meanwhile, project } from './project.js'

const LONG = 20 * 60_000
const BRANCH = 'reflectdiff/nightly'
const SEED = Number(process.env.SIMULATION_SEED ?? 1)

/** Numbers from 0 to 1. Each name has its own sequence, so the order of parallel requests changes nothing. */
function seeded(seed: number) {
  const draws = new Map<string, number>()
  return (name = '') => {
    draws.set(name, (draws.get(name) ?? 0) + 1)
    return parseInt(sha256(`${seed} ${name} ${draws.get(name)}`).slice(0, 8), 16) / 2 ** 32
  }
}

/** Maintainers who act at random, and keep a record of what must hold. */
class People {
  /** Commits on our branch that nobody has thrown away. */
  commits: string[] = []
  readonly refused = new Set<string>()
  readonly notes = new Map<Pull, string>()
  readonly acts: string[] = []

  constructor(
    private readonly github: FakeGitHub,
    private readonly random: () => number,
  ) {}

  get open() {
    return this.github.pulls.find(pull => pull.state === 'open')
  }

  wordOn(ref: string) {
    return this.github.git('show', `${ref}:greeting.txt`).split('\n')[0]
  }

  act() {
    const { github, open } = this
    const stamp = `${this.acts.length}\n`
    const greet = (word: string) => github.push('main', { 'greeting.txt': `${word}\n1\n2\n3\n${stamp}` })
    const branch = github.headOf(BRANCH)
    const needed = this.wordOn('main') === 'helo'
    const theirs = this.commits.includes(branch)
    const choices: [string, number, () => unknown][] = [
      ['move the base', 3, () => github.push('main', { 'notes.txt': stamp })],
      ['edit the file', 4, () => greet(this.wordOn('main'))],
      [needed ? 'fix it' : 'break it', needed ? (open ? 3 : 0.5) : 20, () => greet(needed ? 'hello' : 'helo')],
      ['push', branch ? 0.6 : 0, () => this.commits.push(github.push(BRANCH, { 'mine.txt': stamp }))],
      ['amend', open ? 0.6 : 0, () => this.amend(branch, stamp)],
      ['write a note', open ? 1.5 : 0, () => this.note(open, `Note ${stamp}`)],
      ['close', open ? (theirs ? 8 : 1.5) : 0, () => this.close(open)],
      ['merge', open && needed ? 2 : 0, () => this.merge(open)],
      ['delete the branch', branch && !open ? (theirs ? 12 : 2) : 0, () => this.deleteBranch()],
    ]
    let pick = this.random() * choices.reduce((sum, [, weight]) => sum + weight, 0)
    const [name, , work] = choices.find(([, weight]) => (pick -= weight) < 0)
    this.acts.push(name)
    work()
  }

  private amend(head: string, stamp: string) {
    this.commits = this.commits.filter(commit => commit !== head)
    this.commits.push(this.github.push(BRANCH, { 'mine.txt': stamp }, { amend: true }))
  }

  private note(pull: Pull, text: string) {
    pull.body += `\n${text}`
    this.notes.set(pull, text.trim())
  }

  private close(pull: Pull) {
    this.github.close(pull.number)
    this.refused.add(this.wordOn(pull.sha))
    if (this.random() < 0.3) {
      pull.body = 'No, thank you.'
      this.notes.delete(pull)
    }
  }

  private merge(pull: Pull) {
    if (this.github.git('merge-base', 'main', BRANCH) !== this.github.headOf('main')) return
    this.github.merge(pull.number, { squash: this.random() < 0.5 })
  }

  private deleteBranch() {
    this.github.git('branch', '-D', BRANCH)
    this.commits = []
  }
}

test(
  "a hundred nights lose no person's commit, open no duplicate and revive nothing refused",
  async () => {
    const { github, night } = await project()
    const random = seeded(SEED)
    const people = new People(github, random)
    const tally: Record<string, number> = {}
    const count = (what: string) => (tally[what] = (tally[what] ?? 0) + 1)

    for (let date = 1; date <= 100; date++) {
      people.act()
      if (random() < 0.3) people.act()

      // The model is stubborn: it often offers a refused edit again, in new words.
      const refused = [...people.refused]
      const word =
        refused.length > 0 && random() < 0.4 ? refused[Math.floor(random() * refused.length)] : `hello ${date}`
      const needed = people.wordOn('main') === 'helo'
      const reply = change({ summary: `Night ${date}`, diff: edit('greeting.txt', 'helo', word) })
      const script = { generate: needed ? reply : '<no-change>Done.</no-change>' }

      // Chance alone seldom cuts a run off between its push and its pull request.
      const cutOff = date % 7 === 0
      const stormy = random() < 0.4 || cutOff
      const cancel = new AbortController()
      let interrupts = random() < 0.15
      github.intercept = ({ method, path }): InjectedFault | undefined => {
        if (interrupts && path.endsWith('git-receive-pack')) {
          interrupts = false
          people.act()
        }
        if (cutOff && method !== 'GET' && path.startsWith('/pulls')) return { status: 403 }
        const request = `${date} ${method} ${path.replace(/[0-9a-f]{40}/, '')}`
        if (!stormy || random(request) > (method === 'GET' || path.endsWith('upload-pack') ? 0.03 : 0.4))
          return undefined
        count('faults')
        const kind = random(request)
        if (kind < 0.35) cancel.abort()
        return {
          status: kind < 0.55 ? 403 : 502,
          headers: kind < 0.55 ? {} : { 'retry-after': '0' },
          after: random(request) < 0.5,
        }
      }

      const openBefore = people.open
      const pullsBefore = github.pulls.length
      const run = await night(random() < 0.15 ? meanwhile(() => people.act(), script) : script, {
        branch: BRANCH,
        labels: ['bot'],
        signal: cancel.signal,
      })
      await Promise.all(github.answers.splice(0))
      count(run.pullRequestOperation === 'none' ? run.status : run.pullRequestOperation)
      if (run.status === 'changed' && run.steps.length === 0) count('finished')
      if (run.reason.includes('not our')) count('held')

      const broken: string[] = []
      const kept = github.git('rev-list', '--branches')
      if (people.commits.some(commit => !kept.includes(commit))) broken.push("a person's commit was lost")
      if ([...people.notes].some(([pull, note]) => !pull.body.includes(note))) broken.push("a person's note was lost")
      if (github.pulls.length > pullsBefore + (openBefore ? 0 : 1)) broken.push('a duplicate was opened')
      if (new Set(github.pulls.map(pull => github.sync(pull).sha)).size < github.pulls.length)
        broken.push('a commit came back')
      if (people.open && people.refused.has(people.wordOn(BRANCH))) broken.push('a refused edit came back')
      if (!stormy && run.status === 'error') broken.push(run.reason)
      const ours = people.open && !people.commits.includes(github.headOf(BRANCH))
      if (!stormy && ours && run.status !== 'rejected' && readMarker(people.open)?.head !== github.headOf(BRANCH)) {
        broken.push('a push was left undescribed')
      }
      expect({ date, acts: people.acts.slice(-4), broken }).toEqual({ date, acts: people.acts.slice(-4), broken: [] })
    }

    if (process.env.SIMULATION_SEED) console.log(JSON.stringify({ seed: SEED, acts: people.acts.length, ...tally }))
    // The default seed must go on reaching every kind of night.
    const kinds = ['created', 'updated', 'closed', 'skipped', 'rejected', 'error', 'finished', 'held']
    if (!process.env.SIMULATION_SEED) expect(Object.keys(tally)).toEqual(expect.arrayContaining(kinds))
  },
  LONG,
)
