// Times `reflectdiff context` against one `git grep`, on a large source tree and on every tenth file of it.
//   node bench/context/speed.mjs FOLDER
// Debian's linux-source ignores all of itself: first delete the line `/*` from its .gitignore.
import { spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, lstatSync, mkdirSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { cached, run, track } from './releases.mjs'
import { cli } from '../dist.mjs'
import { median } from '../instant-run.mjs'

const RUNS = 3
const MOST_TIMES_GREP = 8
const MOST_MEGABYTES = 500
const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

const short = 'Fix the use after free in ext4_xattr_set_entry when the inode is expanded'
const long = `ext4: use-after-free in ext4_xattr_set_entry after remounting with a larger inode size

Under memory pressure, a stress test that creates files, sets extended attributes and truncates them hangs after a few
minutes on an NVMe device behind device mapper. The journal thread is blocked waiting for a transaction commit while
writeback holds the page lock, and the block layer reports a request timeout. It seems that the buffer head is released
on the error path, and the cached entry still points at the old block. With quota enabled the log also has
"EXT4-fs error: corrupted in-inode xattr" and "Delayed block allocation failed for inode". It does not depend on the
network driver, the scheduler, the interrupt affinity or the number of processors, and it started with the change that
moved the checksum verification out of the mutex. Perhaps the reference count should be taken before the spinlock is
dropped, or the size should be validated against the end of the buffer when the structure is read from disk.

BUG: KASAN: use-after-free in ext4_xattr_set_entry+0x18f4/0x3b80 fs/ext4/xattr.c:1739
Call Trace:
${`dump_stack_lvl print_address_description kasan_report memmove ext4_xattr_ibody_set ext4_xattr_move_to_block
ext4_xattr_make_inode_space ext4_expand_extra_isize_ea ext4_try_to_expand_extra_isize ext4_mark_inode_dirty
ext4_dirty_inode generic_update_time file_update_time ext4_page_mkwrite do_page_mkwrite handle_pte_fault
handle_mm_fault do_user_addr_fault kmem_cache_alloc_node jbd2_journal_commit_transaction wait_on_page_writeback
blk_mq_submit_bio dm_submit_bio nvme_queue_rq vfs_setxattr path_setxattr do_syscall_64 process_one_work worker_thread
ret_from_fork`.replace(/(\w+)\s*/g, ' $1+0x1d2/0x3f0\n')}`

function timed(cwd, program, args) {
  const start = performance.now()
  const { status, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 30 })
  if (status !== 0) throw new Error(`${program} ended with ${status}: ${stderr}`)
  return { seconds: (performance.now() - start) / 1000, stderr }
}

const filesOf = tree => run(tree, 'git', ['ls-files', '-z']).split('\0').slice(0, -1)

if (!process.argv[2]) throw new Error('Name a folder with a large source tree, such as an unpacked linux-source.')
const whole = resolve(process.argv[2])
if (!existsSync(join(whole, '.git'))) track(whole)
const tenth = cached(`${basename(whole)}-tenth`, (_, out) => {
  for (const path of filesOf(whole).filter((_, index) => index % 10 === 0)) {
    mkdirSync(dirname(join(out, path)), { recursive: true })
    if (lstatSync(join(whole, path)).isFile()) copyFileSync(join(whole, path), join(out, path))
  }
  track(out)
})

const rows = []
for (const tree of [tenth, whole]) {
  const grep = () => timed(tree, 'git', ['grep', '-c', 'ext4_xattr']).seconds
  grep()
  for (const [name, goal] of Object.entries({ short, long })) {
    // In turns, so that both meet the same load.
    const runs = Array.from({ length: RUNS }, () => ({
      grep: grep(),
      ...timed(tree, process.execPath, ['--import', REPORT_MEMORY, cli, 'context', goal, '--json']),
    }))
    const [grepSeconds, seconds] = [median(runs.map(one => one.grep)), median(runs.map(one => one.seconds))]
    rows.push({
      files: filesOf(tree).length,
      goal: name,
      'git grep (s)': Number(grepSeconds.toFixed(2)),
      'context (s)': Number(seconds.toFixed(2)),
      ratio: Number((seconds / grepSeconds).toFixed(1)),
      MB: Math.round(Math.max(...runs.map(one => Number(one.stderr.trim().split('\n').at(-1)))) / 1024),
    })
  }
}
console.table(rows)
process.exitCode = rows.every(row => row.ratio <= MOST_TIMES_GREP && row.MB < MOST_MEGABYTES) ? 0 : 1
