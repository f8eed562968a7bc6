export const id = 8385;
export const ids = [8385,4119];
export const modules = {

/***/ 5147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PJ: () => (/* binding */ linesOnlyIn),
/* harmony export */   Pm: () => (/* binding */ copiesStillNeeded),
/* harmony export */   ek: () => (/* binding */ placesOf),
/* harmony export */   ic: () => (/* binding */ rescue)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6989);
/* harmony import */ var _repo_disk_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1323);
// Files are copied before a command's edits are undone. A copy is kept, and named to the user, only if it holds lines
// that are nowhere else.






/** The lines of `text` that none of the others has. Spacing is nobody's work, and formatters change it. */
function linesOnlyIn(text, ...others) {
    const linesOf = (some = '') => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(some).map(line => line.replace(/\s+/g, ''));
    const known = new Set(['', ...others.flatMap(linesOf)]);
    return linesOf(text).filter(line => !known.has(line));
}
/** Deletes the copies whose edits one of `textsOf` their path holds, and gives the places of the others. */
function copiesStillNeeded(copies, textsOf) {
    return copies.flatMap(({ path, folder, added, removed }) => {
        const holds = (text) => linesOnlyIn(added.join('\n'), text).length === 0 &&
            linesOnlyIn(removed.join('\n'), text).length === removed.length;
        if (!textsOf(path).some(holds))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), { force: true });
        removeEmptyFolders(folder, path);
        return [];
    });
}
/** Removes the folders that a deleted copy was in, up to the one that holds all of the run's copies. */
function removeEmptyFolders(folder, path) {
    try {
        const outermostFirst = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), folder, ...(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path).map(above => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, above))];
        for (const empty of outermostFirst.reverse())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(empty);
    }
    catch {
        // It holds another copy.
    }
}
/**
 * Protects files that may have been changed on purpose, without writing over them. A file that is gone is put back. If
 * a file has lost a line, its earlier version is kept and named in a warning.
 */
function rescue(paths, { root, earlier, lasting, when, notify }) {
    const restored = [];
    const named = [];
    for (const path of paths) {
        if (!(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .fileAt */ .Wd)(earlier, path) || (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .isSameContent */ .OI)(earlier, root, path))
            continue;
        if (!(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .obstacleAbove */ .hi)(root, path, { intoRepositories: true }) && !(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))) {
            (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .copyFile */ .m3)(earlier, root, path);
            restored.push(path);
            continue;
        }
        const [was, is] = [earlier, root].map(folder => (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .readContent */ .c_)(folder, path));
        if (was && 'text' in was && !(0,_policy_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isBinary */ .Go)(was) && linesOnlyIn(was.text, (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_4__/* .textOf */ .b6)(is)).length === 0)
            continue;
        (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_5__/* .copyFile */ .m3)(earlier, lasting, path);
        named.push(path);
    }
    if (restored.length > 0)
        notify({ type: 'warning', message: `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(restored)} went missing ${when}, and was put back.` });
    if (named.length === 0)
        return;
    const message = `${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(named)} changed ${when}. What it held before is saved as ${placesOf(lasting, named)}.`;
    notify({ type: 'warning', message });
}
/** Names copies so that each can be found, however many there are. */
function placesOf(folder, paths) {
    const places = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .someOf */ .yU)(paths.map(path => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)));
    return places.endsWith(paths.at(-1)) ? places : `${places} in ${folder}`;
}


/***/ }),

/***/ 8385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hj: () => (/* binding */ openCheckout),
  hV: () => (/* binding */ writeFiles)
});

// UNUSED EXPORTS: Checkout

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/repo/submodules.ts
var submodules = __webpack_require__(729);
// EXTERNAL MODULE: ./src/checkout/journal.ts
var checkout_journal = __webpack_require__(4387);
// EXTERNAL MODULE: ./src/checkout/submodule-moves.ts
var submodule_moves = __webpack_require__(677);
// EXTERNAL MODULE: ./src/checkout/undo.ts
var undo = __webpack_require__(7900);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/policy/files.ts
var files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/head.ts
var head = __webpack_require__(872);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/checkout/copies.ts
var checkout_copies = __webpack_require__(5147);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/repo/ignored.ts
var repo_ignored = __webpack_require__(1590);
// EXTERNAL MODULE: ./src/repo/tool-folders.ts
var tool_folders = __webpack_require__(2404);
// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/repo/private-index.ts
var private_index = __webpack_require__(782);
;// CONCATENATED MODULE: ./src/checkout/watched-tree.ts
// What git can say about one working tree around a command: the outermost repository's, or a submodule's.







/**
 * Works on a copy of the index as it was before the command, so a command that stages or commits hides nothing. All
 * paths are from the outermost root. It also works once the run is cancelled, whose effects must be undone too.
 */
class WatchedTree {
    worktree;
    prefix;
    /** The user's own index is behind this one. */
    git;
    tracked = new Set();
    /** The commit that the index has for each submodule. */
    submodules = new Map();
    index;
    copiedAt;
    /** `prefix` is the submodule's path and a slash, or empty. */
    constructor(worktree, prefix) {
        this.worktree = worktree;
        this.prefix = prefix;
        this.git = (0,repo_git/* gitOver */.xU)((args, options) => {
            // A command may have deleted a submodule's folder.
            (0,external_node_fs_.mkdirSync)(worktree.root, { recursive: true });
            return worktree.git.bytes(args, { ...options, outlastsCancel: true });
        });
        this.index = new private_index/* PrivateIndex */.c5({ ...worktree, git: this.git });
    }
    /** Copies the user's index if it has changed, and has git look again at the files that it was told to pass over. */
    async refresh() {
        if (this.copiedAt === this.indexStamp())
            return;
        this.copiedAt = this.indexStamp();
        this.index.copyUsers();
        const entries = await this.index.entries();
        const submodules = entries.filter(({ mode }) => mode === repo_git/* SUBMODULE */.NG);
        this.tracked = new Set(entries.map(({ path }) => this.prefix + path));
        this.submodules = new Map(submodules.map(({ path, id }) => [this.prefix + path, id]));
        await this.index.watchAgain(entries.filter(({ path, unwatched }) => unwatched && (0,disk/* fileAt */.Wd)(this.worktree.root, path)));
    }
    async status({ ignored = false } = {}) {
        const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
        const status = { dirty: [], staged: [], unlisted: [] };
        for (const line of (0,repo_git/* splitNul */.K5)(await this.own(['status', ...options, `--ignored=${ignored ? 'matching' : 'no'}`]))) {
            const path = this.prefix + line.slice(3);
            status[line.startsWith('!') || path.endsWith('/') ? 'unlisted' : 'dirty'].push(path);
            if (/^\w/.test(line))
                status.staged.push(path);
        }
        return status;
    }
    /** Writes tracked files as the index has them, under their paths in `folder`. */
    async writeOut(paths, folder) {
        const input = (0,repo_git/* joinNul */.MX)(paths.map(path => this.local(path)));
        if (input)
            await this.own(['checkout-index', '--force', `--prefix=${folder}/${this.prefix}`, '-z', '--stdin'], input);
    }
    /** Of these paths, the ones that are on disk as the commit has them, or are missing from both. */
    async asIn(commit, paths) {
        const listed = await (0,listing/* listCommit */.E$)(this.git, commit);
        const onDisk = (path) => (0,disk/* fileAt */.Wd)(this.worktree.root, this.local(path));
        const files = paths.filter(path => onDisk(path)?.isFile());
        const ids = await (0,objects/* idsOnDisk */.fb)(this.git, files.map(path => this.local(path)));
        return new Set([
            ...files.filter((path, at) => listed.get(this.local(path))?.id === ids[at]),
            ...paths.filter(path => !onDisk(path) && !listed.has(this.local(path))),
        ]);
    }
    /** Gives the user's index its earlier entries for the paths that `covers` picks. */
    async unstage(covers) {
        if (this.indexStamp() === this.copiedAt)
            return;
        const entries = (listing) => new Set((0,repo_git/* splitNul */.K5)(listing).filter(entry => covers(this.prefix + entry.slice(entry.indexOf('\t') + 1))));
        const list = ['ls-files', '--stage', '-z'];
        const [was, is] = [entries(await this.own(list)), entries(await this.git.text(list))];
        const removals = [...is].filter(entry => !was.has(entry)).map(entry => entry.replace(/^\d+/, '0'));
        const input = (0,repo_git/* joinNul */.MX)([...removals, ...[...was].filter(entry => !is.has(entry))]);
        if (input)
            await this.git.text(['update-index', '-z', '--index-info'], { input });
    }
    /** The tracked files that are not as `tree` has them. */
    async differingFrom(tree) {
        const options = ['--name-only', '-z', '--no-renames', '--no-ext-diff', '--ignore-submodules=all'];
        return (0,repo_git/* splitNul */.K5)(await this.own(['diff', ...options, tree, '--'])).map(path => this.prefix + path);
    }
    close() {
        this.index.close();
    }
    local(path) {
        return path.slice(this.prefix.length);
    }
    own(args, input) {
        // The index is ours, so git may note in it which files it has found unchanged.
        const env = { GIT_OPTIONAL_LOCKS: '1' };
        return this.index.git(args, { input, env, config: { 'diff.autoRefreshIndex': 'true' } });
    }
    indexStamp() {
        return (0,disk/* stampOf */.Zs)((0,disk/* statOf */._N)((0,external_node_path_.join)(this.worktree.gitDir, 'index')));
    }
}

;// CONCATENATED MODULE: ./src/checkout/effects.ts
// Learns what a command changed in the working tree and its submodules, having first copied what git could not bring back.










class Watcher {
    repository;
    earlier;
    trees = new Map();
    submodules = new Map();
    /** The stamp that each file had when it was copied. */
    copied = new Map();
    /** When each command began and ended. */
    commands = [];
    personal = new Set();
    /** `earlier` will hold the files as they were before the last command, for each of its effects. */
    constructor(repository, earlier) {
        this.repository = repository;
        this.earlier = earlier;
    }
    /** A submodule that is checked out. It is looked for once, before any command has run. */
    submodule = (path) => {
        return (0,core_text/* remembered */.HK)(this.submodules, path, () => (0,submodules/* openSubmodule */.bt)(this.repository, path));
    };
    /** Has `submodule` look again, for one that has just been checked out. */
    forgetSubmodule(path) {
        this.submodules.delete(path);
    }
    /** Whether someone other than this run's commands has written the file. */
    isPersonal(path) {
        return this.personal.has(path);
    }
    /**
     * Copies the files that git could not bring back, and the `also` paths, which git may be ignoring. Of the other
     * ignored files, it takes those that a person may have written and that `wantsIgnored` picks.
     */
    async snapshot(also, wantsIgnored) {
        const { root } = this.repository;
        const trees = [];
        const paths = new Set(also);
        const unlisted = [];
        for await (const { tree, submodule } of this.eachTree()) {
            const [position, status] = await Promise.all([(0,head/* positionOf */.d)(tree.git), tree.status({ ignored: !!wantsIgnored })]);
            trees.push({ tree, submodule, position, staged: status.staged });
            for (const path of status.dirty)
                paths.add(path);
            if (submodule)
                paths.add(`${submodule.path}/.git`);
            unlisted.push(status.unlisted);
        }
        const ignored = new Set(wantsIgnored && (0,repo_ignored/* handWritten */.V)(root, unlisted.flat()).filter(path => !paths.has(path)));
        const stamps = new Map();
        for (const path of [...paths, ...ignored]) {
            const stats = (0,disk/* fileAt */.Wd)(root, path);
            if (stats && !this.commands.some(([start, end]) => stats.ctimeMs > start && stats.ctimeMs <= end))
                this.personal.add(path);
            stamps.set(path, (0,disk/* stampOf */.Zs)(stats));
            const isWanted = ignored.has(path)
                ? this.personal.has(path) && wantsIgnored(path)
                : !(0,tool_folders/* isNobodysWork */.AI)(path) || also.includes(path) || trees.some(({ tree }) => tree.tracked.has(path));
            if (isWanted)
                this.copy(path, stats);
        }
        const absent = [...trees[0].tree.submodules.keys()].filter(path => !(0,disk/* statOf */._N)((0,external_node_path_.join)(root, path, '.git')) && !this.submodule(path));
        return { time: Date.now(), trees, stamps, ignored, absent };
    }
    /** The files of a snapshot that have a copy. */
    savedIn({ stamps }) {
        return [...stamps].flatMap(([path, stamp]) => (stamp && this.copied.get(path) === stamp ? path : []));
    }
    async effectsSince({ time, trees, stamps }) {
        const { root } = this.repository;
        this.commands.push([time, Date.now() + 1]);
        const paths = new Set();
        for (const { tree } of trees) {
            const fresh = (await tree.status()).dirty.filter(path => !stamps.has(path) && !tree.submodules.has(path));
            for (const path of fresh) {
                this.forget(path);
                paths.add(path);
            }
            await tree.writeOut(fresh.filter(path => tree.tracked.has(path)), this.earlier);
        }
        for (const [path, stamp] of stamps)
            if (this.copied.get(path) === stamp && (0,disk/* stampOf */.Zs)((0,disk/* fileAt */.Wd)(root, path)) !== stamp)
                paths.add(path);
        const effects = [...paths].sort().flatMap((path) => {
            const [old, now] = [(0,disk/* fileAt */.Wd)(this.earlier, path), (0,disk/* fileAt */.Wd)(root, path)];
            if (isOurOutput(now) || (0,disk/* isSameContent */.OI)(this.earlier, root, path))
                return [];
            const tracked = trees.some(({ tree }) => tree.tracked.has(path));
            return [{ path, tracked, wasDirty: stamps.has(path), existed: !!old, exists: !!now }];
        });
        // An edit of the ignore rules brings files into view that were there all along.
        if (!effects.some(({ path }) => /(^|\/)\.gitignore$/.test(path)))
            return effects;
        return effects.filter(({ path, existed }) => existed || ((0,disk/* fileAt */.Wd)(root, path)?.ctimeMs ?? 0) >= time - CLOCK_TICK);
    }
    /** The untracked files, and the tracked files and submodules that are not as the tree `id` has them. */
    async differingFrom(id) {
        const differing = new Set();
        const wanted = new Map([['', id]]);
        for await (const { tree, submodule } of this.eachTree()) {
            const commit = wanted.get(submodule?.path ?? '');
            if (!commit)
                continue;
            if (submodule && (await (0,head/* positionOf */.d)(tree.git)).commit !== commit) {
                differing.add(submodule.path);
                continue;
            }
            for (const path of await tree.differingFrom(commit))
                differing.add(path);
            for (const path of (await tree.status()).dirty)
                if (!tree.tracked.has(path) && !isOurOutput((0,disk/* fileAt */.Wd)(this.repository.root, path)))
                    differing.add(path);
            if (tree.submodules.size === 0)
                continue;
            for (const path of tree.submodules.keys())
                if (!this.submodule(path) && (0,disk/* statOf */._N)((0,external_node_path_.join)(this.repository.root, path, '.git')))
                    differing.add(path);
            for (const [path, inner] of await (0,submodules/* submodulesIn */.LF)(tree.git, commit))
                wanted.set(tree.prefix + path, inner);
        }
        return [...differing];
    }
    close() {
        for (const tree of this.trees.values())
            tree.close();
    }
    /** The outermost working tree, and then each submodule's after the one that holds it. */
    async *eachTree(submodule) {
        const prefix = submodule ? `${submodule.path}/` : '';
        const tree = (0,core_text/* remembered */.HK)(this.trees, prefix, () => new WatchedTree(submodule ?? this.repository, prefix));
        await tree.refresh();
        yield { tree, submodule };
        for (const path of tree.submodules.keys()) {
            const inner = this.submodule(path);
            if (inner)
                yield* this.eachTree(inner);
        }
    }
    copy(path, stats) {
        if (this.copied.get(path) === (0,disk/* stampOf */.Zs)(stats))
            return;
        this.forget(path);
        try {
            if (stats)
                (0,disk/* copyFile */.m3)(this.repository.root, this.earlier, path);
            this.copied.set(path, (0,disk/* stampOf */.Zs)(stats));
        }
        catch (error) {
            // With no copy to put back, a file that cannot be read, or has just gone, is never taken for an effect.
            if (['EACCES', 'EPERM', 'ENOENT'].includes((0,disk/* codeOf */.$N)(error) ?? ''))
                return;
            throw new errors/* UserError */.yo(`${path} could not be copied to ${this.earlier}, so no command was run: ${(0,errors/* messageOf */.bD)(error)}. Make room there, or move the file out of the repository.`);
        }
    }
    /** Clears the place of a path's copy. */
    forget(path) {
        this.copied.delete(path);
        if (!(0,disk/* obstacleAbove */.hi)(this.earlier, path, { intoRepositories: true }))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(this.earlier, path), { recursive: true, force: true });
    }
}
/** In milliseconds. A file's time can lag the clock by this much. */
const CLOCK_TICK = 10;
/** Whether our own output is redirected to this file, as with `> run.log`. */
function isOurOutput(stats) {
    return [1, 2].map(stream => (0,external_node_fs_.fstatSync)(stream)).some(({ dev, ino }) => dev === stats?.dev && ino === stats.ino);
}

;// CONCATENATED MODULE: ./src/checkout/undo-effects.ts
// Whatever changed while a command ran may have been a person's edit. So it is copied before it is undone.








/** Saves first, so that nothing is undone if one file cannot be saved. */
function undoEffects(effects, { writer, earlier, copies, saved, since }) {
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
    const putBack = ({ path, existed }) => {
        const obstacle = (0,disk/* obstacleAbove */.hi)(root, path, { intoRepositories: true });
        if (obstacle)
            throw new Error(`it ${obstacle}`);
        if (existed)
            return writer.putCopy(path, (0,external_node_path_.join)(earlier, path));
        writer.put(path, undefined, {});
        writer.prune(path, isNew);
    };
    const unsaved = saved.flatMap(path => attempt(path, () => (0,disk/* copyFile */.m3)(root, copies, path)));
    if (unsaved.length > 0)
        throw new errors/* UserError */.yo(`A command changed files that could not be saved, so they stay as they are: ${(0,core_text/* someOf */.yU)(unsaved)}.`);
    // What the command created goes first: it may stand where an earlier file or folder belongs.
    const ordered = effects.toSorted((a, b) => Number(a.existed) - Number(b.existed));
    const stuck = ordered.flatMap(effect => attempt(effect.path, () => putBack(effect)));
    if (stuck.length > 0)
        throw new errors/* UserError */.yo(`A command changed files that could not be put back: ${(0,core_text/* someOf */.yU)(stuck)}. Check "git status".`);
}
/** `commits` has each submodule's commit as the commands see it. No file is changed. */
async function takeBackHeads({ trees }, effects, commits, exclusive) {
    const result = { moves: new Map(), ofMoves: new Set(), committed: new Set(), indexes: [] };
    for (const { tree, submodule, position, staged } of trees) {
        const paths = effects.map(({ path }) => path).filter(path => path.startsWith(tree.prefix));
        const seen = submodule && commits.get(submodule.path);
        const { undone, commit } = await (0,head/* takeBackCommits */.J)(tree.git, position, exclusive);
        const persons = new Set();
        if (commit && position.commit && commit !== position.commit) {
            for (const path of await (0,objects/* changedPaths */.vl)(tree.git, position.commit, commit))
                persons.add(tree.prefix + path);
            const theirs = paths.filter(path => persons.has(path));
            for (const path of await tree.asIn(commit, theirs))
                result.committed.add(path);
        }
        if (submodule && seen && seen !== commit && seen !== position.commit) {
            result.moves.set(submodule.path, seen);
            // Without the commit, nothing shows that the files are only its own, so they are saved like any others.
            const explained = await (0,submodules/* fetchCommit */.iH)(submodule, seen).then(() => tree.asIn(seen, paths), () => []);
            for (const path of explained)
                result.ofMoves.add(path);
        }
        const wasStaged = new Set(staged);
        const covers = (path, files) => !persons.has(path) && (undone || exclusive || files.has(path) || wasStaged.has(path));
        result.indexes.push({ tree, covers });
    }
    return result;
}

;// CONCATENATED MODULE: ./src/checkout/watch.ts













class CommandWatch {
    options;
    watcher;
    /** Copies of the files that were `taken`, and of the files in which a command wrote over uncommitted lines. */
    takenCopies = [];
    overwritten = [];
    /**
     * The ignored files that commands changed, each with its stamp after that. They are restored only when the run ends,
     * since later commands may need the change.
     */
    held = new Map();
    /** Files that an undo failed to put back. */
    stuck = [];
    shell;
    constructor(options) {
        this.options = options;
        this.watcher = new Watcher(options.repository, options.journal.earlier);
    }
    /**
     * Runs commands, and undoes what changed meanwhile in the whole working tree, however they end. `fate` decides for each
     * path. `name` is the input that the commands come from, and `shell` is the one that runs them.
     */
    async watch(name, work, fate, shell) {
        const { watcher, held } = this;
        const { exclusive, record, written } = this.options;
        this.release([...held.keys()].filter(path => held.get(path) !== this.stampAt(path)));
        const snapshot = await watcher.snapshot([...written().keys()], exclusive ? undefined : path => !held.has(path));
        const saved = watcher.savedIn(snapshot).filter(path => watcher.isPersonal(path) && !written().has(path));
        const heads = snapshot.trees.map(({ submodule, position }) => ({ path: submodule?.path ?? '', ...position }));
        record([...held.keys(), ...saved], { name, heads });
        this.shell = shell;
        const [ending] = await Promise.allSettled([work()]);
        try {
            this.stuck = saved;
            const outcome = await this.undo(name, snapshot, fate);
            this.stuck = [];
            record([...held.keys()]);
            if (ending.status === 'rejected')
                throw ending.reason;
            return { result: ending.value, ...outcome };
        }
        finally {
            shell?.forgetGit();
            this.shell = undefined;
        }
    }
    /** The commit of each of these submodules that is checked out, as commands see it. */
    async commitsOf(paths) {
        const script = paths.map((path, at) => `echo ${at} "$(git --git-dir=${(0,core_text/* shellWord */.r7)(`${path}/.git`)} rev-parse HEAD 2>&1)"`);
        // A cancelled shell runs nothing more.
        const output = paths.length > 0 ? await this.shell?.inspect(script.join('\n')).catch(() => '') : '';
        const seen = [...(output ?? '').matchAll(/^(\d+) ([0-9a-f]{40,64})$/gm)];
        const commits = new Map(seen.map(([, at, commit]) => [paths[Number(at)], commit]));
        for (const path of paths.filter(path => !commits.has(path))) {
            const submodule = this.watcher.submodule(path);
            const commit = submodule && (await (0,head/* positionOf */.d)(submodule.git)).commit;
            if (commit)
                commits.set(path, commit);
        }
        return commits;
    }
    /**
     * Restores any work of a person's that is neither in the checkout nor in the run's patch, or says where its copy is.
     */
    async close() {
        const { repository, notify } = this.options;
        this.watcher.close();
        this.release([...this.held.keys(), ...this.stuck]);
        const { root, savedTree } = repository;
        const onDisk = (path) => (0,files/* textOf */.b6)((0,disk/* readContent */.c_)(root, path));
        const lost = (0,checkout_copies/* copiesStillNeeded */.Pm)(this.overwritten.splice(0), path => [onDisk(path)]);
        if (lost.length > 0) {
            const message = `A command wrote over uncommitted lines. They are saved in ${lost.join(', ')}.`;
            notify({ type: 'warning', message });
        }
        const paths = this.takenCopies.map(({ path }) => path);
        const patched = savedTree ? await (0,listing/* readFilesIn */.XA)(uncancelled(repository.git), savedTree, paths) : undefined;
        const inPatch = (path) => [textIn(patched?.get(path)) ?? []].flat();
        const copies = (0,checkout_copies/* copiesStillNeeded */.Pm)(this.takenCopies.splice(0), path => [onDisk(path), ...inPatch(path)]);
        if (copies.length === 0)
            return;
        const message = `Not all that changed while commands ran stays in the checkout. In case some was your edit, it is saved as ${(0,core_text/* someOf */.yU)(copies)}.`;
        notify({ type: 'warning', message });
    }
    async undo(name, snapshot, wanted) {
        const { repository, journal, writer, exclusive, notify, written } = this.options;
        const { root } = repository;
        const { earlier } = this.watcher;
        const all = await this.watcher.effectsSince(snapshot);
        const ignored = all.flatMap(({ path }) => (snapshot.ignored.has(path) ? path : []));
        for (const path of [...this.held.keys(), ...ignored])
            this.held.set(path, this.stampAt(path));
        const submodules = snapshot.trees.flatMap(({ submodule }) => submodule?.path ?? []);
        const seen = await this.commitsOf([...submodules, ...snapshot.absent]);
        const { moves, ofMoves, committed, indexes } = await takeBackHeads(snapshot, all, seen, exclusive);
        const isIn = (path, submodules) => [...submodules].some(submodule => path.startsWith(`${submodule}/`));
        const fateOf = (effect) => {
            const { path, existed, exists } = effect;
            const fate = wanted(effect);
            if (fate === 'taken')
                return isIn(path, submodules) ? 'undone' : fate;
            const costsWork = existed && (this.watcher.isPersonal(path) || (!exists && !exclusive));
            return costsWork || isIn(path, moves.keys()) ? 'undone' : fate;
        };
        const effects = all.filter(effect => !snapshot.ignored.has(effect.path) && !committed.has(effect.path) && fateOf(effect) !== 'left');
        const edits = effects.filter(({ path }) => !ofMoves.has(path));
        const undone = edits.flatMap(effect => (fateOf(effect) === 'undone' ? effect.path : []));
        const taken = edits
            .filter(effect => fateOf(effect) === 'taken')
            .map(effect => ({
            ...effect,
            before: effect.existed ? (0,disk/* readContent */.c_)(earlier, effect.path) : undefined,
            after: effect.exists ? (0,disk/* readContent */.c_)(root, effect.path) : undefined,
        }));
        const copies = journal.folderForCopies();
        const saved = exclusive ? [] : edits.flatMap(({ path, exists }) => (exists ? path : []));
        if (!exclusive)
            await this.noteCopies(taken, copies);
        if (undone.length > 0) {
            const named = undone.filter(path => !exclusive && (0,disk/* fileAt */.Wd)(root, path));
            const where = named.length > 0 ? ` In case that was your edit, it is saved as ${(0,checkout_copies/* placesOf */.ek)(copies, named)}.` : '';
            const message = `${(0,core_text/* someOf */.yU)(undone)} changed while ${name} ran, which was undone.${where}`;
            notify(exclusive ? { type: 'step', step: 'restore', message } : { type: 'warning', message });
        }
        undoEffects(effects, { writer, earlier, copies, saved, since: snapshot.time });
        const paths = new Set([...written().keys(), ...effects.map(({ path }) => path), ...moves.keys()]);
        for (const { tree, covers } of indexes) {
            await tree
                .unstage(path => covers(path, paths))
                .catch(() => {
                notify({ type: 'warning', message: `What ${name} staged may still be staged. Check "git status".` });
            });
        }
        for (const path of snapshot.absent) {
            const commit = seen.get(path);
            if (!commit)
                continue;
            const recorded = snapshot.trees[0].tree.submodules.get(path);
            await (0,submodule_moves/* adopt */.di)({ path, commit, recorded }, { name, repository, shell: this.shell });
            this.watcher.forgetSubmodule(path);
            if (commit !== recorded)
                moves.set(path, commit);
        }
        for (const [path, commit] of moves) {
            const effect = { path, tracked: true, wasDirty: false, existed: true, exists: true };
            if (isIn(path, moves.keys()))
                continue;
            if (wanted(effect) === 'taken' && !isIn(path, submodules)) {
                taken.push(...(await this.takeMove(effect, commit)));
                continue;
            }
            undone.push(path);
            notify({ type: 'warning', message: `${name} moved the submodule ${path}, which was undone.` });
        }
        return { undone, taken };
    }
    /** Notes what would make the copy of each taken file needless, and copies the uncommitted lines that it lost. */
    async noteCopies(taken, folder) {
        const { repository, journal, written } = this.options;
        const { git, head } = repository;
        const risked = taken.filter(({ path, wasDirty, existed }) => wasDirty && existed && this.watcher.isPersonal(path));
        const paths = risked.map(({ path }) => path);
        const committed = head ? await (0,listing/* readFilesIn */.XA)(uncancelled(git), head, paths) : undefined;
        const originals = risked.length > 0 ? journal.folderForCopies() : '';
        for (const file of taken) {
            const { path } = file;
            const [before, after] = [(0,files/* textOf */.b6)(file.before), (0,files/* textOf */.b6)(file.after)];
            const removed = (0,checkout_copies/* linesOnlyIn */.PJ)(before, after);
            if (file.exists)
                this.takenCopies.push({ path, folder, added: (0,checkout_copies/* linesOnlyIn */.PJ)(after, before), removed });
            if (!risked.includes(file))
                continue;
            const write = written().get(path);
            const ours = write ? (0,checkout_copies/* linesOnlyIn */.PJ)(before, write.original?.text) : [];
            const added = (0,checkout_copies/* linesOnlyIn */.PJ)(removed.join('\n'), ours.join('\n'), textIn(committed?.get(path)));
            if (added.length === 0)
                continue;
            (0,disk/* copyFile */.m3)(this.watcher.earlier, originals, path);
            this.overwritten.push({ path, folder: originals, added, removed: [] });
        }
    }
    async takeMove(effect, commit) {
        const { git, head } = this.options.repository;
        const recorded = (await (0,submodules/* submodulesIn */.LF)(git, head)).get(effect.path);
        const refused = recorded
            ? await (0,submodules/* whyNotUpstream */.Xy)(this.watcher.submodule(effect.path), commit)
            : 'is a submodule that is not committed';
        const before = recorded ? (0,submodules/* submoduleFile */.n_)(recorded) : undefined;
        return [{ ...effect, before, after: refused ? { refused } : (0,submodules/* submoduleFile */.n_)(commit) }];
    }
    /** Ends the wait for these ignored files. Credentials files such as `.env` are restored, and the others are rescued. */
    release(paths) {
        if (paths.length === 0)
            return;
        const { repository, journal, writer, notify } = this.options;
        const { root } = repository;
        const { earlier } = this.watcher;
        const isAsLeft = (path) => !!(0,disk/* fileAt */.Wd)(root, path) && this.held.get(path) === this.stampAt(path);
        const settings = paths.filter(path => (0,policy/* isCredentialsFile */.Ly)(path) && isAsLeft(path));
        if (settings.length > 0) {
            const copies = journal.folderForCopies();
            const effects = settings.map(path => ({ path, tracked: false, wasDirty: true, existed: true, exists: true }));
            undoEffects(effects, { writer, earlier, copies, saved: settings, since: Date.now() });
            const message = `${(0,core_text/* someOf */.yU)(settings)} changed while commands ran, which was undone. In case that was your edit, it is saved as ${(0,checkout_copies/* placesOf */.ek)(copies, settings)}.`;
            notify({ type: 'warning', message });
        }
        (0,checkout_copies/* rescue */.ic)(paths, { root, earlier, lasting: journal.folderForCopies(), when: 'while commands ran', notify });
        for (const path of paths)
            this.held.delete(path);
    }
    stampAt(path) {
        return (0,disk/* stampOf */.Zs)((0,disk/* fileAt */.Wd)(this.options.repository.root, path));
    }
}
function textIn(blob) {
    return blob && (0,patch/* decodeAny */.T)(blob).text;
}
function uncancelled(git) {
    return (0,repo_git/* gitOver */.xU)((args, options) => git.bytes(args, { ...options, outlastsCancel: true }));
}

// EXTERNAL MODULE: ./src/checkout/writer.ts
var checkout_writer = __webpack_require__(7173);
;// CONCATENATED MODULE: ./src/checkout/writes.ts




/** Works out what each change replaces on disk. Throws `ChangedMeanwhile` when that is someone's new work. */
async function planWrites(files, earlier, disk) {
    const originals = new Map();
    const changed = [];
    for (const change of files) {
        const why = (0,patch/* unsafePath */.Kc)(change.path);
        if (why)
            throw new errors/* UserError */.yo(`${JSON.stringify(change.path)} ${why}, so it cannot be written.`);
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
        return [change.path, { ...found, ours }];
    }));
}
async function originalOf({ path, before, renamedFrom }, files, { writer, git, uncommitted, exclusive }) {
    const actual = writer.read(path);
    if (actual && 'refused' in actual)
        return undefined;
    const found = { original: actual ?? null, borrowed: false };
    // Where the file system ignores case, the new name of a renamed file finds the old one.
    const source = renamedFrom && files.find(file => file.path === renamedFrom && file.path.toLowerCase() === path.toLowerCase());
    if (source && !before && (0,checkout_writer/* sameText */.QV)(actual, source.before))
        return { ...found, original: null };
    if (!git || !uncommitted)
        return (0,checkout_writer/* sameText */.QV)(actual, before) ? found : undefined;
    const wasDirty = uncommitted.tracked.includes(path) || uncommitted.untracked.includes(path);
    if ((0,checkout_writer/* sameText */.QV)(actual, before))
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
        (0,checkout_writer/* noteFolders */.aj)(writer.root, path, folders);
    disk.record(steps.map(({ path, original, old, next }) => ({ path, original, written: [old, next] })));
    const put = ({ path, original }, state) => {
        if (!(0,checkout_writer/* sameState */.yY)(writer.read(path), state ?? undefined))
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
        throw new errors/* UserError */.yo(`${begun[0]?.path} could not be written, and ${outcome}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

;// CONCATENATED MODULE: ./src/checkout/index.ts












/** Locks the checkout against other runs until it is closed. */
async function openCheckout(repository, options) {
    const journal = new checkout_journal/* Journal */.CQ(repository.gitDir, options.system);
    try {
        await (0,undo/* recoverWith */.jG)(journal, repository, options.notify);
        const uncommitted = options.from === 'head' ? await (0,repo_repository/* listUncommitted */.CC)(repository.git) : undefined;
        return new Checkout(repository, options, journal, uncommitted);
    }
    catch (error) {
        journal.close();
        throw error;
    }
}
/** The working tree. Whatever it writes is journalled first, so that it can be undone even after a kill. */
class Checkout {
    repository;
    options;
    journal;
    uncommitted;
    /** Runs the user's commands, and undoes what they do to the working tree. */
    commands;
    writer;
    record;
    /** The files that now hold our changes, and the changes that move a submodule. */
    written = new Map();
    movedByChanges = [];
    /** A write or an undo failed, so the disk may hold more of ours than `written` says. */
    unsettled = false;
    committedSubmodules;
    warned = new Set();
    constructor(repository, options, journal, uncommitted) {
        this.repository = repository;
        this.options = options;
        this.journal = journal;
        this.uncommitted = uncommitted;
        const writer = (this.writer = new checkout_writer/* FileWriter */.S8(repository.root, journal.id, options.system));
        this.record = { head: repository.head ?? null, entries: [], folders: Object.create(null), moves: [] };
        const record = (saved, command) => this.save({ saved, command });
        this.commands = new CommandWatch({ ...options, repository, journal, writer, record, written: () => this.written });
    }
    /**
     * Makes the working tree what it was at the start plus these changes, all files or none. What an earlier call wrote is
     * undone. Throws `ChangedMeanwhile`, having written nothing, when someone else changed one of the files.
     */
    async write(changes) {
        const { writer, uncommitted } = this;
        const { git, prefix } = this.repository;
        const { exclusive } = this.options;
        if (this.unsettled)
            this.restoreFiles();
        const files = changes.filter(({ after }) => !after?.submodule);
        const next = await planWrites(files, this.written, { git, writer, uncommitted, exclusive });
        const changed = exclusive ? [] : this.alteredFiles();
        if (changed.length > 0)
            throw new errors/* ChangedMeanwhile */.n_(changed);
        await this.moveSubmodules(changes.filter(({ after }) => after?.submodule));
        this.unsettled = true;
        replaceWrites(this.written, next, {
            prefix,
            writer,
            folders: this.record.folders,
            record: entries => this.save({ entries }),
        });
        this.settle(next);
        const borrowed = [
            ...[...next].flatMap(([path, write]) => (write.borrowed ? path : [])),
            ...this.record.moves.flatMap(move => (exclusive || this.staysMoved(move) ? [] : move.path)),
        ];
        this.warnOnce(borrowed, 'are left out. They are set aside, and put back when the run ends.');
        this.warnOnce(uncommitted?.tracked ?? [], 'are never committed, but validation sees them.');
    }
    /** The files and submodules that a command would see and that are no part of `tree`, which has just been written. */
    async unshipped(tree) {
        return (await this.commands.watcher.differingFrom(tree)).filter(path => !this.written.has(path));
    }
    /** The files and submodules that no longer hold what we wrote. */
    async altered() {
        const seen = await this.commands.commitsOf(this.movedByChanges.map(({ path }) => path));
        const moved = this.movedByChanges.filter(({ path, after }) => seen.get(path) !== after?.submodule);
        return [...this.alteredFiles(), ...moved.map(({ path }) => path)];
    }
    /** Undoes our writing, and only that. */
    async restore() {
        this.restoreFiles();
        await this.restoreSubmodules();
    }
    /** Leaves our changes in place for good. */
    async keep() {
        // The files that stay are removed from the journal first, or recovery from a kill would undo them.
        const entries = this.record.entries.filter(entry => this.written.get(entry.path)?.borrowed ?? true);
        this.save({ entries, moves: this.record.moves.filter(move => !this.staysMoved(move)) });
        await this.restore();
    }
    /** Restores whatever was not kept, and lets other runs in. */
    async close() {
        try {
            await this.restore().finally(() => this.commands.close());
            this.journal.close();
        }
        catch (error) {
            this.journal.abandon();
            throw error;
        }
        finally {
            this.settle(new Map());
        }
    }
    save(fields) {
        this.journal.save({ ...this.record, ...fields });
        Object.assign(this.record, fields);
    }
    settle(written) {
        this.written = written;
        this.record.entries = [...written].map(([path, { original, ours }]) => ({ path, original, written: [ours] }));
        this.unsettled = false;
    }
    restoreFiles() {
        const { entries, folders } = this.record;
        this.unsettled = true;
        (0,undo/* undo */.tN)(entries, { ...this.options, writer: this.writer, folders, setAside: this.journal.setAside });
        this.settle(new Map());
        if (entries.length > 0)
            this.save({});
    }
    alteredFiles() {
        const { writer, written } = this;
        const inodeOf = (path) => (0,disk/* statOf */._N)((0,external_node_path_.join)(writer.root, path))?.ino;
        // Where the file system ignores case, the old name of a renamed file still finds it.
        const isOldName = (path) => [...written.keys()].some(other => other !== path && other.toLowerCase() === path.toLowerCase() && inodeOf(other) === inodeOf(path));
        return [...written].flatMap(([path, { ours }]) => (0,checkout_writer/* sameText */.QV)(writer.read(path), ours ?? undefined) || (!ours && isOldName(path)) ? [] : path);
    }
    /** Without a change of its own, a submodule follows the last commit if the run works from that. */
    async moveSubmodules(changes) {
        const { git, root, head } = this.repository;
        await this.restoreSubmodules();
        const changed = new Map(changes.map(({ path, after }) => [path, after.submodule]));
        const follows = this.options.from === 'head' && (0,disk/* statOf */._N)((0,external_node_path_.join)(root, '.gitmodules'));
        const committed = follows ? await (this.committedSubmodules ??= (0,submodules/* submodulesIn */.LF)(git, head)) : [];
        await (0,submodule_moves/* moveSubmodules */.v_)(new Map([...committed, ...changed]), {
            open: this.commands.watcher.submodule,
            needed: path => changed.has(path),
            record: move => this.save({ moves: [...this.record.moves, move] }),
        });
        this.movedByChanges = changes;
    }
    async restoreSubmodules() {
        this.movedByChanges = [];
        if (this.record.moves.length === 0)
            return;
        await (0,submodule_moves/* undoMoves */.tN)(this.record.moves, this.commands.watcher.submodule, this.options.notify);
        this.save({ moves: [] });
    }
    /** A submodule that a person had moved goes back even when our change is kept, since no branch may hold their commit. */
    staysMoved(move) {
        const change = this.movedByChanges.find(({ path }) => `${move.path}/`.startsWith(`${path}/`));
        const start = this.record.moves.find(({ path }) => path === change?.path)?.from.commit;
        return !!change && (start ?? change.before?.submodule) === change.before?.submodule;
    }
    warnOnce(paths, what) {
        const fresh = paths.filter(path => !this.warned.has(path));
        for (const path of fresh)
            this.warned.add(path);
        if (fresh.length > 0)
            this.options.notify({ type: 'warning', message: `The uncommitted changes in ${(0,core_text/* someOf */.yU)(fresh)} ${what}` });
    }
}
/** Writes all the files or none in a folder that is not a repository, and so has no place for a journal. */
async function writeFiles(root, files) {
    const writer = new checkout_writer/* FileWriter */.S8(root, (0,checkout_journal/* newRunId */.F$)());
    const writes = await planWrites(files, new Map(), { writer });
    replaceWrites(new Map(), writes, { prefix: '', writer, folders: Object.create(null), record: () => { } });
}


/***/ }),

/***/ 4387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CQ: () => (/* binding */ Journal),
/* harmony export */   F$: () => (/* binding */ newRunId),
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   d_: () => (/* binding */ listJournals),
/* harmony export */   kx: () => (/* binding */ foldersOfRun)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2311);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3263);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8653);
/* harmony import */ var _repo_disk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1323);









/** Version 2 adds what commands may cost, and the submodules that were moved. */
const VERSION = 2;
/** `journal.<process id>.<process start>.<run id>.json`. A process id of 0 marks a journal that its run gave up. */
const NAME = /^journal\.(\d+)\.(\w+)\.(\w+)\.json(\.tmp)?$/;
/** Null stands for no file. */
const fileState = zod__WEBPACK_IMPORTED_MODULE_8__/* .custom */ .IeY(state => state !== undefined);
const position = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ commit: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu.optional(), ref: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().startsWith('refs/').optional() });
const recordShape = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    /** The commit that was checked out. */
    head: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish(),
    /** `written` is what we may have left at the path, newest last. There are two while one replaces the other. */
    entries: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), original: fileState, written: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(fileState).min(1) })),
    folders: zod__WEBPACK_IMPORTED_MODULE_8__/* .custom */ .IeY(folders => !!folders),
    moves: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), from: position, to: _core_outcome_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .objectId */ .Tu })).optional(),
    /** The files whose only copy may be the one that was made before a command. */
    saved: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).optional(),
    /** The input whose command is running, and where each HEAD stood before it. The path is a submodule's, or empty. */
    command: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), heads: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(position.extend({ path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() })) }).optional(),
});
function newRunId() {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex');
}
/** One run's record of its writes. While it exists and its process lives, no other run can open one. */
class Journal {
    gitDir;
    system;
    id = newRunId();
    /** Holds the files as they were before a command. It is not created yet. */
    earlier;
    folder;
    file;
    commands = 0;
    constructor(gitDir, system = (node_fs__WEBPACK_IMPORTED_MODULE_1___default())) {
        this.gitDir = gitDir;
        this.system = system;
        this.folder = journalFolder(gitDir);
        this.earlier = foldersOfRun(gitDir, this.id).earlier;
        this.file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.folder, `journal.${process.pid}.${startOf(process.pid) ?? 0}.${this.id}.json`);
        // The journal is written before others are looked for. Of two runs that start together, one then sees the other.
        this.save({ head: null, entries: [], folders: {} });
        const rival = listJournals(gitDir).find(other => other.id !== this.id && other.alive);
        if (!rival)
            return;
        this.close();
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`Another Reflectdiff run (process ${rival.pid}) is using this checkout. Wait for it, stop it, or use "git worktree add" for a second checkout.`);
    }
    save(record) {
        const { system, folder, file } = this;
        try {
            system.mkdirSync(folder, { recursive: true });
            const flush = record.entries.length > 0 || !!record.saved?.length;
            system.writeFileSync(`${file}.tmp`, JSON.stringify({ version: VERSION, ...record }, toStored), {
                mode: 0o600,
                flush,
            });
            system.renameSync(`${file}.tmp`, file);
        }
        catch (error) {
            node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync(`${file}.tmp`, { force: true, recursive: true });
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The journal could not be written in ${folder}, so no file was changed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
        }
    }
    /** Saves a file that could not be put back, and says where. */
    setAside = (path, content) => {
        const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(foldersOfRun(this.gitDir, this.id).originals, path);
        this.system.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(copy), { recursive: true, mode: 0o700 });
        this.system.writeFileSync(copy, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .encodeFile */ .rN)(content), { flush: true });
        return copy;
    };
    /** A new folder for the files that are undone after one command. It is not created yet. */
    folderForCopies() {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(foldersOfRun(this.gitDir, this.id).undone, String(++this.commands));
    }
    /** There is nothing left to undo. */
    close() {
        node_fs__WEBPACK_IMPORTED_MODULE_1___default().rmSync((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(this.earlier), { force: true, recursive: true });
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
    return value?.encoding === 'latin1' ? { ...value, text: Buffer.from((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .encodeFile */ .rN)(value)).toString('latin1') } : value;
}
function fromStored(_, value) {
    return value?.encoding === 'latin1' ? { ...value, ...(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeFile */ .JG)(Buffer.from(value.text, 'latin1')) } : value;
}
/** Where a run keeps files as they were before a command, as they were when undone, and when they cannot be put back. */
function foldersOfRun(gitDir, id) {
    const named = (kind) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(journalFolder(gitDir), `${kind}-${id}`);
    // Node 20's test runner looks for tests in every folder, `.git` included, but for those of this name.
    return { earlier: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(named('before'), 'node_modules'), undone: named('undone'), originals: named('originals') };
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
    let stored;
    try {
        stored = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldsOf */ .Pf)(JSON.parse(node_fs__WEBPACK_IMPORTED_MODULE_1___default().readFileSync(file, 'utf8'), fromStored));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The journal ${file} cannot be read (${(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error) ?? 'it is damaged'}). ${advice}`);
    }
    if (Number(stored.version) > VERSION) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The journal ${file} was written by a newer Reflectdiff. Run that version to recover from it.`);
    }
    const record = recordShape.extend({ version: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz([1, VERSION]) }).safeParse(stored).data;
    if (record)
        return record;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The journal ${file} cannot be read (it is damaged). ${advice}`);
}
function isAlive(pid, start) {
    if (pid === 0)
        return false;
    try {
        process.kill(pid, 0);
    }
    catch (error) {
        if ((0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_7__/* .codeOf */ .$N)(error) !== 'EPERM')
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

/***/ 677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   di: () => (/* binding */ adopt),
/* harmony export */   tN: () => (/* binding */ undoMoves),
/* harmony export */   v_: () => (/* binding */ moveSubmodules)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2020);
/* harmony import */ var _repo_disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _repo_head_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(872);
/* harmony import */ var _repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(729);
// Has the submodules that are checked out follow the tree that is shown, and takes them back.







/**
 * Moves each submodule to its commit, and those inside it to theirs. `record` hears of a move before it is made. One
 * that is not `needed` stays where it is if it cannot move, and validation then names it as something that does not ship.
 */
async function moveSubmodules(wanted, how) {
    for (const [path, to] of wanted) {
        const submodule = how.open(path);
        if (!submodule)
            continue;
        try {
            const from = await (0,_repo_head_js__WEBPACK_IMPORTED_MODULE_6__/* .positionOf */ .d)(submodule.git);
            if (from.commit !== to) {
                await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchCommit */ .iH)(submodule, to);
                how.record({ path, from, to });
                await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOut */ .b$)(submodule, { commit: to });
            }
        }
        catch (error) {
            if (!how.needed(path))
                continue;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The submodule ${path} could not be moved to ${to}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)} If it holds work of yours, commit or stash that, and run again.`);
        }
        const inner = [...(await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .submodulesIn */ .LF)(submodule.git, to))];
        await moveSubmodules(new Map(inner.map(([name, commit]) => [`${path}/${name}`, commit])), how);
    }
}
/** Gives the paths that went back. One that someone has since moved, or edited in the way, stays. */
async function undoMoves(moves, open, notify) {
    const undone = [];
    for (const { path, from, to } of moves.toReversed()) {
        const submodule = open(path);
        const now = submodule && (await (0,_repo_head_js__WEBPACK_IMPORTED_MODULE_6__/* .positionOf */ .d)(submodule.git));
        if (!submodule || now?.commit === from.commit)
            continue;
        try {
            if (now?.commit !== to || now.ref)
                throw new Error('It has been moved again.');
            await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOut */ .b$)(submodule, from);
            undone.push(path);
        }
        catch (error) {
            const message = `The submodule ${path} was at ${from.ref ?? from.commit} before Reflectdiff moved it, and was not put back. ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`;
            notify({ type: 'warning', message });
        }
    }
    return undone;
}
/**
 * Leaves the submodule checked out at the recorded commit. The sandbox lets no command really do that, since our git
 * would obey the settings that it chose. So there we clone it again, and bring along what commands wrote in it.
 */
async function adopt({ path, commit, recorded }, { name, repository, shell }) {
    const real = (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .openSubmodule */ .bt)(repository, path);
    if (real?.gitDir.startsWith(`${repository.gitDir}/`))
        return commit === recorded ? undefined : (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOut */ .b$)(real, { commit: recorded });
    if (real)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} put a repository of its own in the place of the submodule ${path}. Check it out with "git submodule update --init".`);
    const carried = '.reflectdiff-submodule.tmp';
    try {
        await shell.inspect(`rm -rf ${carried}; cp -a ./${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7)(path)} ${carried}`);
        const update = ['submodule', 'update', '--quiet', '--init', '--checkout', '--recursive', '--', path];
        // The command has just cloned the same address, so a local one is meant.
        await repository.git.text(update, { config: { 'protocol.file.allow': 'always' } });
        const submodule = (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .openSubmodule */ .bt)(repository, path);
        await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .fetchCommit */ .iH)(submodule, commit);
        await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOut */ .b$)(submodule, { commit });
        const filter = (from, to) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(from) !== '.git' && !(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(to)?.isSymbolicLink();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.root, carried), submodule.root, { recursive: true, verbatimSymlinks: true, filter });
        await (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_5__/* .checkOut */ .b$)(submodule, { commit: recorded });
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${name} checked out the submodule ${path} in the sandbox, and Reflectdiff could not do the same outside it: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)} Check it out before the run, in a workflow with \`submodules: true\`.`);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.root, carried), { recursive: true, force: true });
    }
}


/***/ }),

/***/ 7900:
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
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8653);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6989);
/* harmony import */ var _repo_commit_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4041);
/* harmony import */ var _repo_disk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1323);
/* harmony import */ var _repo_head_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(872);
/* harmony import */ var _repo_listing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6540);
/* harmony import */ var _repo_range_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1729);
/* harmony import */ var _repo_repository_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4198);
/* harmony import */ var _repo_submodules_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(729);
/* harmony import */ var _copies_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5147);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4387);
/* harmony import */ var _submodule_moves_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(677);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7173);
















/** Takes our writing out of each file, and gives the paths that changed. A file that fails does not stop the rest. */
function undo(entries, undoing) {
    const { writer, folders } = undoing;
    const undone = [];
    const problems = [];
    // What we created goes first: it may stand where an original file or folder belongs.
    for (const entry of entries.toSorted((a, b) => Number(!!a.original) - Number(!!b.original))) {
        try {
            const reachable = !(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .obstacleAbove */ .hi)(writer.root, entry.path);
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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`Could not restore ${problems.join(', ')}. Fix that and run again: the originals are in the journal, in the git folder under reflectdiff/.`);
}
function undoEntry(entry, { writer, folders, setAside, exclusive, notify }) {
    const { path } = entry;
    const original = entry.original ?? undefined;
    const actual = writer.read(path);
    const wanted = exclusive ? original : withoutOurs(entry, actual);
    if (wanted !== 'conflict' && (0,_writer_js__WEBPACK_IMPORTED_MODULE_14__/* .sameState */ .yY)(actual, wanted))
        return false;
    if (wanted === 'conflict' || (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .obstacleAbove */ .hi)(writer.root, path) || holdsFiles((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(writer.root, path))) {
        const copy = original ? ` The original is saved as ${setAside(path, original)}.` : ' It did not exist before.';
        notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it, so it was left as it is.${copy}` });
        return false;
    }
    writer.put(path, wanted, folders);
    if (!(0,_writer_js__WEBPACK_IMPORTED_MODULE_14__/* .sameText */ .QV)(wanted, original)) {
        notify({ type: 'warning', message: `${path} changed after Reflectdiff wrote it. That later change was kept.` });
    }
    return true;
}
/** The file as it would be had we never written it. */
function withoutOurs({ original, written }, actual) {
    if (actual && 'refused' in actual)
        return 'conflict';
    const known = [...written, original].some(version => (0,_writer_js__WEBPACK_IMPORTED_MODULE_14__/* .sameText */ .QV)(actual, version ?? undefined));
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
    return (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(file)?.isDirectory() === true && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file).length > 0;
}
/** Undoes what a killed run left in the checkout. Throws when a run that is still alive is using it. */
async function recover(repository, notify) {
    if ((0,_journal_js__WEBPACK_IMPORTED_MODULE_12__/* .listJournals */ .d_)(repository.gitDir).length === 0)
        return;
    const journal = new _journal_js__WEBPACK_IMPORTED_MODULE_12__/* .Journal */ .CQ(repository.gitDir);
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
    for (const dead of (0,_journal_js__WEBPACK_IMPORTED_MODULE_12__/* .listJournals */ .d_)(gitDir).filter(({ alive }) => !alive)) {
        const record = (0,_journal_js__WEBPACK_IMPORTED_MODULE_12__/* .readJournal */ .a0)(dead.file);
        const writer = new _writer_js__WEBPACK_IMPORTED_MODULE_14__/* .FileWriter */ .S8(root, dead.id);
        await recoverFromCommands(dead.id, record, repository, notify);
        const committed = await committedSince(record, repository);
        for (const { path, original } of record.entries) {
            if (!committed.has(path) || !original || (0,_writer_js__WEBPACK_IMPORTED_MODULE_14__/* .sameText */ .QV)(writer.read(path), original))
                continue;
            const copy = setAside(path, original);
            const message = `${path} was committed after an interrupted run wrote it, so it was left as it is. The original is saved as ${copy}.`;
            notify({ type: 'warning', message });
        }
        const entries = record.entries.filter(entry => !committed.has(entry.path));
        const undone = undo(entries, { writer, folders: record.folders, setAside, exclusive: false, notify });
        undone.push(...(await (0,_submodule_moves_js__WEBPACK_IMPORTED_MODULE_13__/* .undoMoves */ .tN)(record.moves ?? [], path => (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_10__/* .openSubmodule */ .bt)(repository, path), notify)));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,_journal_js__WEBPACK_IMPORTED_MODULE_12__/* .foldersOfRun */ .kx)(gitDir, dead.id).earlier), { force: true, recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dead.file, { force: true });
        if (undone.length === 0)
            continue;
        notify({ type: 'warning', message: `Recovered from an interrupted run: restored ${undone.join(', ')}.` });
    }
}
/**
 * Recovers from a command that was running when the run was killed. Its edits cannot be told from the user's later
 * work, so no file is written over.
 */
async function recoverFromCommands(id, { command, saved = [] }, repository, notify) {
    const { root, gitDir } = repository;
    const { earlier, undone, originals } = (0,_journal_js__WEBPACK_IMPORTED_MODULE_12__/* .foldersOfRun */ .kx)(gitDir, id);
    const when = `during or after an interrupted run${command ? `, which was running ${command.name}` : ''}`;
    (0,_copies_js__WEBPACK_IMPORTED_MODULE_11__/* .rescue */ .ic)(saved, { root, earlier, lasting: originals, when, notify });
    for (const { path, ...position } of command?.heads ?? []) {
        const git = path ? (0,_repo_submodules_js__WEBPACK_IMPORTED_MODULE_10__/* .openSubmodule */ .bt)(repository, path)?.git : repository.git;
        const now = git && (await (0,_repo_head_js__WEBPACK_IMPORTED_MODULE_15__/* .takeBackCommits */ .J)(git, position, false));
        if (!git || !now?.undone)
            continue;
        await git.text(now.commit ? ['reset', '--quiet', now.commit, '--', '.'] : ['read-tree', '--empty']);
        if (!path)
            Object.assign(repository, { head: now.commit, branch: (await (0,_repo_head_js__WEBPACK_IMPORTED_MODULE_15__/* .positionOf */ .d)(git)).ref?.replace('refs/heads/', '') });
        const message = `A command of an interrupted run moved HEAD${path && ` in ${path}`}, which was undone. Its edits are still in the files.`;
        notify({ type: 'warning', message });
    }
    if (!(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(undone))
        return;
    const message = `An interrupted run undid changes to files. In case some were your edits, they are saved in ${undone}.`;
    notify({ type: 'warning', message });
}
/** The paths where the user has committed our writing since the run, whatever they did to the file afterwards. */
async function committedSince({ head, entries }, repository) {
    const { git, head: now } = repository;
    if (entries.length === 0 || !now || head === now)
        return new Set();
    const { tracked, untracked } = await (0,_repo_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .listUncommitted */ .CC)(git);
    const dirty = new Set([...tracked, ...untracked]);
    const [before, after] = await Promise.all([
        (0,_repo_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .listCommit */ .E$)(git, head ? await (0,_repo_range_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveCommit */ .WL)(git, head) : undefined),
        (0,_repo_listing_js__WEBPACK_IMPORTED_MODULE_7__/* .listCommit */ .E$)(git, now),
    ]);
    const committed = new Set();
    for (const entry of entries) {
        const { path } = entry;
        const listed = after.get(path);
        if (!dirty.has(path))
            committed.add(path);
        else if (listed?.id !== before.get(path)?.id) {
            const stored = listed && (await (0,_repo_commit_files_js__WEBPACK_IMPORTED_MODULE_5__/* .readCommitted */ .r3)(repository, [[path, listed]])).get(path);
            const without = withoutOurs(entry, stored);
            if (without === 'conflict' || !(0,_writer_js__WEBPACK_IMPORTED_MODULE_14__/* .sameText */ .QV)(stored, without))
                committed.add(path);
        }
    }
    return committed;
}


/***/ }),

/***/ 7173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QV: () => (/* binding */ sameText),
/* harmony export */   S8: () => (/* binding */ FileWriter),
/* harmony export */   aj: () => (/* binding */ noteFolders),
/* harmony export */   yY: () => (/* binding */ sameState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8653);
/* harmony import */ var _repo_disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1323);




class FileWriter {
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
        if ((0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(this.temporary(path)))
            this.system.unlinkSync(this.temporary(path));
    }
    /**
     * Python trusts its cached bytecode while a source keeps its size and its time in whole seconds, and make and cargo
     * go by time alone. So each version of a file gets a later second than the last, even if that lies in the future.
     * What is written later is also newer, or make would take a restored target for one built from the next source.
     */
    stamp(path) {
        const last = Math.max(this.stamps.get(path) ?? 0, ((0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))?.mtimeMs ?? 0) / 1000);
        const next = Math.max((Date.now() + 1) / 1000, Math.floor(last) + 1, this.latest + 1e-5);
        this.stamps.set(path, next);
        this.latest = next;
        return next;
    }
    makeFolders(path, folders) {
        for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
            if ((0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder))?.isDirectory())
                continue;
            this.system.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
            keepOwner((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder))));
            const mode = folders[folder];
            if (typeof mode === 'number')
                this.system.chmodSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder), mode);
        }
    }
    /** The file at a path. A folder there, or a file in place of one above it, is no file. */
    read(path) {
        const entry = (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .readContent */ .c_)(this.root, path);
        if (entry && 'refused' in entry)
            return holdsNoFile(this.root, path) ? undefined : entry;
        return entry && { ...entry, mode: node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path)).mode & 0o7777 };
    }
    /** Replaces, creates or (with no state) deletes one file, atomically. */
    put(path, state, folders) {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        const old = (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file);
        const time = this.stamp(path);
        if (!state)
            return old && !old.isDirectory() ? this.system.unlinkSync(file) : undefined;
        this.makeFolders(path, folders);
        const draft = this.temporary(path);
        this.sweep(path);
        const mode = state.mode ?? (state.executable ? 0o777 : 0o666);
        // Waiting for the disk is slow, and is needed only where a crash could cost the file that this one replaces.
        this.system.writeFileSync(draft, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .encodeFile */ .rN)(state), { flag: 'wx', mode: mode | 0o600, flush: !!old });
        keepOwner(draft, old ?? (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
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
        const [old, wanted] = [(0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file), node_fs__WEBPACK_IMPORTED_MODULE_0___default().lstatSync(source)];
        const time = this.stamp(path);
        this.makeFolders(path, {});
        this.sweep(path);
        node_fs__WEBPACK_IMPORTED_MODULE_0___default().cpSync(source, draft, { verbatimSymlinks: true });
        if (wanted.isFile()) {
            keepOwner(draft, old ?? (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)));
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
            const stats = (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
            if (!stats)
                continue;
            if (!stats.isDirectory() || !removable(folder))
                return;
            try {
                this.system.rmdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, folder));
            }
            catch (error) {
                // To list the folder first would make the removal of many files from it slow.
                if ((0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOTEMPTY' || (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'EEXIST')
                    return;
                throw error;
            }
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
        const stats = (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        folders[folder] = stats?.isDirectory() ? stats.mode & 0o7777 : null;
    }
}
function holdsNoFile(root, path) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats?.isDirectory())
            return !stats?.isSymbolicLink();
    }
    return (0,_repo_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isDirectory() ?? false;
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


/***/ }),

/***/ 4119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ COMMAND_ACTION)
/* harmony export */ });
/** The `GIT_REFLOG_ACTION` of every command. It tells their commits from a person's. */
const COMMAND_ACTION = 'reflectdiff-command';


/***/ }),

/***/ 872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ takeBackCommits),
/* harmony export */   d: () => (/* binding */ positionOf)
/* harmony export */ });
/* harmony import */ var _core_ports_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4119);
// Where a repository's HEAD stands, and taking back a command's moves of it.

const MOST_MOVES = 500;
async function positionOf(git) {
    const ask = async (...args) => (await git.text([...args, '--quiet', 'HEAD'], { allowExit: [1], outlastsCancel: true })).trim() || undefined;
    const [commit, ref] = await Promise.all([ask('rev-parse', '--verify'), ask('symbolic-ref')]);
    return { commit, ref };
}
/**
 * Puts HEAD back where it was before the commands' commits, resets and checkouts, and leaves the files and the index
 * alone. A person's commit stays, and so does whatever lies under it. Where nobody else works, every move is a
 * command's. `undone` says whether HEAD was moved, and `commit` is where it ends.
 */
async function takeBackCommits(git, before, exclusive) {
    const run = (...args) => git.text(args, { outlastsCancel: true });
    const now = await positionOf(git);
    const stays = { undone: false, commit: now.commit };
    if (!now.commit || (now.commit === before.commit && now.ref === before.ref))
        return stays;
    let commit = before.commit;
    if (!exclusive) {
        const log = await run('log', '-g', `-${MOST_MOVES}`, '--no-show-signature', '--format=%H %gs', 'HEAD', '--');
        const moves = log.split('\n').slice(0, -1);
        const persons = moves.findIndex(move => !move.startsWith(_core_ports_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMAND_ACTION */ .l, move.indexOf(' ') + 1));
        if (persons === 0 || moves.length === 0)
            return stays;
        commit = moves[persons]?.split(' ')[0] ?? commit;
    }
    const reason = ['-m', 'reflectdiff: undo what a command did'];
    const { ref } = commit === before.commit ? before : now;
    if (ref && ref !== now.ref)
        await run('symbolic-ref', ...reason, 'HEAD', ref);
    if (commit)
        await run('update-ref', ...reason, ...(ref ? [] : ['--no-deref']), 'HEAD', commit);
    else if (ref)
        await run('update-ref', '-d', ref);
    return { undone: true, commit };
}


/***/ }),

/***/ 1590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isPersonalData),
/* harmony export */   V: () => (/* binding */ handWritten)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5086);
/* harmony import */ var _policy_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1850);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _tool_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2404);
// Guesses which ignored files a person wrote, such as `.env`, and which a tool did. It goes by their names and their
// number.






const BUILT_FILE = (0,_policy_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .extensions */ .X)(`
  o a d so dylib dll exe obj pdb class jar py[co] wasm map log pid tmp sw[op] out gcda gcno lcov profraw tsbuildinfo
  coverage \\w*cache DS_Store`);
const DATA = (0,_policy_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .extensions */ .X)('txt md csv tsv jsonl ndjson parquet db db-wal sqlite3? sqlite3?-wal sql dump bak xlsx? docx? pdf');
/** Nobody writes more than `alike` files of one extension by hand. The other limits keep the search and the copying quick. */
const MOST = { alike: 100, folders: 200, files: 500, bytes: 256 * 1024 * 1024 };
/** Whether an ignored file at this path is likely a person's notes, documents or data, and no part of a build. */
function isPersonalData(path) {
    return DATA.test(path) && !(0,_tool_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .isInToolFolder */ .Cu)(path);
}
/** Of the files and folders that git does not look into, the files that may be a person's. A folder ends in a slash. */
function handWritten(root, unlisted) {
    const files = [];
    const waiting = [];
    function add(path) {
        // A project may keep its own scripts, and their `.env`, in a folder such as `bin`.
        const isBuilt = ((0,_tool_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .isInToolFolder */ .Cu)(path) || BUILT_FILE.test(path)) && !(0,_policy_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialsFile */ .Ly)(path);
        if (isBuilt || (0,_tool_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .isNobodysWork */ .AI)(path) || path.endsWith('/.git'))
            return;
        if (path.endsWith('/'))
            waiting.push(path);
        else
            files.push(path);
    }
    for (const path of unlisted.toSorted((a, b) => a.length - b.length))
        add(path);
    for (let at = 0; at < Math.min(waiting.length, MOST.folders); at++) {
        const folder = waiting[at];
        if ((0,_tool_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .isCache */ .py)(root, folder) || (0,_tool_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .isInstalledFolder */ .XJ)(root, folder))
            continue;
        for (const entry of (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .listFolder */ .bt)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, folder)))
            add(folder + entry.name + (entry.isDirectory() ? '/' : ''));
    }
    // Files of one extension are counted by folder first, and over the whole repository only if too many are left.
    const few = withoutCrowds(files, path => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) + node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
    const likely = few.length > MOST.files ? withoutCrowds(few, node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname) : few;
    let room = MOST.bytes;
    return [...new Set([...few.filter(_policy_index_js__WEBPACK_IMPORTED_MODULE_2__/* .isCredentialsFile */ .Ly), ...likely])].slice(0, MOST.files).filter(path => {
        const size = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path))?.size ?? 0;
        if (size > room)
            return false;
        room -= size;
        return true;
    });
}
function withoutCrowds(paths, kindOf) {
    const kinds = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, path => kindOf(path));
    return paths.filter(path => kinds.get(kindOf(path)).length <= MOST.alike);
}


/***/ }),

/***/ 729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ submodulesIn),
/* harmony export */   Xy: () => (/* binding */ whyNotUpstream),
/* harmony export */   b$: () => (/* binding */ checkOut),
/* harmony export */   bt: () => (/* binding */ openSubmodule),
/* harmony export */   iH: () => (/* binding */ fetchCommit),
/* harmony export */   n_: () => (/* binding */ submoduleFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1323);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8800);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6540);
// The submodules that are checked out, and moving them between commits.






/** A submodule in a change is the one line that git's diffs show for it. */
function submoduleFile(commit) {
    return { text: `Subproject commit ${commit}\n`, encoding: 'utf8', executable: false, submodule: commit };
}
/** The commit of each submodule of a commit or a tree, by its path there. */
async function submodulesIn(git, tree) {
    const entries = [...(await (0,_listing_js__WEBPACK_IMPORTED_MODULE_5__/* .listCommit */ .E$)(git, tree))];
    return new Map(entries.flatMap(([path, { mode, id }]) => (mode === _git_js__WEBPACK_IMPORTED_MODULE_4__/* .SUBMODULE */ .NG ? [[path, id]] : [])));
}
/**
 * Nothing if it is not checked out. Its git folder is fixed from here on, since the `.git` that names it lies in the
 * working tree, where a command could point it at settings that run code outside the sandbox.
 */
function openSubmodule(outermost, path) {
    const root = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(outermost.root, path);
    const link = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.git');
    if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .obstacleAbove */ .hi)(outermost.root, `${path}/.git`, { intoRepositories: true }))
        return undefined;
    const named = (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .fileAt */ .Wd)(root, '.git')?.isFile() && /^gitdir: (.+)/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(link, 'utf8'))?.[1];
    const gitDir = named ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, named) : link;
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'HEAD')))
        return undefined;
    const isExposed = gitDir.startsWith(`${outermost.root}/`) && !gitDir.startsWith(`${outermost.gitDir}/`);
    const settings = () => ['config', 'config.worktree', 'commondir']
        .map(name => isExposed && (0,_disk_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, name)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, name), 'utf8'))
        .join();
    const trusted = settings();
    const own = outermost.gitIn(root);
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitOver */ .xU)(async (args, options = {}) => {
        if (settings() !== trusted)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`The git settings of the submodule ${path} changed during the run. Check ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'config')}, and then run "git submodule absorbgitdirs".`);
        const env = { ...options.env, GIT_DIR: gitDir, GIT_WORK_TREE: root };
        return own.bytes(args, { ...options, env });
    });
    return { path, root, gitDir, git };
}
/** Git checks that it has the commit before it asks origin. A shallow submodule stays shallow. */
async function fetchCommit({ git, gitDir }, commit) {
    if (await git.text(['rev-parse', '--quiet', '--verify', `${commit}^{commit}`], { allowExit: [1] }))
        return;
    const depth = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow')) ? ['--depth=1'] : [];
    // Not every server gives out a commit by its id.
    await fetch(git, ...depth, 'origin', commit).catch(() => fetch(git, 'origin', ALL_BRANCHES));
    await git.text(['cat-file', '-e', `${commit}^{commit}`]);
}
/** Why others could not check out this commit, as words that follow the submodule's path. */
async function whyNotUpstream(submodule, commit) {
    const { git } = submodule;
    const isOnBranch = async () => (await git.text(['for-each-ref', '--count=1', `--contains=${commit}`, 'refs/remotes'], { allowExit: [129] })) !== '';
    try {
        if ((await isOnBranch()) || (await git.text(['ls-remote', 'origin'])).includes(commit))
            return undefined;
        await fetch(git, 'origin', ALL_BRANCHES);
        return (await isOnBranch()) ? undefined : `was moved to the commit ${commit}, which its origin does not have`;
    }
    catch (error) {
        return `was moved to the commit ${commit}, and its origin could not be asked for that (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)})`;
    }
}
const ALL_BRANCHES = '+refs/heads/*:refs/remotes/origin/*';
function fetch(git, ...args) {
    return git.text(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', ...args]);
}
/** Git refuses to write over uncommitted work, and carries along what is not in the way. */
async function checkOut({ git }, { commit, ref }) {
    const target = ref ? [ref.replace('refs/heads/', '')] : ['--detach', commit];
    const options = ['--quiet', '--no-overwrite-ignore', '--no-recurse-submodules'];
    await git.text(['checkout', ...options, ...target, '--'], { outlastsCancel: true });
}


/***/ })

};
