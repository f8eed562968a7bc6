export const id = 2462;
export const ids = [2462];
export const modules = {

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

/***/ 2462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openModelCommands: () => (/* binding */ openModelCommands)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/files.ts
var files = __webpack_require__(6989);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/git.ts
var git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/repo/filters.ts
var repo_filters = __webpack_require__(9067);
// EXTERNAL MODULE: ./src/repo/ignored.ts
var ignored = __webpack_require__(1590);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/private-index.ts
var private_index = __webpack_require__(782);
// EXTERNAL MODULE: ./src/repo/tool-folders.ts
var tool_folders = __webpack_require__(2404);
;// CONCATENATED MODULE: ./src/repo/model-view.ts
// Prepares what a model's own command finds: the files of one git tree, and a history of one commit. Neither has a withheld file.











const IDENTITY = { 'user.name': 'Reflectdiff', 'user.email': 'reflectdiff@localhost' };
/** On an overlay, only a file's size and time are as the index has them. */
const CONFIG = `[core]\n\tcheckStat = minimal\n\ttrustctime = false\n\thooksPath = /dev/null\n[commit]\n\tgpgSign = false\n[user]\n\tname = Reflectdiff\n\temail = reflectdiff@localhost\n`;
/** Runs `work` on an index of the tree, less its withheld files. The user's index lends it the file times. */
async function withIndexOf(repository, tree, isWithheld, work) {
    return (0,private_index/* withIndex */.NH)(repository, async (index) => {
        index.copyUsers();
        await index.git(['read-tree', '--reset', '-i', '--no-sparse-checkout', tree], {
            config: { 'index.sparse': 'false' },
        });
        const entries = await index.entries();
        await index.watchAgain(entries);
        const paths = entries.map(({ path }) => path);
        await index.update(['--force-remove'], paths.filter(isWithheld));
        return work(index, paths.filter(path => !isWithheld(path)));
    });
}
/** The files that a git filter may keep from the repository, as git-crypt does. Git LFS hides nothing. */
async function filteredFiles({ git }) {
    const filters = await (0,repo_filters/* filtersOf */.$l)(git.text, await (0,listing/* listUnignored */.cF)(git));
    return [...filters].flatMap(([path, filter]) => (filter === 'lfs' ? [] : path));
}
/** Makes `gitDir` the git folder of a repository whose only commit has the files of `tree`. */
async function writeHistory(repository, tree, isWithheld, gitDir) {
    const { git } = repository;
    await (0,partial_clone/* fetchAllFiles */.te)(git, tree, ['--']);
    await withIndexOf(repository, tree, isWithheld, async (index) => {
        const visible = (await index.git(['write-tree'])).trim();
        const commit = (await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Before the changes', visible], { config: IDENTITY })).trim();
        for (const folder of ['objects/pack', 'refs/heads', 'info'])
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(gitDir, folder), { recursive: true });
        const pack = await git.bytes(['pack-objects', '--quiet', '--revs', '--window=0', '--stdout'], {
            input: `${commit}\n`,
        });
        const isSha256 = commit.length > 40;
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'config'), `${CONFIG}${isSha256 ? '[core]\n\trepositoryformatversion = 1\n[extensions]\n\tobjectFormat = sha256\n' : ''}`);
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'HEAD'), 'ref: refs/heads/main\n');
        await git.text(['index-pack', '--stdin'], { input: pack, env: { GIT_DIR: gitDir } });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(gitDir, 'refs/heads/main'), `${commit}\n`);
        await index.git(['update-index', '-q', '--refresh'], { allowExit: [1] });
        (0,external_node_fs_.cpSync)((0,external_node_path_.join)(index.scratch, 'index'), (0,external_node_path_.join)(gitDir, 'index'), { preserveTimestamps: true });
        const excludes = (await git.text(['rev-parse', '--path-format=absolute', '--git-path', 'info/exclude'])).trim();
        if ((0,external_node_fs_.existsSync)(excludes))
            (0,external_node_fs_.cpSync)(excludes, (0,external_node_path_.join)(gitDir, 'info/exclude'), { dereference: true });
    });
}
/**
 * Writes into `folder` the files of `tree` that the checkout has otherwise. Gives the paths to delete there first.
 * `started` is when the run began.
 */
function stageDifferences(repository, tree, isWithheld, folder, started) {
    const { root } = repository;
    return withIndexOf(repository, tree, isWithheld, async (index, paths) => {
        await index.git(['update-index', '-q', '--refresh'], { allowExit: [1] });
        const differing = (0,git/* splitNul */.K5)(await index.git(['diff-files', '-z', '--name-only', '--ignore-submodules=all']));
        const strangers = (0,git/* splitNul */.K5)(await index.git(['ls-files', '-z', '--others', '--exclude-standard']));
        (0,external_node_fs_.mkdirSync)(folder);
        await index.git(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], {
            input: (0,git/* joinNul */.MX)(differing),
        });
        for (const path of differing.filter(path => (0,disk/* statOf */._N)((0,external_node_path_.join)(folder, path))?.isFile())) {
            // Build caches go by a file's time in whole seconds, so it must be later than that of any version that they know.
            const time = Math.max(Date.now(), (0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.mtimeMs ?? 0) / 1000 + 1;
            (0,external_node_fs_.utimesSync)((0,external_node_path_.join)(folder, path), time, time);
        }
        const own = new Set(paths.flatMap(patch/* foldersAbove */.Zv));
        // The guard knows an ignored file's lines, but not a column of a table or a row of a database.
        const inTree = new Set(paths);
        const isPrivate = (path) => !inTree.has(path) && (0,ignored/* isPersonalData */.N)(path) && ((0,disk/* statOf */._N)((0,external_node_path_.join)(root, path))?.birthtimeMs ?? 0) < started;
        const { withheld, installed } = findWithheld(root, path => isWithheld(path) || isPrivate(path), own);
        return [
            ...withheld,
            ...differing,
            ...strangers.filter(path => !(0,patch/* foldersAbove */.Zv)(path).some(above => installed.has(above))),
        ];
    });
}
/** Finds the withheld files on disk, whether git ignores them or not. `own` are the folders with files of the project. */
function findWithheld(root, isWithheld, own) {
    const found = { withheld: [], installed: new Set() };
    (0,disk/* walk */.GG)(root, '', (path, entry) => {
        if (entry.name === '.git' || !entry.isDirectory()) {
            // A submodule's history may hold withheld files too.
            if (entry.name === '.git' ? path !== '.git' : isWithheld(path))
                found.withheld.push(path);
        }
        else if (own.has(path))
            return true;
        else if (isWithheld(`${path}/any-file`))
            found.withheld.push(path);
        // A package needs all its files, even one that is named like a credentials file.
        else if ((0,tool_folders/* isInstalledFolder */.XJ)(root, path))
            found.installed.add(path);
        else
            return true;
    });
    return found;
}

// EXTERNAL MODULE: ./src/repo/objects.ts
var objects = __webpack_require__(8960);
// EXTERNAL MODULE: ./src/shell/layers.ts
var shell_layers = __webpack_require__(8338);
// EXTERNAL MODULE: ./src/shell/model-run.ts
var model_run = __webpack_require__(1879);
;// CONCATENATED MODULE: ./src/run/model-commands.ts










/** Gives nothing where the models may run no command. Nothing is prepared until one does. */
function openModelCommands({ notify, privateFiles }, repository, shell, policy) {
    const { scratch } = shell;
    if (!scratch)
        return undefined;
    const started = Date.now();
    let withheld;
    const histories = new Map();
    async function tryOut(command, { before, after }, read) {
        notify({ type: 'step', step: 'run', message: `Running the model's command: ${(0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(command), 300)}` });
        const isWithheld = await (withheld ??= filteredFiles(repository).then(paths => {
            const filtered = new Set(paths);
            return path => filtered.has(path) || policy.isWithheld(path);
        }));
        const gitDir = (0,external_node_path_.join)(scratch, `history-${before}`);
        await (0,core_text/* remembered */.HK)(histories, before, () => writeHistory(repository, before, isWithheld, gitDir));
        const own = (0,shell_layers/* makeScratch */.lP)([scratch]);
        try {
            const folder = (0,external_node_path_.join)(own.scratch, 'handed');
            (0,external_node_fs_.mkdirSync)(folder);
            const hand = (name, paths) => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), (0,git/* joinNul */.MX)(paths));
            hand(model_run/* HANDED */.Re.remove, await stageDifferences(repository, after, isWithheld, (0,external_node_path_.join)(folder, model_run/* HANDED */.Re.files), started));
            const entries = await (0,objects/* changedEntries */.bF)(repository.git, before, after);
            hand(model_run/* HANDED */.Re.added, entries.flatMap(({ old, new: now }) => !old && now?.mode !== git/* SUBMODULE */.NG && !isWithheld(now.path) ? now.path : []));
            const result = await shell.modelRun(command, { gitDir, folder }, !!read);
            return { result, written: result.exitCode === 0 ? read?.(folder) : undefined };
        }
        finally {
            own.remove();
        }
    }
    return {
        run: async (command, treePair) => (await tryOut(command, treePair)).result,
        async script(command, treePair) {
            const { result, written = new Map() } = await tryOut(command, treePair, readWritten);
            // Ignored code stays within a command's reach, since a build may need it.
            const texts = [...written].flatMap(([path, file]) => (policy.whyHidden(path) ? [] : ((0,files/* textOf */.b6)(file) ?? [])));
            const copies = new Set((await privateFiles(repository)).copiesAmong(texts, command));
            for (const [path, file] of written)
                if (copies.has((0,files/* textOf */.b6)(file) ?? ''))
                    written.set(path, { refused: 'holds a copy of a hidden file' });
            return { result, written };
        },
    };
}
/** The script could write to this folder too, so no link in it is followed. */
function readWritten(folder) {
    const listed = (name) => {
        const list = (0,disk/* readContent */.c_)(folder, name);
        return list && 'text' in list ? (0,git/* splitNul */.K5)(Buffer.from(list.text, 'latin1').toString()) : [];
    };
    const deleted = new Set(listed(model_run/* HANDED */.Re.deleted));
    const contentOf = (path) => deleted.has(path)
        ? undefined
        : ((0,disk/* readContent */.c_)(folder, `${model_run/* HANDED */.Re.written}/${path}`) ?? { refused: 'could not be read' });
    return new Map(listed(model_run/* HANDED */.Re.changed).map(path => [path, contentOf(path)]));
}


/***/ })

};
