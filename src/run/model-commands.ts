import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ModelCommands, Policy, TreePair } from '../core/ports.js'
import { oneLine, remembered, shorten } from '../core/text.js'
import type { CommandResult } from '../core/types.js'
import { textOf } from '../policy/files.js'
import { readContent } from '../repo/disk.js'
import { joinNul, splitNul, SUBMODULE } from '../repo/git.js'
import { filteredFiles, stageDifferences, writeHistory, type IsWithheld } from '../repo/model-view.js'
import { changedEntries } from '../repo/objects.js'
import type { Repository } from '../repo/repository.js'
import { makeScratch } from '../shell/layers.js'
import { HANDED } from '../shell/model-run.js'
import type { Session } from './session.js'
import type { OpenShell } from './shell.js'

/** Gives nothing where the models may run no command. Nothing is prepared until one does. */
export function openModelCommands(
  { notify, privateFiles }: Session,
  repository: Repository,
  shell: OpenShell,
  policy: Policy,
): ModelCommands | undefined {
  const { scratch } = shell
  if (!scratch) return undefined
  const started = Date.now()
  let withheld: Promise<IsWithheld> | undefined
  const histories = new Map<string, Promise<void>>()

  async function tryOut<T>(
    command: string,
    { before, after }: TreePair,
    read?: (folder: string) => T,
  ): Promise<{ result: CommandResult; written?: T }> {
    notify({ type: 'step', step: 'run', message: `Running the model's command: ${shorten(oneLine(command), 300)}` })
    const isWithheld = await (withheld ??= filteredFiles(repository).then(paths => {
      const filtered = new Set(paths)
      return path => filtered.has(path) || policy.isWithheld(path)
    }))
    const gitDir = join(scratch!, `history-${before}`)
    await remembered(histories, before, () => writeHistory(repository, before, isWithheld, gitDir))

    const own = makeScratch([scratch!])
    try {
      const folder = join(own.scratch, 'handed')
      mkdirSync(folder)
      const hand = (name: string, paths: string[]): void => writeFileSync(join(folder, name), joinNul(paths))
      hand(HANDED.remove, await stageDifferences(repository, after, isWithheld, join(folder, HANDED.files), started))
      const entries = await changedEntries(repository.git, before, after)
      hand(
        HANDED.added,
        entries.flatMap(({ old, new: now }) =>
          !old && now?.mode !== SUBMODULE && !isWithheld(now!.path) ? now!.path : [],
        ),
      )
      const result = await shell.modelRun(command, { gitDir, folder }, !!read)
      return { result, written: result.exitCode === 0 ? read?.(folder) : undefined }
    } finally {
      own.remove()
    }
  }

  return {
    run: async (command, treePair) => (await tryOut(command, treePair)).result,
    async script(command, treePair) {
      const { result, written = new Map() } = await tryOut(command, treePair, readWritten)
      // Ignored code stays within a command's reach, since a build may need it.
      const texts = [...written].flatMap(([path, file]) => (policy.whyHidden(path) ? [] : (textOf(file) ?? [])))
      const copies = new Set((await privateFiles(repository)).copiesAmong(texts, command))
      for (const [path, file] of written)
        if (copies.has(textOf(file) ?? '')) written.set(path, { refused: 'holds a copy of a hidden file' })
      return { result, written }
    },
  }
}

/** The script could write to this folder too, so no link in it is followed. */
function readWritten(folder: string): Awaited<ReturnType<ModelCommands['script']>>['written'] {
  const listed = (name: string): string[] => {
    const list = readContent(folder, name)
    return list && 'text' in list ? splitNul(Buffer.from(list.text, 'latin1').toString()) : []
  }
  const deleted = new Set(listed(HANDED.deleted))
  const contentOf = (path: string): ReturnType<typeof readContent> =>
    deleted.has(path)
      ? undefined
      : (readContent(folder, `${HANDED.written}/${path}`) ?? { refused: 'could not be read' })
  return new Map(listed(HANDED.changed).map(path => [path, contentOf(path)]))
}
