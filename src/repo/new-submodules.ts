// A submodule that a command checks out stays checked out, as installed packages do.
import { cpSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { shellWord } from '../core/text.js'
import { Fault, messageOf } from '../core/errors.js'
import type { Shell } from '../core/ports.js'
import { statOf } from './disk.js'
import type { Repository } from './repository.js'
import { checkOut, fetchCommit, openSubmodule } from './submodules.js'

/** A submodule that commands left at `commit`, and for which the index has `recorded`. */
interface NewSubmodule {
  path: string
  commit: string
  recorded: string
}

/**
 * Leaves the submodule checked out at the recorded commit. The sandbox lets no command really do that, since our git
 * would obey the settings that it chose. So there we clone it again, and bring along what commands wrote in it.
 */
export async function adopt(
  { path, commit, recorded }: NewSubmodule,
  { name, repository, shell }: { name: string; repository: Repository; shell: Shell },
): Promise<void> {
  const real = openSubmodule(repository, path)
  if (real?.gitDir.startsWith(`${repository.gitDir}/`))
    return commit === recorded ? undefined : checkOut(real, { commit: recorded })
  if (real)
    throw new Fault(
      `${name} put a repository of its own in the place of the submodule ${path}. Check it out with "git submodule update --init".`,
    )
  const carried = '.reflectdiff-submodule.tmp'
  try {
    await shell.inspect(`rm -rf ${carried}; cp -a ./${shellWord(path)} ${carried}`)
    const update = ['submodule', 'update', '--quiet', '--init', '--checkout', '--recursive', '--', path]
    // The command has just cloned the same address, so a local one is meant.
    await repository.git.text(update, { config: { 'protocol.file.allow': 'always' } })
    const submodule = openSubmodule(repository, path)!
    await fetchCommit(submodule, commit)
    await checkOut(submodule, { commit })
    const filter = (from: string, to: string): boolean => basename(from) !== '.git' && !statOf(to)?.isSymbolicLink()
    cpSync(join(repository.root, carried), submodule.root, { recursive: true, verbatimSymlinks: true, filter })
    await checkOut(submodule, { commit: recorded })
  } catch (error) {
    throw new Fault(
      `${name} checked out the submodule ${path} in the sandbox, and Reflectdiff could not do the same outside it: ${messageOf(error)} Check it out before the run, in a workflow with \`submodules: true\`.`,
    )
  } finally {
    rmSync(join(repository.root, carried), { recursive: true, force: true })
  }
}
