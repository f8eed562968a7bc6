export const id = 88;
export const ids = [88];
export const modules = {

/***/ 8088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ openCheckout),
  h: () => (/* binding */ writeFiles)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/files.ts
var files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/repo/writer.ts
var repo_writer = __webpack_require__(9381);
;// CONCATENATED MODULE: ./src/repo/apply-writes.ts


function entriesOf(writes) {
    return [...writes].map(([path, { original, ours }]) => ({ path, original, written: [ours] }));
}
/** Undoes one set of writes and makes another: all files, or on a failure none. */
function replaceWrites(from, to, disk) {
    const { writer, folders } = disk;
    const steps = [...new Map([...from, ...to])].map(([path, { original }]) => ({
        path,
        original,
        old: from.has(path) ? from.get(path).ours : original,
        next: to.has(path) ? to.get(path).ours : original,
    }));
    if (steps.length === 0)
        return;
    for (const { path } of steps)
        (0,repo_writer/* noteFolders */.aj)(writer.root, path, folders);
    disk.record(steps.map(({ path, original, old, next }) => ({ path, original, written: [old, next] })));
    const put = ({ path, original }, state) => {
        if (!(0,repo_writer/* sameState */.yY)(writer.read(path), state ?? undefined))
            writer.put(path, state ?? undefined, folders);
        if (state)
            return;
        // As in git, a folder goes with its last file. One that was empty before we came stays.
        writer.prune(path, folder => folders[folder] === null || (!!original && !disk.prefix.startsWith(`${folder}/`)));
    };
    const begun = [];
    try {
        // Deletions first: a file may become a folder, or change only the case of its name.
        for (const step of steps.toSorted((a, b) => Number(!!a.next) - Number(!!b.next))) {
            begun.unshift(step);
            put(step, step.next);
        }
    }
    catch (error) {
        const stuck = begun.filter(step => {
            try {
                writer.sweep(step.path);
                put(step, step.old);
                return false;
            }
            catch {
                return true;
            }
        });
        const outcome = stuck.length > 0 ? `${stuck.map(step => step.path).join(', ')} could not be put back` : 'no file was changed';
        throw new errors/* Fault */.vC(`${begun[0]?.path} could not be written, and ${outcome}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/patch/index.ts + 44 modules
var patch = __webpack_require__(1561);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/private-index.ts
var private_index = __webpack_require__(782);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
;// CONCATENATED MODULE: ./src/repo/effects.ts
// Learns from git what a command changed in the whole working tree. What git ignores is not looked at.







/** Works on a copy of the index as it was at first, so a command that stages or commits hides nothing. */
class Watcher {
    repository;
    index;
    copied = new Map();
    tracked;
    /** Holds the files as they were before the last command, for each of its effects. */
    earlier;
    constructor(repository) {
        this.repository = repository;
        this.index = new private_index/* PrivateIndex */.c(repository);
        this.earlier = this.index.folder;
    }
    /** Copies the files that git could not bring back, and the `also` paths, which git may be ignoring. */
    async snapshot(also) {
        const stamps = new Map();
        for (const path of [...(await this.dirty()), ...also]) {
            const stats = this.fileAt(path);
            const stamp = stampOf(stats);
            stamps.set(path, stamp);
            if (this.copied.get(path) === stamp)
                continue;
            this.forget(path);
            if (stats && stats.size > patch/* MAX_FILE_BYTES */.gZ && !this.tracked?.has(path))
                continue;
            try {
                if (stats)
                    (0,external_node_fs_.cpSync)((0,external_node_path_.join)(this.repository.root, path), (0,external_node_path_.join)(this.earlier, path), { verbatimSymlinks: true });
                this.copied.set(path, stamp);
            }
            catch {
                // It cannot be read, or has just gone. With no copy to put back, it is never taken for an effect.
            }
        }
        return { time: Date.now(), index: this.indexStamp(), stamps };
    }
    /** This also works once the run is cancelled, since a cancelled command's effects must be undone too. */
    async effectsSince({ time, stamps }) {
        const fresh = (await this.dirty()).filter(path => !stamps.has(path));
        for (const path of fresh)
            this.forget(path);
        const input = fresh.flatMap(path => (this.tracked?.has(path) ? `${path}\0` : [])).join('');
        if (input)
            await this.git(['checkout-index', '--force', `--prefix=${this.earlier}/`, '-z', '--stdin'], input);
        const touched = [...stamps].flatMap(([path, stamp]) => this.copied.get(path) === stamp && stampOf(this.fileAt(path)) !== stamp ? path : []);
        const effects = [...fresh, ...touched].sort().flatMap((path) => {
            const [old, now] = [fileAt(this.earlier, path), this.fileAt(path)];
            if (isOurOutput(now) || this.isSame(path, old, now))
                return [];
            return [{ path, tracked: this.tracked.has(path), wasDirty: stamps.has(path), existed: !!old, exists: !!now }];
        });
        // An edit of the ignore rules brings files into view that were there all along.
        if (!effects.some(({ path }) => /(^|\/)\.gitignore$/.test(path)))
            return effects;
        return effects.filter(({ path, existed }) => existed || (this.fileAt(path)?.ctimeMs ?? 0) >= time - CLOCK_TICK);
    }
    /** Takes back what a command staged for these paths. After a commit, the index rightly holds something else. */
    async unstage({ index }, paths) {
        if (this.indexStamp() === index)
            return;
        const { git, head = '' } = this.repository;
        const users = (args, input) => git.text(args, { input, outlastsCancel: true });
        if (head && (await users(['rev-parse', 'HEAD'])).trim() !== head)
            return;
        const entries = (listing) => new Set((0,repo_git/* splitNul */.K5)(listing).filter(entry => paths.has(entry.slice(entry.indexOf('\t') + 1))));
        const list = ['ls-files', '--stage', '-z'];
        const [was, is] = [entries(await this.git(list)), entries(await users(list))];
        const removals = [...is].filter(entry => !was.has(entry)).map(entry => entry.replace(/^\d+/, '0'));
        const input = [...removals, ...[...was].filter(entry => !is.has(entry))].map(entry => `${entry}\0`).join('');
        if (input)
            await users(['update-index', '-z', '--index-info'], input);
    }
    /** The untracked files, and the tracked ones that are not as `tree` has them. */
    async differingFrom(tree) {
        const untracked = (await this.dirty()).filter(path => !this.tracked?.has(path) && !isOurOutput(this.fileAt(path)));
        const options = ['--name-only', '-z', '--no-renames', '--no-ext-diff', '--ignore-submodules=all'];
        return [...new Set([...(0,repo_git/* splitNul */.K5)(await this.git(['diff', ...options, tree, '--'])), ...untracked])];
    }
    close() {
        (0,external_node_fs_.rmSync)(this.index.scratch, { recursive: true, force: true });
    }
    git(args, input) {
        // The index is ours, so git may note in it which files it has found unchanged.
        const env = { GIT_OPTIONAL_LOCKS: '1' };
        return this.index.git(args, { input, env, config: { 'diff.autoRefreshIndex': 'true' }, outlastsCancel: true });
    }
    indexStamp() {
        return stampOf((0,disk/* statOf */._N)((0,external_node_path_.join)(this.repository.gitDir, 'index')));
    }
    async dirty() {
        this.tracked ??= await this.readIndex();
        const { tracked, untracked } = await (0,repo_repository/* listUncommitted */.CC)({ text: args => this.git(args) });
        return [...new Set([...tracked, ...untracked])].filter(path => !path.endsWith('/'));
    }
    /** Gives the tracked paths, and has git look again at those that it was told to pass over. */
    async readIndex() {
        this.index.copyUsers();
        const lines = (0,repo_git/* splitNul */.K5)(await this.git(['ls-files', '-v', '-z']));
        const passedOver = lines.flatMap(line => (/^[hsS]/.test(line) && this.fileAt(line.slice(2)) ? line.slice(2) : []));
        for (const flag of ['--no-assume-unchanged', '--no-skip-worktree'])
            await this.index.update([flag], passedOver);
        return new Set(lines.map(line => line.slice(2)));
    }
    fileAt(path) {
        return fileAt(this.repository.root, path);
    }
    /** Clears the place of a path's copy. */
    forget(path) {
        this.copied.delete(path);
        if (!(0,disk/* obstacleAbove */.hi)(this.earlier, path))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.earlier, path), { recursive: true, force: true });
    }
    isSame(path, old, now) {
        if (!old || !now)
            return old === now;
        if (old.size !== now.size || old.isFile() !== now.isFile() || (old.mode ^ now.mode) & 0o100)
            return false;
        const read = (root) => now.isFile() ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)) : (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(root, path), 'buffer');
        return read(this.earlier).equals(read(this.repository.root));
    }
}
/** In milliseconds. A file's time can lag the clock by this much. */
const CLOCK_TICK = 10;
/** The file or link at a path. Nothing behind a link counts. */
function fileAt(root, path) {
    const stats = (0,disk/* obstacleAbove */.hi)(root, path) ? undefined : (0,disk/* statOf */._N)((0,external_node_path_.join)(root, path));
    return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined;
}
function stampOf(stats) {
    return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : '';
}
/** Whether our own output is redirected to this file, as with `> run.log`. */
function isOurOutput(stats) {
    return [1, 2].map(stream => (0,external_node_fs_.fstatSync)(stream)).some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
}

// EXTERNAL MODULE: ./src/repo/journal.ts
var repo_journal = __webpack_require__(5251);
;// CONCATENATED MODULE: ./src/repo/plan-writes.ts




/** Works out what each change replaces on disk. Throws `ChangedMeanwhile` when that is someone's new work. */
async function planWrites(files, earlier, disk) {
    const originals = new Map();
    const changed = [];
    for (const change of files) {
        const why = (0,patch/* unsafePath */.Kc)(change.path);
        if (why)
            throw new errors/* Fault */.vC(`${JSON.stringify(change.path)} ${why}, so it cannot be written.`);
        const found = earlier.get(change.path) ?? (await originalOf(change, files, disk));
        if (found)
            originals.set(change.path, found);
        else
            changed.push(change.path);
    }
    if (changed.length > 0)
        throw new errors/* ChangedMeanwhile */.n_(changed);
    return new Map(files.map(change => {
        const found = originals.get(change.path);
        const model = found.original ?? originals.get(change.renamedFrom ?? '')?.original;
        const ours = change.after ? stateOf(change, change.after, found, model) : null;
        return [change.path, { ...found, change, ours }];
    }));
}
async function originalOf({ path, before, renamedFrom }, files, { writer, git, uncommitted, exclusive }) {
    const actual = writer.read(path);
    if (actual && 'refused' in actual)
        return undefined;
    const found = { original: actual ?? null, borrowed: false };
    // Where the file system ignores case, the new name of a renamed file finds the old one.
    const source = files.find(file => file.path === renamedFrom && file.path.toLowerCase() === path.toLowerCase());
    if (source && !before && (0,repo_writer/* sameText */.QV)(actual, source.before))
        return { ...found, original: null };
    if (!git || !uncommitted)
        return (0,repo_writer/* sameText */.QV)(actual, before) ? found : undefined;
    const wasDirty = uncommitted.tracked.includes(path) || uncommitted.untracked.includes(path);
    if ((0,repo_writer/* sameText */.QV)(actual, before))
        return { ...found, borrowed: wasDirty && actual?.executable !== before?.executable };
    if (wasDirty)
        return { ...found, borrowed: true };
    if (!exclusive && Object.values(await (0,repo_repository/* listUncommitted */.CC)(git, [path])).flat().length > 0)
        return undefined;
    // Either an earlier step of the job changed the file, or the user told git not to look at it.
    return { ...found, borrowed: true };
}
function stateOf({ before }, after, found, model) {
    if (model?.mode === undefined)
        return after;
    const stays = after.executable === (before && !found.borrowed ? before.executable : model.executable);
    // Whoever may read the file may run it.
    const flipped = after.executable ? model.mode | ((model.mode & 0o444) >> 2) : model.mode & ~0o111;
    return { ...after, mode: stays ? model.mode : flipped };
}

;// CONCATENATED MODULE: ./src/repo/undo-effects.ts
// Whatever changed while a command ran may have been a person's edit. So it is copied before it is undone.







/** Saves every file first, so that nothing is undone if one cannot be saved. */
function undoEffects(effects, { writer, earlier, copies, since }) {
    const { root } = writer;
    const isNew = (folder) => ((0,disk/* statOf */._N)((0,external_node_path_.join)(root, folder))?.birthtimeMs ?? 0) >= since - CLOCK_TICK;
    const attempt = (path, work) => {
        try {
            work();
            return [];
        }
        catch (error) {
            return [`${path} (${(0,errors/* messageOf */.bD)(error)})`];
        }
    };
    const save = (path) => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(copies, path)), { recursive: true, mode: 0o700 });
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(copies, path), { verbatimSymlinks: true });
    };
    const putBack = ({ path, existed }) => {
        const obstacle = (0,disk/* obstacleAbove */.hi)(root, path);
        if (obstacle)
            throw new Error(`it ${obstacle}`);
        if (existed)
            return writer.putCopy(path, (0,external_node_path_.join)(earlier, path));
        writer.put(path, undefined, {});
        writer.prune(path, isNew);
    };
    const unsaved = effects.flatMap(({ path, exists }) => (exists ? attempt(path, () => save(path)) : []));
    if (unsaved.length > 0)
        throw new errors/* Fault */.vC(`A command changed files that could not be saved, so they stay as they are: ${(0,core_text/* someOf */.yU)(unsaved)}.`);
    // What the command created goes first: it may stand where an earlier file or folder belongs.
    const ordered = effects.toSorted((a, b) => Number(a.existed) - Number(b.existed));
    const stuck = ordered.flatMap(effect => attempt(effect.path, () => putBack(effect)));
    if (stuck.length > 0)
        throw new errors/* Fault */.vC(`A command changed files that could not be put back: ${(0,core_text/* someOf */.yU)(stuck)}. Check "git status".`);
}
function takenCopy(path, copies, before = '', after = '') {
    const [was, is] = [new Set((0,patch/* splitLines */.uz)(before)), new Set((0,patch/* splitLines */.uz)(after))];
    return {
        path,
        copies,
        added: [...is].filter(line => !was.has(line)),
        removed: [...was].filter(line => !is.has(line)),
    };
}
/** Deletes the copies whose edits the checkout holds after all, and gives the paths of the others. */
function copiesStillNeeded(taken, writer) {
    return taken.flatMap(({ path, copies, added, removed }) => {
        const now = (0,disk/* readContent */.c_)(writer.root, path);
        const lines = new Set((0,patch/* splitLines */.uz)(now && 'text' in now ? now.text : ''));
        if (!added.every(line => lines.has(line)) || removed.some(line => lines.has(line)))
            return (0,external_node_path_.join)(copies, path);
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copies, path), { force: true });
        removeEmptyFolders([(0,external_node_path_.dirname)(copies), copies, ...(0,patch/* foldersAbove */.Zv)(path).map(folder => (0,external_node_path_.join)(copies, folder))]);
        return [];
    });
}
function removeEmptyFolders(outermostFirst) {
    try {
        for (const folder of outermostFirst.reverse())
            (0,external_node_fs_.rmdirSync)(folder);
    }
    catch {
        // It holds another copy.
    }
}

// EXTERNAL MODULE: ./src/repo/undo.ts
var undo = __webpack_require__(6604);
;// CONCATENATED MODULE: ./src/repo/checkout.ts













/** Locks the checkout against other runs until it is closed. */
async function openCheckout(repository, options) {
    const journal = new repo_journal/* Journal */.CQ(repository.gitDir, options.system);
    try {
        await (0,undo/* recoverWith */.jG)(journal, repository, options.notify);
        const uncommitted = options.from === 'head' ? await (0,repo_repository/* listUncommitted */.CC)(repository.git) : undefined;
        return createCheckout(repository, journal, uncommitted, options);
    }
    catch (error) {
        journal.close();
        throw error;
    }
}
function createCheckout(repository, journal, uncommitted, { from, exclusive, notify, system }) {
    const { root, prefix, git, head } = repository;
    const writer = new repo_writer/* Writer */.AU(root, journal.id, system);
    const folders = Object.create(null);
    const warnOnce = warner(notify);
    let shown = new Map();
    /** What an undo must cover. */
    let entries = [];
    /** A write or an undo failed, so the disk may hold more than what is shown. */
    let unsettled = false;
    let watcher;
    const takenCopies = [];
    function record(next) {
        journal.save({ head: head ?? null, entries: next, folders });
        entries = next;
    }
    function settle(next) {
        shown = next;
        entries = entriesOf(next);
        unsettled = false;
    }
    function restore() {
        if (entries.length === 0)
            return settle(new Map());
        unsettled = true;
        (0,undo/* undo */.tN)(entries, { writer, folders, setAside: journal.setAside, exclusive, notify });
        settle(new Map());
        record([]);
    }
    function read(path) {
        const actual = writer.read(path);
        if (!actual || shown.get(path)?.ours)
            return actual;
        // Where the file system ignores case, the old name of a renamed file still finds it.
        const twin = [...shown.keys()].find(other => other !== path && other.toLowerCase() === path.toLowerCase());
        return twin && (0,disk/* statOf */._N)((0,external_node_path_.join)(root, twin))?.ino === (0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.ino ? undefined : actual;
    }
    function altered() {
        return [...shown].filter(([path, { ours }]) => !(0,repo_writer/* sameText */.QV)(read(path), ours ?? undefined)).map(([path]) => path);
    }
    async function watch(name, work, fate) {
        const { earlier } = (watcher ??= new Watcher(repository));
        const snapshot = await watcher.snapshot([...shown.keys()]);
        const [ending] = await Promise.allSettled([work()]);
        const effects = (await watcher.effectsSince(snapshot)).filter(effect => fate(effect) !== 'left');
        const undone = effects.filter(effect => fate(effect) === 'undone');
        const taken = effects
            .filter(effect => fate(effect) === 'taken')
            .map(effect => ({
            ...effect,
            before: effect.existed ? (0,disk/* readContent */.c_)(earlier, effect.path) : undefined,
            after: effect.exists ? (0,disk/* readContent */.c_)(root, effect.path) : undefined,
        }));
        const copies = journal.folderForCopies();
        for (const { path, before, after } of taken) {
            if (after)
                takenCopies.push(takenCopy(path, copies, (0,files/* textOf */.b6)(before), (0,files/* textOf */.b6)(after)));
        }
        if (undone.length > 0) {
            const saved = undone.flatMap(({ path, exists }) => (exists ? (0,external_node_path_.join)(copies, path) : []));
            const where = saved.length > 0 ? ` In case that was your edit, it is saved as ${(0,core_text/* someOf */.yU)(saved)}.` : '';
            const message = `${(0,core_text/* someOf */.yU)(undone.map(({ path }) => path))} changed while ${name} ran, which was undone.${where}`;
            notify({ type: 'warning', message });
        }
        undoEffects(effects, { writer, earlier, copies, since: snapshot.time });
        await watcher.unstage(snapshot, new Set([...shown.keys(), ...effects.map(({ path }) => path)])).catch(() => {
            notify({ type: 'warning', message: `What ${name} staged may still be staged. Check "git status".` });
        });
        if (ending.status === 'rejected')
            throw ending.reason;
        return { result: ending.value, undone: undone.map(({ path }) => path), taken };
    }
    function nameTakenCopies() {
        const copies = copiesStillNeeded(takenCopies.splice(0), writer);
        if (copies.length === 0)
            return;
        const message = `Not all that changed while commands ran stays in the checkout. In case some was your edit, it is saved as ${(0,core_text/* someOf */.yU)(copies)}.`;
        notify(exclusive ? { type: 'step', step: 'restore', message } : { type: 'warning', message });
    }
    return {
        root,
        from,
        watch,
        async show(files) {
            if (unsettled)
                restore();
            const next = await planWrites(files, shown, { git, writer, uncommitted, exclusive });
            const changed = exclusive ? [] : altered();
            if (changed.length > 0)
                throw new errors/* ChangedMeanwhile */.n_(changed);
            unsettled = true;
            replaceWrites(shown, next, { prefix, writer, folders, record });
            settle(next);
            const borrowed = [...next].filter(([, write]) => write.borrowed).map(([path]) => path);
            warnOnce(borrowed, 'are left out. They are set aside, and put back when the run ends.');
            warnOnce(uncommitted?.tracked ?? [], 'are never committed, but validation sees them.');
        },
        async strangers(tree) {
            return (await (watcher ??= new Watcher(repository)).differingFrom(tree)).filter(path => !shown.has(path));
        },
        altered: async () => altered(),
        restore: async () => restore(),
        async keep() {
            // The files that stay are removed from the journal first, or recovery from a kill would undo them.
            record(entries.filter(entry => shown.get(entry.path)?.borrowed ?? true));
            restore();
        },
        async close() {
            try {
                restore();
            }
            finally {
                watcher?.close();
                nameTakenCopies();
                if (entries.length > 0)
                    journal.abandon();
                else
                    journal.close();
                settle(new Map());
            }
        },
    };
}
function warner(notify) {
    const warned = new Set();
    return (paths, what) => {
        const fresh = paths.filter(path => !warned.has(path));
        if (fresh.length === 0)
            return;
        for (const path of fresh)
            warned.add(path);
        notify({ type: 'warning', message: `The uncommitted changes in ${(0,core_text/* someOf */.yU)(fresh)} ${what}` });
    };
}
/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
async function writeFiles(root, files) {
    const writer = new repo_writer/* Writer */.AU(root, (0,repo_journal/* newRunId */.F$)());
    const writes = await planWrites(files, new Map(), { writer });
    replaceWrites(new Map(), writes, { prefix: '', writer, folders: Object.create(null), record: () => { } });
}


/***/ }),

/***/ 4041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r3: () => (/* binding */ readCommitted),
/* harmony export */   wq: () => (/* binding */ readGuidanceAt),
/* harmony export */   zu: () => (/* binding */ commitFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5734);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5086);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _grep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1366);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6540);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8960);










const MOST_LINKS = 4;
/** The files of a commit, read from git's objects whatever is checked out. */
async function commitFiles(git, commit, policy) {
    const listed = await (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .listCommit */ .E$)(git, commit);
    const store = {
        paths: [...listed].filter(([path, entry]) => !(0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(path, entry)).map(([path]) => path),
        peek: () => undefined,
        find: (0,_grep_js__WEBPACK_IMPORTED_MODULE_7__/* .grepIn */ .O)(git, { commit }),
        async read(paths) {
            const found = paths.flatMap(path => (listed.has(path) ? [{ path, ...listed.get(path) }] : []));
            const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(git, found.flatMap(entry => ((0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(entry.path, entry) ? [] : entry.id)));
            const entryOf = (entry) => {
                const refused = (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .whyNotAFile */ .BX)(entry.path, entry);
                return refused ? { refused } : textFileOf(blobs.get(entry.id), entry.mode);
            };
            return new Map(found.map(entry => [entry.path, entryOf(entry)]));
        },
    };
    return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .filesIn */ .nG)(store, policy);
}
function textFileOf(bytes, mode) {
    const decoded = bytes && bytes.length <= _patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(bytes) : undefined;
    return decoded ? { ...decoded, executable: mode === '100755' } : { refused: 'is binary or too large' };
}
/** A file of guidance in a commit. `AGENTS.md` is often a link, which is followed within the commit. */
async function readGuidanceAt(git, commit, start) {
    let path = start;
    for (let links = 0; links <= MOST_LINKS && !(0,_policy_index_js__WEBPACK_IMPORTED_MODULE_4__/* .isCredentialsFile */ .Ly)(path); links++) {
        const [, mode, id] = /^(\d+) blob (\w+)\t/.exec(await git.text(['ls-tree', commit, '--', path])) ?? [];
        const bytes = id && (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_9__/* .readBlobs */ .b4)(git, [id])).get(id);
        if (!bytes)
            break;
        if (mode !== _git_js__WEBPACK_IMPORTED_MODULE_6__/* .LINK */ .ps)
            return { path, bytes };
        path = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path), bytes.toString());
        if (path.startsWith('..'))
            break;
    }
    return undefined;
}
const GIT_PROCESSES = 4;
/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
async function readCommitted({ git, root }, files) {
    const onDisk = new Map(files.map(([path]) => [path, (0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readEntry */ .hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const input = readable.map(path => `${(0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .quotePath */ .WG)(path)}\n`).join('');
    const hashes = input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    const idOnDisk = new Map(readable.map((path, index) => [path, hashes[index]]));
    const entries = new Map();
    await (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mapConcurrent */ ._k)(files, GIT_PROCESSES, async ([path, { id = '', mode }]) => {
        const executable = mode === '100755';
        const found = onDisk.get(path);
        if (found && 'refused' in found)
            return void entries.set(path, found);
        if (found && idOnDisk.get(path) === id)
            return void entries.set(path, { ...found, executable });
        entries.set(path, textFileOf(await git.bytes(['cat-file', '--filters', `--path=${path}`, id]), mode));
    });
    return entries;
}


/***/ }),

/***/ 1366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ grepIn)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _partial_clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7293);


/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ');
const UTF16_MARKS = Buffer.from('\xff\xfe\n\xfe\xff', 'latin1');
/** The lines to search for: each text in UTF-8 and, where that differs, in Windows-1252. */
function patternsOf(texts) {
    const legacy = texts.flatMap(text => {
        const bytes = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .encodeFile */ .rN)({ text: `${text}\n`, encoding: 'latin1' });
        return /[^\0-\x7f]/.test(text) && (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeFile */ .JG)(bytes)?.text === `${text}\n` ? [bytes] : [];
    });
    return Buffer.concat([Buffer.from(`${texts.join('\n')}\n`), ...legacy, UTF16_MARKS]);
}
/** Searches a commit, or else the working tree, below `prefix`. */
function grepIn(git, { commit, untracked, prefix }) {
    const scope = prefix ? ['--', prefix] : ['--'];
    const where = commit ? [commit] : untracked ? ['--untracked'] : [];
    let fetched;
    return async (texts) => {
        if (commit)
            await (fetched ??= (0,_partial_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .fetchAllFiles */ .te)(git, commit, scope));
        const output = await git.text([...GREP, ...where, ...scope], { input: patternsOf(texts), allowExit: [1] });
        const start = commit ? commit.length + 1 : 0;
        const hits = Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
            path: path.slice(start),
            line: Number(line),
            text: text,
        }));
        // Binary files hold the marks of UTF-16 by chance, and a file that starts with one has it in its first line.
        return hits.filter(({ line, text }) => line === 1 || text !== '\ufffd\ufffd');
    };
}


/***/ }),

/***/ 5251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   F$: () => (/* binding */ newRunId),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   d_: () => (/* binding */ listJournals)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1561);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1323);






const VERSION = 1;
/** `journal.<process id>.<process start>.<run id>.json`. A process id of 0 marks a journal that its run gave up. */
const NAME = /^journal\.(\d+)\.(\w+)\.(\w+)\.json(\.tmp)?$/;
function newRunId() {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex');
}
/** One run's record of its writes. While it exists and its process lives, no other run can open one. */
class Journal {
    system;
    id = newRunId();
    folder;
    file;
    commands = 0;
    constructor(gitDir, system = (node_fs__WEBPACK_IMPORTED_MODULE_1___default())) {
        this.system = system;
        this.folder = journalFolder(gitDir);
        this.file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `journal.${process.pid}.${startOf(process.pid) ?? 0}.${this.id}.json`);
        // The journal is written before others are looked for. Of two runs that start together, one then sees the other.
        this.save({ head: null, entries: [], folders: {} });
        const rival = listJournals(gitDir).find(other => other.id !== this.id && other.alive);
        if (!rival)
            return;
        this.close();
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`Another Reflectdiff run (process ${rival.pid}) is using this checkout. Wait for it, stop it, or use "git worktree add" for a second checkout.`);
    }
    save(record) {
        const { system, folder, file } = this;
        try {
            system.mkdirSync(folder, { recursive: true });
            const flush = record.entries.length > 0;
            system.writeFileSync(`${file}.tmp`, JSON.stringify({ version: VERSION, ...record }, toStored), {
                mode: 0o600,
                flush,
            });
            system.renameSync(`${file}.tmp`, file);
        }
        catch (error) {
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(`${file}.tmp`, { force: true, recursive: true });
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal could not be written in ${folder}, so no file was changed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        }
    }
    /** Saves a file that could not be put back, and says where. */
    setAside = (path, content) => {
        const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `originals-${this.id}`, path);
        this.system.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copy), { recursive: true, mode: 0o700 });
        this.system.writeFileSync(copy, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeFile */ .rN)(content), { flush: true });
        return copy;
    };
    /** A new folder for the files that are undone after one command. It is not created yet. */
    folderForCopies() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `undone-${this.id}`, String(++this.commands));
    }
    /** There is nothing left to undo. */
    close() {
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(this.file, { force: true });
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmdirSync(this.folder);
        }
        catch {
            // It holds another journal, or files that were set aside.
        }
    }
    /** Leaves the undoing to the next run. */
    abandon() {
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().renameSync(this.file, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `journal.0.0.${this.id}.json`));
    }
}
/** A journal holds a file in a legacy encoding as one character for each byte, whatever that byte is read as. */
function toStored(_, value) {
    return value?.encoding === 'latin1' ? { ...value, text: Buffer.from((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .encodeFile */ .rN)(value)).toString('latin1') } : value;
}
function fromStored(_, value) {
    return value?.encoding === 'latin1' ? { ...value, ...(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeFile */ .JG)(Buffer.from(value.text, 'latin1')) } : value;
}
function journalFolder(gitDir) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(gitDir, 'reflectdiff');
}
/** One that is not `alive` belongs to a run that ended without undoing its writes. */
function listJournals(gitDir) {
    const folder = journalFolder(gitDir);
    return (node_fs__WEBPACK_IMPORTED_MODULE_1___default().existsSync(folder) ? node_fs__WEBPACK_IMPORTED_MODULE_1___default().readdirSync(folder) : []).flatMap(name => {
        const [, pid, start = '', id] = NAME.exec(name) ?? [];
        return id ? { id, file: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), pid: Number(pid), alive: isAlive(Number(pid), start) } : [];
    });
}
function readJournal(file) {
    // A journal that was never renamed into place describes no write that was made.
    if (file.endsWith('.tmp'))
        return { head: null, entries: [], folders: {} };
    const advice = 'It holds the originals of files that an interrupted run changed. Check "git status", then delete it.';
    let record;
    try {
        record = JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file, 'utf8'), fromStored);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal ${file} cannot be read (${(0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) ?? 'it is damaged'}). ${advice}`);
    }
    if (record?.version !== undefined && record.version > VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal ${file} was written by a newer Reflectdiff. Run that version to recover from it.`);
    }
    const whole = (entry) => typeof entry?.path === 'string' && entry.original !== undefined && entry.written?.length > 0;
    if (record?.version === VERSION && record.folders && Array.isArray(record.entries) && record.entries.every(whole)) {
        return record;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`The journal ${file} cannot be read (it is damaged). ${advice}`);
}
function isAlive(pid, start) {
    if (pid === 0)
        return false;
    try {
        process.kill(pid, 0);
    }
    catch (error) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) !== 'EPERM')
            return false;
    }
    return start === '0' || (startOf(pid) ?? start) === start;
}
/** When a process began, where /proc tells. Ids are used again, in containers at once, and a zombie keeps its own. */
function startOf(pid) {
    try {
        const stat = node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(`/proc/${pid}/stat`, 'latin1');
        const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
        return fields[0] === 'Z' ? 'ended' : fields[19];
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 6540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ whyNotAFile),
/* harmony export */   E$: () => (/* binding */ listCommit),
/* harmony export */   SC: () => (/* binding */ listWorktree),
/* harmony export */   Tl: () => (/* binding */ ignoreFilesIn),
/* harmony export */   iC: () => (/* binding */ UNTRACKED),
/* harmony export */   ss: () => (/* binding */ ignoreFilesOnDisk),
/* harmony export */   tA: () => (/* binding */ SPARSE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9390);
/* harmony import */ var _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8960);







/** In the index, but left out of a sparse checkout. */
const SPARSE = 'sparse';
const UNTRACKED = 'untracked';
/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
async function listWorktree({ git, prefix }) {
    const scope = prefix ? ['--', prefix] : [];
    // An ignore file counts even when it is itself ignored.
    const ignoreFiles = _policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .IGNORE_FILE_NAMES */ .BM.map(name => `--exclude=!${name}`);
    const [tracked, deleted, others] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
        git.text(['ls-files', '-z', '--deleted', ...scope]),
        git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
    ]);
    const files = new Map();
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(tracked))
        files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) });
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(deleted))
        if (files.get(path)?.mode !== _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG)
            files.delete(path);
    // A repository nested in this one is listed as a folder.
    for (const path of (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(others))
        if (!path.endsWith('/'))
            files.set(path, { mode: UNTRACKED });
    return files;
}
async function listCommit(git, commit) {
    const files = new Map();
    for (const line of commit ? (0,_git_js__WEBPACK_IMPORTED_MODULE_5__/* .splitNul */ .K5)(await git.text(['ls-tree', '-r', '-z', '--full-tree', commit])) : []) {
        const tab = line.indexOf('\t');
        files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
    }
    return files;
}
/** Why a listed entry is not a file to read, as words that follow its path. */
function whyNotAFile(path, { mode }) {
    if (path.includes('\ufffd'))
        return 'has a name that is not UTF-8';
    if (mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .LINK */ .ps)
        return 'is a symbolic link';
    return mode === _git_js__WEBPACK_IMPORTED_MODULE_5__/* .SUBMODULE */ .NG ? 'is a submodule' : undefined;
}
/** The ignore files among these paths, as they are on disk. */
function ignoreFilesOnDisk(root, paths) {
    return [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))].flatMap(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path);
        return (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file, { throwIfNoEntry: false })?.isFile() ? decode(path, (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file)) : [];
    });
}
/** The ignore files among these paths, as a commit has them. A link counts as its target, as it does on disk. */
async function ignoreFilesIn(git, commit, paths) {
    const wanted = [...new Set(paths.filter(_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreNameOf */ .jJ))];
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)(git, wanted.map(path => `${commit}:${path}`));
    return wanted.flatMap(path => {
        const bytes = blobs.get(`${commit}:${path}`);
        return bytes ? decode(path, bytes) : [];
    });
}
function decode(path, bytes) {
    return (0,_policy_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoreFileAt */ .yK)(path, (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readSavedText */ .Z)(bytes, { name: path }));
}


/***/ }),

/***/ 1729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ localRange),
/* harmony export */   Fb: () => (/* binding */ sameTreeCommits),
/* harmony export */   VE: () => (/* binding */ commitSaying),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   nM: () => (/* binding */ mergeBaseOf),
/* harmony export */   sj: () => (/* binding */ fetchRange)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);


const MOST_TWINS = 10;
/** The last is git's own number for all of history. */
const DEPTHS = [16, 128, 1024, 2 ** 31 - 1];
async function resolveCommit(git, name) {
    const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
    return (await git.text(args, { allowExit: [1, 128] })).trim() || undefined;
}
/** The range of a local branch. Nothing is fetched. */
async function localRange(git, baseName, head) {
    const base = (await resolveCommit(git, baseName)) ?? (await resolveCommit(git, `origin/${baseName}`));
    if (!base)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`"${baseName}" is no branch, tag or commit here. Fetch it, or give another \`base\`.`);
    const mergeBase = await mergeBaseOf(git, base, head);
    if (mergeBase)
        return { base, mergeBase, head };
    const advice = (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)) ? 'Run "git fetch --unshallow" first.' : 'Give another `base`.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`This branch and ${baseName} have no commit in common. ${advice}`);
}
/** The range of a pull request, from whatever was checked out. Fetches only as much history as the merge base needs. */
async function fetchRange(git, remote, ends) {
    const { head } = ends;
    for (const depth of DEPTHS) {
        const base = await fetchEnds(git, remote, ends, depth);
        // A root among the commits of only one side is where a shallow history stops: a later merge base may lie beyond.
        const cutShort = (await git.text(['rev-list', '--max-parents=0', '-1', `${base}...${head}`])) !== '';
        if (cutShort && depth !== DEPTHS.at(-1) && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git)))
            continue;
        const mergeBase = await mergeBaseOf(git, base, head);
        // Once a pull request is merged, its branch holds the head, and only the event knows where it started.
        if (mergeBase === head && ends.base && ends.base !== base) {
            return fetchRange(git, remote, { ...ends, baseBranch: undefined });
        }
        if (mergeBase)
            return { base, mergeBase, head };
        break;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${head} has no commit in common with its base. Rebase it on the base branch.`);
}
/** Resolves to the base. Servers differ in whether they give out a commit by its id, so each end has two names. */
async function fetchEnds(git, remote, ends, depth) {
    const bases = [ends.baseBranch && `refs/heads/${ends.baseBranch}`, ends.base].filter(name => !!name);
    const heads = ends.headRef ? [ends.head, ends.headRef] : [ends.head];
    let failure;
    for (const baseName of bases) {
        for (const headName of heads) {
            try {
                const [base] = await remote.fetch([baseName, headName], { depth });
                if (await resolveCommit(git, ends.head))
                    return base;
                failure = new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${ends.head} is no longer part of the pull request. Use the run for its new head.`);
            }
            catch (error) {
                failure ??= error;
            }
        }
    }
    const complete = ends.base && (await resolveCommit(git, ends.head)) && !(await (0,_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .isShallow */ .fE)(git));
    const local = complete ? await resolveCommit(git, ends.base) : undefined;
    if (local)
        return local;
    throw failure;
}
/** Earlier commits of the range with the same files as its head: what an empty commit or a revert goes back to. */
async function sameTreeCommits(git, { mergeBase, head }) {
    const log = await git.text(['rev-list', '--topo-order', '--format=%T %H', `${mergeBase}..${head}`]);
    const commits = [...log.matchAll(/^([0-9a-f]+) ([0-9a-f]+)$/gm)];
    const same = commits.slice(1).filter(([, tree]) => tree === commits[0]?.[1]);
    // The oldest were scored first, and a pile of empty commits must not push them out.
    return same.slice(-MOST_TWINS).map(([, , commit]) => commit);
}
/** The newest commit of the range whose message holds the text. */
async function commitSaying(git, { mergeBase, head }, text) {
    return ((await git.text(['rev-list', '-1', '--fixed-strings', `--grep=${text}`, `${mergeBase}..${head}`])).trim() ||
        undefined);
}
async function mergeBaseOf(git, base, head) {
    return (await git.text(['merge-base', base, head], { allowExit: [1] })).trim() || undefined;
}


/***/ }),

/***/ 6604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jG: () => (/* binding */ recoverWith),
/* harmony export */   lj: () => (/* binding */ recover),
/* harmony export */   tN: () => (/* binding */ undo)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6989);
/* harmony import */ var _commit_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4041);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1323);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5251);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6540);
/* harmony import */ var _range_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1729);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4198);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9381);












/** Takes our writing out of each file, and gives the paths that changed. A file that fails does not stop the rest. */
function undo(entries, undoing) {
    const { writer, folders } = undoing;
    const undone = [];
    const problems = [];
    // What we created goes first: it may stand where an original file or folder belongs.
    for (const entry of entries.toSorted((a, b) => Number(!!a.original) - Number(!!b.original))) {
        try {
            const reachable = !(0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .obstacleAbove */ .hi)(writer.root, entry.path);
            if (reachable)
                writer.sweep(entry.path);
            if (undoEntry(entry, undoing))
                undone.push(entry.path);
            if (reachable)
                writer.prune(entry.path, folder => folders[folder] === null);
        }
        catch (error) {
            problems.push(`${entry.path} (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})`);
        }
    }
    if (problems.length === 0)
        return undone;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`Could not restore ${problems.join(', ')}. Fix that and run again: the originals are in the journal, in the git folder under reflectdiff/.`);
}
function undoEntry(entry, { writer, folders, setAside, exclusive, notify }) {
    const { path } = entry;
    const original = entry.original ?? undefined;
    const actual = writer.read(path);
    const wanted = exclusive ? original : withoutOurs(entry, actual);
    if (wanted !== 'conflict' && (0,_writer_js__WEBPACK_IMPORTED_MODULE_11__/* .sameState */ .yY)(actual, wanted))
        return false;
    if (wanted === 'conflict' || (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .obstacleAbove */ .hi)(writer.root, path) || holdsFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(writer.root, path))) {
        const copy = original ? ` The original is saved as ${setAside(path, original)}.` : ' It did not exist before.';
        notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it, so it was left as it is.${copy}` });
        return false;
    }
    writer.put(path, wanted, folders);
    if (!(0,_writer_js__WEBPACK_IMPORTED_MODULE_11__/* .sameText */ .QV)(wanted, original)) {
        notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it. That later change was kept.` });
    }
    return true;
}
/** The file as it would be had we never written it. */
function withoutOurs({ original, written }, actual) {
    if (actual && 'refused' in actual)
        return 'conflict';
    const known = [...written, original].some(version => (0,_writer_js__WEBPACK_IMPORTED_MODULE_11__/* .sameText */ .QV)(actual, version ?? undefined));
    if (!original || !actual)
        return known ? (original ?? undefined) : 'conflict';
    const ours = written.at(-1);
    const mergeable = ours?.encoding === actual.encoding && original.encoding === actual.encoding && !(0,_policy_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isBinary */ .Go)(actual);
    const text = known ? original.text : mergeable ? (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeTexts */ .Bq)(ours.text, original.text, actual.text) : undefined;
    if (text === undefined)
        return 'conflict';
    const ourMode = written.some(version => version?.mode === actual.mode);
    return { ...original, text, mode: ourMode ? original.mode : actual.mode };
}
function holdsFiles(file) {
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(file)?.isDirectory() === true && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file).length > 0;
}
/** Undoes what a killed run left in the checkout. Throws when a run that is still alive is using it. */
async function recover(repository, notify) {
    if ((0,_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .listJournals */ .d_)(repository.gitDir).length === 0)
        return;
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_7__/* .Journal */ .CQ(repository.gitDir);
    try {
        await recoverWith(journal, repository, notify);
    }
    finally {
        journal.close();
    }
}
/** `journal` is the lock that keeps two runs from recovering at once. */
async function recoverWith({ setAside }, repository, notify) {
    const { root, gitDir } = repository;
    for (const dead of (0,_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .listJournals */ .d_)(gitDir).filter(({ alive }) => !alive)) {
        const record = (0,_journal_js__WEBPACK_IMPORTED_MODULE_7__/* .readJournal */ .a0)(dead.file);
        const writer = new _writer_js__WEBPACK_IMPORTED_MODULE_11__/* .Writer */ .AU(root, dead.id);
        const committed = await committedSince(record, repository);
        for (const { path, original } of record.entries) {
            if (!committed.has(path) || !original || (0,_writer_js__WEBPACK_IMPORTED_MODULE_11__/* .sameText */ .QV)(writer.read(path), original))
                continue;
            const copy = setAside(path, original);
            const message = `${path} was committed after an interrupted run wrote it, so it was left as it is. The original is saved as ${copy}.`;
            notify({ type: 'warning', message });
        }
        const entries = record.entries.filter(entry => !committed.has(entry.path));
        const undone = undo(entries, { writer, folders: record.folders, setAside, exclusive: false, notify });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dead.file, { force: true });
        if (undone.length === 0)
            continue;
        notify({ type: 'warning', message: `Recovered from an interrupted run: restored ${undone.join(', ')}.` });
    }
}
/** The paths where the user has committed our writing since the run, whatever they did to the file afterwards. */
async function committedSince({ head, entries }, repository) {
    const { git, head: now } = repository;
    if (entries.length === 0 || !now || head === now)
        return new Set();
    const { tracked, untracked } = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_10__/* .listUncommitted */ .CC)(git);
    const dirty = new Set([...tracked, ...untracked]);
    const [before, after] = await Promise.all([
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .listCommit */ .E$)(git, head ? await (0,_range_js__WEBPACK_IMPORTED_MODULE_9__/* .resolveCommit */ .WL)(git, head) : undefined),
        (0,_listing_js__WEBPACK_IMPORTED_MODULE_8__/* .listCommit */ .E$)(git, now),
    ]);
    const committed = new Set();
    for (const entry of entries) {
        const { path } = entry;
        const listed = after.get(path);
        if (!dirty.has(path))
            committed.add(path);
        else if (listed?.id !== before.get(path)?.id) {
            const stored = listed && (await (0,_commit_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readCommitted */ .r3)(repository, [[path, listed]])).get(path);
            const without = withoutOurs(entry, stored);
            if (without === 'conflict' || !(0,_writer_js__WEBPACK_IMPORTED_MODULE_11__/* .sameText */ .QV)(stored, without))
                committed.add(path);
        }
    }
    return committed;
}


/***/ }),

/***/ 9381:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ Writer),
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   aj: () => (/* binding */ noteFolders),
/* harmony export */   yY: () => (/* binding */ sameState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1323);




class Writer {
    root;
    id;
    system;
    stamps = new Map();
    latest = 0;
    temporary = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), `.reflectdiff-${this.id}.tmp`);
    /** `id` names the temporary files, so that a later run can find them. */
    constructor(root, id, system = (node_fs__WEBPACK_IMPORTED_MODULE_0___default())) {
        this.root = root;
        this.id = id;
        this.system = system;
    }
    /** Removes what an interrupted `put` left beside a path. */
    sweep(path) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(this.temporary(path)))
            this.system.unlinkSync(this.temporary(path));
    }
    /**
     * Python trusts its cached bytecode while a source keeps its size and its time in whole seconds, and make and cargo
     * go by time alone. So each version of a file gets a later second than the last, even if that lies in the future.
     * What is written later is also newer, or make would take a restored target for one built from the next source.
     */
    stamp(path) {
        const last = Math.max(this.stamps.get(path) ?? 0, ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))?.mtimeMs ?? 0) / 1000);
        const next = Math.max((Date.now() + 1) / 1000, Math.floor(last) + 1, this.latest + 1e-5);
        this.stamps.set(path, next);
        this.latest = next;
        return next;
    }
    makeFolders(path, folders) {
        for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
            if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder))?.isDirectory())
                continue;
            this.system.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
            keepOwner((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder))));
            const mode = folders[folder];
            if (typeof mode === 'number')
                this.system.chmodSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), mode);
        }
    }
    /** The file at a path. A folder there, or a file in place of one above it, is no file. */
    read(path) {
        const entry = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readContent */ .c_)(this.root, path);
        if (entry && 'refused' in entry)
            return holdsNoFile(this.root, path) ? undefined : entry;
        return entry && { ...entry, mode: node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path)).mode & 0o7777 };
    }
    /** Replaces, creates or (with no state) deletes one file, atomically. */
    put(path, state, folders) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        const old = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file);
        const time = this.stamp(path);
        if (!state)
            return old && !old.isDirectory() ? this.system.unlinkSync(file) : undefined;
        this.makeFolders(path, folders);
        const draft = this.temporary(path);
        this.sweep(path);
        const mode = state.mode ?? (state.executable ? 0o777 : 0o666);
        this.system.writeFileSync(draft, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeFile */ .rN)(state), { flag: 'wx', mode: mode | 0o600, flush: true });
        keepOwner(draft, old ?? (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
        this.system.utimesSync(draft, time, time);
        if (state.mode !== undefined)
            this.system.chmodSync(draft, state.mode);
        if (old?.isDirectory())
            this.system.rmdirSync(file);
        this.system.renameSync(draft, file);
    }
    /** Replaces or creates one file or link of any size, atomically, with a copy of `source`. */
    putCopy(path, source) {
        const [file, draft] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path), this.temporary(path)];
        const [old, wanted] = [(0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file), node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(source)];
        const time = this.stamp(path);
        this.makeFolders(path, {});
        this.sweep(path);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().cpSync(source, draft, { verbatimSymlinks: true });
        if (wanted.isFile()) {
            keepOwner(draft, old ?? (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
            this.system.utimesSync(draft, time, time);
            // Of the permission bits, git knows only whether a file can be run.
            if (old?.isFile() && !((old.mode ^ wanted.mode) & 0o100))
                this.system.chmodSync(draft, old.mode & 0o7777);
        }
        if (old?.isDirectory())
            this.system.rmdirSync(file);
        this.system.renameSync(draft, file);
    }
    /** Removes the folders above a path while they are empty and `removable`. */
    prune(path, removable) {
        for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path).reverse()) {
            const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
            if (!stats)
                continue;
            if (!stats.isDirectory() || !removable(folder) || node_fs__WEBPACK_IMPORTED_MODULE_0___default().readdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder)).length > 0)
                return;
            this.system.rmdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
        }
    }
}
function sameText(a, b) {
    if (!a || !b)
        return a === b;
    return 'text' in a && a.text === b.text && a.encoding === b.encoding;
}
/** Whether writing `wanted` over `actual` would change nothing. */
function sameState(actual, wanted) {
    if (!sameText(actual, wanted))
        return false;
    if (!actual || !wanted || 'refused' in actual)
        return true;
    return wanted.mode === undefined ? actual.executable === wanted.executable : actual.mode === wanted.mode;
}
/** Records the folders above a path, unless they are known already. */
function noteFolders(root, path, folders) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        if (Object.hasOwn(folders, folder))
            continue;
        const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        folders[folder] = stats?.isDirectory() ? stats.mode & 0o7777 : null;
    }
}
function holdsNoFile(root, path) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats?.isDirectory())
            return !stats?.isSymbolicLink();
    }
    return (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isDirectory() ?? false;
}
/** Without this, a run as root in a container would take the user's files from them. */
function keepOwner(file, like) {
    try {
        if (like)
            node_fs__WEBPACK_IMPORTED_MODULE_0___default().chownSync(file, like.uid, like.gid);
    }
    catch {
        // Only root may give a file away.
    }
}


/***/ })

};
