export const id = 7;
export const ids = [7];
export const modules = {

/***/ 9067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ filtersOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);

/** The filter that git's attributes give each path that has one. The paths need not exist. */
async function filtersOf(git, paths, flags = []) {
    if (paths.length === 0)
        return new Map();
    const input = paths.map(path => `${path}\0`).join('');
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input }));
    const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? '']);
    return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)));
}


/***/ }),

/***/ 7293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ fetchChangedFiles),
/* harmony export */   l: () => (/* binding */ withAccess)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1064);


// A partial clone, such as actions/checkout makes for `sparse-checkout`, fetches a file's content when it is first read.
/** Lets the commands that only read objects fetch them with the token. No command that can run a filter gets it. */
function withAccess(repository, access) {
    if (!access.token)
        return repository;
    const { git } = repository;
    let granted;
    const bytes = async (args, options = {}) => {
        const onlyReads = args[0] === 'diff-tree' || (args[0] === 'cat-file' && !args.includes('--filters'));
        if (!onlyReads)
            return git.bytes(args, options);
        granted ??= isPartial(git).then(partial => (partial ? (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .authorization */ .it)(git, access) : []));
        return git.bytes(args, { ...options, config: [...(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .configOf */ .W1)(options), ...(await granted)] });
    };
    return { ...repository, git: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOver */ .xU)(bytes) };
}
/** Counting the changed lines has git fetch the files in one request. Reading them would make one for each. */
async function fetchChangedFiles(git, { mergeBase, head }) {
    if (await isPartial(git))
        await git.text(['diff-tree', '-r', '--shortstat', mergeBase, head]);
}
async function isPartial(git) {
    return (await git.text(['config', '--bool', 'remote.origin.promisor'], { allowExit: [1] })).trim() === 'true';
}


/***/ }),

/***/ 1064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _8: () => (/* binding */ MissingOnOrigin),
/* harmony export */   hh: () => (/* binding */ createRemote),
/* harmony export */   it: () => (/* binding */ authorization)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3848);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4198);







/** A ref or a commit that was asked for is not there. */
class MissingOnOrigin extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC {
}
const ATTEMPTS = 3;
const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i;
const TRANSIENT = /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed out|internal server error|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i;
const DENIED = /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i;
/** The configuration that sends the token to origin, if that is on the same GitHub. */
async function authorization(git, { token, env }, flags = []) {
    const url = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)((await git.text(['remote', 'get-url', ...flags, 'origin'])).trim());
    if (!token || !url || !(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(url, env))
        return [];
    const key = `http.${url.origin}${url.pathname}.extraheader`;
    // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
    return [
        [key, ''],
        [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ];
}
function createRemote({ git }, access) {
    const configs = new Map();
    async function talk(command, args) {
        const direction = command === 'push' ? '--push' : '';
        if (!configs.has(direction))
            configs.set(direction, authorization(git, access, direction ? [direction] : []));
        const config = [
            ...(await configs.get(direction)),
            ['remote.origin.mirror', 'false'],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '300'],
        ];
        for (let attempt = 1;; attempt++) {
            try {
                return await git.text([command, ...args], { config });
            }
            catch (error) {
                if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi) || attempt === ATTEMPTS || !isTransient(outputOf(error)))
                    throw error;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(attempt * (100 + Math.random() * 200));
            }
        }
    }
    function listing(args) {
        return talk('ls-remote', args).catch((error) => {
            throw explainFailure(error, 'read from origin', 'contents: read');
        });
    }
    async function list(refs) {
        // With --heads the server leaves out tags and pull refs, of which there can be very many.
        const only = refs.every(ref => ref.startsWith('refs/heads/')) ? ['--heads'] : [];
        const lines = await listing([...only, 'origin', ...refs]);
        const pairs = lines.split('\n').map(line => line.split('\t').reverse());
        return new Map(pairs.filter(([ref]) => refs.includes(ref)));
    }
    return {
        list,
        async url() {
            return (await git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined;
        },
        async defaultBranch() {
            return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await listing(['--symref', 'origin', 'HEAD']))?.[1];
        },
        async fetch(wanted, { depth } = {}) {
            if (wanted.length === 0)
                return [];
            const shallow = depth !== undefined && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isShallow */ .fE)(git));
            // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
            const folder = `refs/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
            const refs = wanted.map((_, index) => `${folder}/${index}`);
            try {
                await talk('fetch', [
                    ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
                    ...(shallow ? [`--depth=${depth}`] : []),
                    'origin',
                    ...wanted.map((source, index) => `+${source}:${refs[index]}`),
                ]);
                return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n');
            }
            catch (error) {
                throw explainFailure(error, `fetch ${wanted.join(', ')} from origin`, 'contents: read');
            }
            finally {
                await git.text(['update-ref', '--stdin'], {
                    input: `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`,
                });
            }
        },
        async push(branch, { from, to }) {
            const ref = `refs/heads/${branch}`;
            try {
                await talk('push', [
                    ...['--porcelain', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'],
                    `--force-with-lease=${ref}:${from ?? ''}`,
                    'origin',
                    `${to}:${ref}`,
                ]);
                return true;
            }
            catch (error) {
                // The branch itself says what happened: the answer to a push that worked can get lost.
                const now = await list([ref]).then(heads => heads.get(ref), () => from);
                if (now === from)
                    throw explainFailure(error, `push ${branch} to origin`, 'contents: write');
                return now === to;
            }
        },
    };
}
function isTransient(output) {
    return TRANSIENT.test(output) && !MISSING.test(output) && !DENIED.test(output);
}
function outputOf(failure) {
    return `${failure.stderr}\n${failure.stdout}`;
}
function explainFailure(error, action, permissionLine) {
    if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi))
        return error;
    const output = outputOf(error).replace(/(\w:\/\/)[^\s/@]+@/g, '$1');
    let advice = 'Check the remote and the network, and run again.';
    if (/refusing to allow .* workflow/i.test(output)) {
        advice = 'This token may not change workflows: keep `.github/**` in `protected-paths`, or use one that may.';
    }
    else if (/verified signature|signed commit/i.test(output)) {
        advice = 'The branch takes only signed commits: set `sign-commits: true`.';
    }
    else if (DENIED.test(output)) {
        advice = `Add \`${permissionLine}\` to the workflow's \`permissions\`, or give a fresh token with that permission.`;
    }
    else if (/remote rejected/.test(output)) {
        advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow.";
    }
    const Failure = MISSING.test(output) ? MissingOnOrigin : _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC;
    return new Failure(`Could not ${action} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(output), 500)}). ${advice}`);
}


/***/ }),

/***/ 7264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ openSnapshot)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/ignore-files.ts
var ignore_files = __webpack_require__(8999);
// EXTERNAL MODULE: ./src/core/policy.ts
var core_policy = __webpack_require__(2721);
// EXTERNAL MODULE: ./src/core/searchable.ts
var searchable = __webpack_require__(3515);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/patch/paths.ts
var paths = __webpack_require__(5734);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
;// CONCATENATED MODULE: ./src/repo/committed.ts



const GIT_PROCESSES = 4;
/** Files of the last commit as they are when checked out: from the disk where that is what it holds, else from git. */
async function readCommitted({ git, root }, files) {
    const onDisk = new Map(files.map(([path]) => [path, (0,disk/* readEntry */.hB)(root, path)]));
    const readable = files.map(([path]) => path).filter(path => 'text' in (onDisk.get(path) ?? {}));
    const input = readable.map(path => `${(0,paths/* quotePath */.WG)(path)}\n`).join('');
    const hashes = input ? (await git.text(['hash-object', '--stdin-paths'], { input })).split('\n') : [];
    const idOnDisk = new Map(readable.map((path, index) => [path, hashes[index]]));
    const entries = new Map();
    await (0,patch/* mapConcurrent */._k)(files, GIT_PROCESSES, async ([path, { id = '', mode }]) => {
        const executable = mode === '100755';
        const found = onDisk.get(path);
        if (found && 'refused' in found)
            return void entries.set(path, found);
        if (found && idOnDisk.get(path) === id)
            return void entries.set(path, { ...found, executable });
        const bytes = await git.bytes(['cat-file', '--filters', `--path=${path}`, id]);
        const decoded = bytes.length <= patch/* MAX_FILE_BYTES */.gZ ? (0,patch/* decodeFile */.JG)(bytes) : undefined;
        entries.set(path, decoded ? { ...decoded, executable } : { refused: 'is binary or too large' });
    });
    return entries;
}

// EXTERNAL MODULE: ./src/repo/filters.ts
var repo_filters = __webpack_require__(9067);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./src/repo/glimpse.ts


// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = external_node_fs_.constants.O_RDONLY | (external_node_fs_.constants.O_NOFOLLOW ?? 0) | (external_node_fs_.constants.O_NONBLOCK ?? 0);
/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
function createGlimpser(root) {
    const buffer = Buffer.allocUnsafeSlow(searchable/* GLIMPSE_BYTES */.YT);
    return path => {
        let descriptor;
        try {
            descriptor = (0,external_node_fs_.openSync)(`${root}/${path}`, FLAGS);
            const length = (0,external_node_fs_.readSync)(descriptor, buffer, 0, searchable/* GLIMPSE_BYTES */.YT, 0);
            const bytes = buffer.subarray(0, length);
            return fromUtf16(bytes) ?? { bytes, size: length < searchable/* GLIMPSE_BYTES */.YT ? length : (0,external_node_fs_.fstatSync)(descriptor).size };
        }
        catch {
            // Whoever asks for this file by name hears why it cannot be read.
            return undefined;
        }
        finally {
            if (descriptor !== undefined)
                (0,external_node_fs_.closeSync)(descriptor);
        }
    };
}
function fromUtf16(bytes) {
    const mark = bytes.length >= 2 && bytes.length % 2 === 0 ? bytes.readUInt16BE(0) : 0;
    if (mark === 0xfeff)
        bytes.swap16();
    return mark === 0xfeff || mark === 0xfffe ? (0,searchable/* glimpseOf */.lA)(bytes.toString('utf16le')) : undefined;
}

// EXTERNAL MODULE: ./src/repo/ignore-files.ts
var repo_ignore_files = __webpack_require__(6778);
;// CONCATENATED MODULE: ./src/repo/listing.ts


/** In the index, but left out of a sparse checkout. */
const SPARSE = 'sparse';
const UNTRACKED = '100644';
/** What is in the working directory now: tracked files, and untracked ones that git does not ignore. */
async function listWorktree({ git, prefix }) {
    const scope = prefix ? ['--', prefix] : [];
    // An ignore file counts even when it is itself ignored.
    const ignoreFiles = ignore_files/* IGNORE_FILE_NAMES */.BM.map(name => `--exclude=!${name}`);
    const [tracked, deleted, others] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', ...scope]),
        git.text(['ls-files', '-z', '--deleted', ...scope]),
        git.text(['ls-files', '-z', '--others', '--exclude-standard', ...ignoreFiles, ...scope]),
    ]);
    const files = new Map();
    for (const line of (0,repo_git/* splitNul */.K5)(tracked))
        files.set(line.slice(line.indexOf('\t') + 1), { mode: line.startsWith('S') ? SPARSE : line.slice(2, 8) });
    for (const path of (0,repo_git/* splitNul */.K5)(deleted))
        if (files.get(path)?.mode !== repo_git/* SUBMODULE */.NG)
            files.delete(path);
    // A repository nested in this one is listed as a folder.
    for (const path of (0,repo_git/* splitNul */.K5)(others))
        if (!path.endsWith('/'))
            files.set(path, { mode: UNTRACKED });
    return files;
}
/** The files of the last commit. */
async function listHead({ git, head }) {
    const files = new Map();
    for (const line of head ? (0,repo_git/* splitNul */.K5)(await git.text(['ls-tree', '-r', '-z', '--full-tree', head])) : []) {
        const tab = line.indexOf('\t');
        files.set(line.slice(tab + 1), { mode: line.slice(0, 6), id: line.slice(line.lastIndexOf(' ', tab) + 1, tab) });
    }
    return files;
}
/** Why a listed entry is not a file to read, as words that follow its path. */
function whyNotAFile(path, { mode }) {
    if (path.includes('\ufffd'))
        return 'has a name that is not UTF-8';
    if (mode === repo_git/* LINK */.ps)
        return 'is a symbolic link';
    return mode === repo_git/* SUBMODULE */.NG ? 'is a submodule' : undefined;
}

;// CONCATENATED MODULE: ./src/repo/snapshot.ts













/** Lists the files now, and reads each when it is first needed. From then on it stays as it was read. */
async function openSnapshot(repository, { from, settings }) {
    const { root, prefix } = repository;
    const [worktree, head] = await Promise.all([listWorktree(repository), from === 'head' ? listHead(repository) : null]);
    const listed = head ?? worktree;
    const policy = (0,core_policy/* createPolicy */.BV)({ ...settings, prefix, ignoreFiles: await readIgnoreFiles(repository, worktree, head) });
    const whyAbsent = (path, entry) => whyNotAFile(path, entry) ??
        (worktree.get(path)?.mode === SPARSE && !(0,disk/* statOf */._N)((0,external_node_path_.join)(root, path)) ? 'is not checked out' : undefined);
    const paths = [];
    for (const [path, entry] of listed)
        if (!whyAbsent(path, entry) && !policy.whyHidden(path))
            paths.push(path);
    const allHidden = paths.length === 0 && policy.whyHidden(`${prefix}any-file`);
    if (allHidden)
        throw new errors/* Fault */.vC(`Every file in ${(0,external_node_path_.join)(root, prefix)} ${allHidden}. Remove the rule that matches them all.`);
    const entries = new Map();
    async function load(unread) {
        const allowed = [];
        for (const path of unread) {
            const entry = listed.get(path);
            const refused = (0,patch/* unsafePath */.Kc)(path) ?? policy.whyHidden(path) ?? (entry ? whyAbsent(path, entry) : inSubmodule(path));
            if (refused)
                keep(path, { refused });
            else
                allowed.push(path);
        }
        // A push runs no hook, so it would carry the pointer to a file in LFS and not its content.
        const filters = head && (await (0,repo_filters/* filtersOf */.$)(repository.git.text, allowed));
        const committed = [];
        const unlisted = [];
        for (const path of allowed) {
            const entry = listed.get(path);
            if (filters?.get(path) === 'lfs')
                keep(path, { refused: 'is stored in Git LFS' });
            else if (!entry)
                unlisted.push(path);
            else if (head)
                committed.push([path, entry]);
            else
                keep(path, (0,disk/* readEntry */.hB)(root, path));
        }
        for (const [path, entry] of await readCommitted(repository, committed))
            keep(path, entry);
        for (const [path, entry] of await readUnlisted(repository, unlisted, head ? worktree : undefined))
            keep(path, entry);
    }
    function keep(path, entry) {
        const secret = entry && 'text' in entry && (0,searchable/* holdsPrivateKey */.jc)(entry.text);
        if (!entries.has(path))
            entries.set(path, secret ? { refused: 'holds a private key' } : entry);
    }
    /** A submodule that is not checked out looks like an empty folder on disk. */
    function inSubmodule(path) {
        const above = (0,patch/* foldersAbove */.Zv)(path).find(folder => listed.get(folder)?.mode === repo_git/* SUBMODULE */.NG);
        return above && `is inside the submodule ${above}`;
    }
    const glimpseOnDisk = createGlimpser(root);
    const snapshot = {
        prefix,
        policy,
        paths: async () => paths,
        async read(wanted) {
            await load([...new Set(wanted)].filter(path => !entries.has(path)));
            return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path)]] : [])));
        },
        glimpse(path) {
            const entry = entries.get(path);
            if (entry)
                return 'text' in entry ? (0,searchable/* glimpseOf */.lA)(entry.text) : undefined;
            // A committed file that is gone from the disk can still be found by its path.
            return glimpseOnDisk(path) ?? (head ? (0,searchable/* glimpseOf */.lA)('') : undefined);
        },
    };
    return { snapshot, policy };
}
/** Paths that the listing does not have. One may be created unless something is in the way or git would ignore it. */
async function readUnlisted({ git, root }, paths, uncommitted) {
    const entries = new Map();
    for (const path of paths) {
        const found = (0,disk/* readEntry */.hB)(root, path);
        const inTheWay = found && 'text' in found;
        const refused = 'is ignored, or appeared during the run';
        entries.set(path, inTheWay ? (uncommitted?.has(path) ? undefined : { refused }) : found);
    }
    // Only git knows `.git/info/exclude` and the user's own ignore file. This command takes no literal pathspecs.
    const input = paths.flatMap(path => (entries.get(path) ? [] : [`./${path}\0`])).join('');
    const options = { input, env: { GIT_LITERAL_PATHSPECS: '0' }, allowExit: [1] };
    const ignored = input ? (0,repo_git/* splitNul */.K5)(await git.text(['check-ignore', '-z', '--stdin', '--no-index'], options)) : [];
    for (const path of ignored)
        entries.set(path.slice(2), { refused: 'is ignored by git' });
    return entries;
}
/** Rules on disk hide files from a committed snapshot too, but cannot bring back what the commit's rules hide. */
async function readIgnoreFiles({ git, root, prefix, head: commit }, worktree, head) {
    const onDisk = (0,repo_ignore_files/* ignoreFilesOnDisk */.s)(root, [...(0,ignore_files/* ignorePathsAbove */.uV)(prefix), ...worktree.keys()]);
    if (!head || !commit)
        return onDisk;
    const committed = [...head].filter(([path, entry]) => !whyNotAFile(path, entry)).map(([path]) => path);
    return [...onDisk, ...(await (0,repo_ignore_files/* ignoreFilesIn */.T)(git, commit, committed))];
}


/***/ }),

/***/ 8101:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ createTrees)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/filters.ts
var filters = __webpack_require__(9067);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/repo/private-index.ts



const CONFIG = {
    // A split index would put its shared half in the user's git folder.
    'core.splitIndex': 'false',
    'core.untrackedCache': 'false',
    // This refuses a conversion that git could not undo. The user's own commit is the place for that.
    'core.safecrlf': 'false',
};
/** Gives the tree of the index that `work` leaves. */
async function writeTree({ git, gitDir }, work) {
    const scratch = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'reflectdiff-index-'));
    const file = (0,external_node_path_.join)(scratch, 'index');
    const index = {
        folder: (0,external_node_path_.join)(scratch, 'files'),
        git: (args, { env, config, ...options } = {}) => git.text(args, { ...options, env: { ...env, GIT_INDEX_FILE: file }, config: { ...CONFIG, ...config } }),
        copyUsers() {
            const users = (0,external_node_path_.join)(gitDir, 'index');
            const stats = (0,external_node_fs_.statSync)(users, { throwIfNoEntry: false });
            if (!stats)
                return;
            (0,external_node_fs_.copyFileSync)(users, file);
            // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
            const seconds = Math.floor(stats.mtimeMs / 1000);
            (0,external_node_fs_.utimesSync)(file, seconds, seconds);
        },
        async update(flags, paths, options) {
            if (paths.length === 0)
                return;
            await index.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input: `${paths.join('\0')}\0` });
        },
    };
    try {
        (0,external_node_fs_.mkdirSync)(index.folder);
        await work(index);
        // Without the flag, a partial clone fetches every file that it lacks.
        return (await index.git(['write-tree', '--missing-ok'])).trim();
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
;// CONCATENATED MODULE: ./src/repo/trees.ts









const NOT_SPARSE = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' };
// Each option overrides a setting that could make the patch one that `git apply` refuses.
const PATCH_OPTIONS = [
    '--binary',
    '--unified=3',
    '--no-ext-diff',
    '--no-textconv',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
const PATCH_CONFIG = { 'diff.suppressBlankEmpty': 'false', 'core.quotePath': 'true' };
function createTrees(repository, from) {
    let base;
    return {
        base: () => (base ??= from === 'head' ? headTree(repository) : workingTree(repository)),
        build: (parent, files) => build(repository, parent, files),
        difference: (parent, tree) => difference(repository, parent, tree),
        rebuild: (parent, files) => rebuild(repository, parent, files),
        patch: (parent, tree) => repository.git.bytes(['diff-tree', '-r', '--patch', '--find-renames', ...PATCH_OPTIONS, parent, tree], {
            config: PATCH_CONFIG,
        }),
    };
}
async function headTree({ git, head }) {
    return (await git.text(head ? ['rev-parse', `${head}^{tree}`] : ['mktree'])).trim();
}
async function workingTree(repository) {
    const { root, git } = repository;
    const { tracked, untracked } = await (0,repo_repository/* listUncommitted */.CC)(git);
    if (tracked.length + untracked.length === 0)
        return headTree(repository);
    const gone = [];
    const present = [];
    for (const path of tracked) {
        if ((0,disk/* obstacleAbove */.hi)(root, path) || !isFileOrLink((0,external_node_path_.join)(root, path)))
            gone.push(path);
        else if (isReadable((0,external_node_path_.join)(root, path)))
            present.push(path);
    }
    // What is left out could not be edited anyway, and would stop git or swell the repository.
    const fresh = untracked.filter(path => {
        const file = (0,external_node_path_.join)(root, path);
        return isFileOrLink(file) && isReadable(file) && ((0,disk/* statOf */._N)(file)?.size ?? 0) <= patch/* MAX_FILE_BYTES */.gZ;
    });
    return writeTree(repository, async (index) => {
        index.copyUsers();
        await index.update(['--force-remove'], gone);
        await index.update(['--add', '--remove', '--replace'], [...present, ...fresh]);
    });
}
function isFileOrLink(file) {
    const stats = (0,disk/* statOf */._N)(file);
    return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}
function isReadable(file) {
    try {
        if (!(0,disk/* statOf */._N)(file)?.isSymbolicLink())
            (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
/**
 * Adds the files from a scratch working tree. `git hash-object` would be shorter, but it does not look at the index,
 * so under `autocrlf` it rewrites every line of a file that was committed with CRLF.
 */
async function build(repository, parent, files) {
    if (files.length === 0)
        return parent;
    return writeTree(repository, async (index) => {
        const deleted = files.filter(file => !file.after).map(file => file.path);
        await startFrom(index, parent, files, deleted);
        const written = files.flatMap(({ after, ...file }) => (after ? [{ ...file, after }] : []));
        for (const { path, after } of written) {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(index.folder, path)), { recursive: true });
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(index.folder, path), (0,patch/* encodeFile */.rN)(after));
        }
        const scratch = {
            env: { GIT_DIR: repository.gitDir, GIT_WORK_TREE: index.folder },
            config: { ...NOT_SPARSE, 'core.fileMode': 'false' },
        };
        const filtered = await (0,filters/* filtersOf */.$)(index.git, written.map(file => file.path), ['--cached']);
        const byFlag = new Map();
        for (const { path, before, after } of written) {
            if (filtered.has(path)) {
                // A filter's command may be a script in the project, so it runs in the real working tree.
                const id = await index.git(['hash-object', '-w', '--stdin', `--path=${path}`], { input: (0,patch/* encodeFile */.rN)(after) });
                await setEntries(index, [{ path, id: id.trim(), mode: after.executable ? '100755' : '100644' }]);
                continue;
            }
            // A mode that the change does not touch stays as git has it, whatever the file system says.
            const chmod = after.executable ? '--chmod=+x' : '--chmod=-x';
            const flag = after.executable === (before?.executable ?? false) ? '--add' : chmod;
            byFlag.set(flag, [...(byFlag.get(flag) ?? []), path]);
        }
        for (const [flag, paths] of byFlag)
            await index.update(['--add', '--replace', flag], paths, scratch);
    });
}
async function rebuild(repository, parent, files) {
    return writeTree(repository, async (index) => {
        const deleted = files.filter(file => !file.content).map(file => file.path);
        await startFrom(index, parent, files, deleted);
        const kept = files.filter(file => file.content);
        const copies = kept.map(({ content }, position) => {
            const copy = (0,external_node_path_.join)(index.folder, String(position));
            (0,external_node_fs_.writeFileSync)(copy, content ?? '');
            return copy;
        });
        const hashed = await index.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], { input: copies.join('\n') });
        const ids = hashed.split('\n');
        const entries = kept.map((file, position) => ({ ...file, id: ids[position] ?? '' }));
        await setEntries(index, entries);
    });
}
async function setEntries(index, entries) {
    const input = entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('');
    await index.git(['update-index', '-z', '--index-info'], { input, config: NOT_SPARSE });
}
async function startFrom(index, parent, files, deleted) {
    for (const { path } of files) {
        const why = (0,patch/* unsafePath */.Kc)(path);
        if (why)
            throw new errors/* Fault */.vC(`${JSON.stringify(path)} ${why}, so it cannot be stored.`);
    }
    await index.git(['read-tree', parent], { config: NOT_SPARSE });
    await index.update(['--force-remove'], deleted, { config: NOT_SPARSE });
}
async function difference({ git }, parent, tree) {
    const listing = ['diff-tree', '-r', '-z', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=none'];
    const fields = (0,repo_git/* splitNul */.K5)(await git.text([...listing, parent, tree]));
    const entries = [];
    for (let at = 0; at < fields.length; at += 2) {
        const [oldMode, newMode, , id = '', status] = (fields[at] ?? '').slice(1).split(' ');
        const path = fields[at + 1] ?? '';
        const mode = status === 'D' ? oldMode : newMode;
        if (mode !== '100644' && mode !== '100755')
            throw new errors/* Fault */.vC(`${path} is a link or a submodule, which cannot change.`);
        entries.push({ path, mode, id: status === 'D' ? undefined : id });
    }
    const ids = entries.flatMap(entry => entry.id ?? []);
    const blobs = await (0,repo_repository/* readBlobs */.b4)(git, ids);
    return entries.map(({ path, mode, id }) => {
        const content = id ? blobs.get(id) : null;
        if (content === undefined)
            throw new errors/* Fault */.vC(`The content of ${path} is missing from the repository. Fetch it again.`);
        return { path, mode, content };
    });
}


/***/ }),

/***/ 6748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ repositoryFor)
/* harmony export */ });
/* harmony import */ var _repo_partial_clone_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7293);
/* harmony import */ var _repo_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4198);


/** The session's repository, able to fetch what a partial clone lacks. */
async function repositoryFor({ directory, env, signal, settings }) {
    return (0,_repo_partial_clone_js__WEBPACK_IMPORTED_MODULE_0__/* .withAccess */ .l)(await (0,_repo_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .openRepository */ .h_)(directory, env, signal), { token: settings.githubToken, env });
}


/***/ }),

/***/ 8007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/changes/findings/index.ts + 6 modules
var findings = __webpack_require__(2406);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/changes/combine.ts
var combine = __webpack_require__(4768);
// EXTERNAL MODULE: ./src/context/index.ts + 21 modules
var context = __webpack_require__(6249);
// EXTERNAL MODULE: ./src/core/scores.ts
var scores = __webpack_require__(1028);
// EXTERNAL MODULE: ./src/flows/propose/round.ts + 8 modules
var propose_round = __webpack_require__(8372);
// EXTERNAL MODULE: ./src/changes/failure.ts
var failure = __webpack_require__(6539);
;// CONCATENATED MODULE: ./src/flows/propose/workspace.ts



/** A reviewed and scored tree that could not be written, because someone changed one of its files. */
class NotWritten extends errors/* Fault */.vC {
    tree;
    constructor(cause, tree) {
        super(`${cause.message} The changes are saved as a patch.`);
        this.tree = tree;
    }
}
async function write({ checkout }, files, tree) {
    try {
        await checkout.show(files);
    }
    catch (error) {
        throw error instanceof errors/* ChangedMeanwhile */.n_ ? new NotWritten(error, tree) : error;
    }
}
function openWorkspace(tools, parentTree, earlier) {
    const validations = new Map();
    return {
        parent: { changes: [], files: [], tree: parentTree },
        format: (files, under = []) => format(tools, files, (0,combine/* compose */.Zz)(earlier, under)),
        async candidate(changes) {
            const files = (0,combine/* combine */.kg)(changes.map(change => change.files));
            if (!files)
                throw new Error('Changes that overlap were not fused.');
            return { changes, files, tree: files.length > 0 ? await tools.trees.build(parentTree, files) : parentTree };
        },
        async validate({ files, tree }) {
            const validation = validations.get(tree) ?? (await validate(tools, (0,combine/* compose */.Zz)(earlier, files), tree));
            validations.set(tree, validation);
            return validation;
        },
    };
}
async function validate(tools, files, tree) {
    const { settings, checkout, shell, notify } = tools;
    const validation = { tree, status: 'not-validated', commands: [], altered: [] };
    if (settings.validate.length === 0)
        return validation;
    await write(tools, files, tree);
    for (const command of settings.validate) {
        notify({ type: 'step', step: 'validate', message: `Running ${command}` });
        validation.commands.push(await shell.run(command));
        // After each command, since a later one could hide what an earlier one did.
        validation.altered = await checkout.altered();
        if (validation.altered.length > 0 || (0,failure/* failedCommands */.EO)(validation).length > 0)
            break;
    }
    const failed = (0,failure/* failedCommands */.EO)(validation).length > 0;
    validation.status = validation.altered.length > 0 ? 'altered' : failed ? 'failed' : 'passed';
    if (validation.status !== 'passed')
        await checkout.restore();
    return validation;
}
/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127];
async function format({ settings, checkout, shell, notify }, files, under) {
    const paths = files.filter(file => file.after).map(file => file.path);
    if (!settings.format || paths.length === 0)
        return files;
    try {
        await checkout.show((0,combine/* compose */.Zz)(under, files));
    }
    catch (error) {
        // The change is still worth reviewing: the run ends with a patch when it comes to be written.
        if (error instanceof errors/* ChangedMeanwhile */.n_)
            return files;
        throw error;
    }
    const result = await shell.run(settings.format, paths).catch(async (error) => {
        // What a cancelled formatter wrote is ours to undo, and must not pass for a person's edit.
        await checkout.adopt();
        throw error;
    });
    const formatted = new Map((await checkout.adopt()).map(file => [file.path, file.after]));
    await checkout.restore();
    if (CANNOT_RUN.includes(result.exitCode ?? 0))
        throw new errors/* Fault */.vC(`format could not be run: ${(0,failure/* howItEnded */.qQ)(result)}. ${result.output}`);
    // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
    if (result.exitCode !== 0)
        notify({ type: 'warning', message: `The format command ${(0,failure/* howItEnded */.qQ)(result)}.` });
    if (result.exitCode === null)
        return files;
    return files
        .map(file => (file.after ? { ...file, after: formatted.get(file.path) ?? file.after } : file))
        .filter(file => !(0,combine/* isSameFile */.Dl)(file.before, file.after));
}

;// CONCATENATED MODULE: ./src/flows/propose/index.ts








const ENDINGS = {
    rejected: 'was rejected',
    'validation-failed': 'failed validation',
};
/**
 * Plays rounds, each on the result of the last, until one changes nothing. Unless it is a dry run, what ships is
 * left in the checkout, for the caller to keep or restore.
 */
async function propose(tools, request) {
    const { settings, notify } = tools;
    const history = { rounds: [], dropped: [], refusals: request.refusals };
    let tree = await tools.trees.base();
    let files = [];
    let baseValidation;
    let ending = settings.rounds > 1 ? 'stopped at the limit of rounds' : '';
    for (let round = 1; round <= settings.rounds; round++) {
        const choice = await request.onRound?.({ round, passed: structuredClone(history.rounds) });
        if (settings.rounds > 1)
            notify({ type: 'step', step: 'round', message: `Round ${round} of at most ${settings.rounds}` });
        const workspace = openWorkspace(tools, tree, files);
        const model = chosenModel(tools, choice);
        const snapshot = round === 1 ? request.snapshot : (0,context/* overlay */.Lw)(request.snapshot, files);
        let played;
        try {
            played = await (0,propose_round/* playRound */.F)({ ...tools, model, format: workspace.format }, workspace, { ...request, snapshot }, history);
        }
        catch (error) {
            // A spent budget or an outage ends the loop, and does not cost the rounds that passed.
            if (round === 1 || !(error instanceof errors/* Fault */.vC) || request.signal.aborted)
                throw error;
            notify({ type: 'warning', message: `Round ${round} stopped, and the earlier ones are kept: ${error.message}` });
            ending = `round ${round} was cut short`;
            break;
        }
        const { files: edits, ...outcome } = played;
        const [passed] = outcome.rounds;
        if (!passed && round === 1)
            return outcome;
        history.dropped.push(...outcome.dropped);
        if (!passed) {
            const message = `Round ${round} changed nothing: ${outcome.reason}`;
            notify(outcome.status === 'validation-failed'
                ? { type: 'warning', message }
                : { type: 'step', step: 'round', message });
            ending = `round ${round} ${ENDINGS[outcome.status] ?? 'found nothing more to do'}`;
            break;
        }
        if (round === 1)
            baseValidation = outcome.baseValidation;
        history.rounds.push(passed);
        files = (0,combine/* compose */.Zz)(files, edits);
        tree = passed.tree;
    }
    request.signal.throwIfAborted();
    if (!settings.dryRun)
        await write(tools, files, tree);
    return {
        status: 'changed',
        reason: describe(history, ending, settings.dryRun),
        rounds: history.rounds,
        dropped: history.dropped,
        baseValidation,
    };
}
function chosenModel({ model, notify }, choice) {
    // Other results pass in silence: a callback that only takes notes often returns whatever its last call did.
    if (typeof choice === 'string') {
        notify({
            type: 'warning',
            message: 'onRound returned text, which is ignored. To choose a model, return { model }.',
        });
    }
    const name = choice?.model;
    if (!name)
        return model;
    if (typeof name !== 'string')
        throw new errors/* Fault */.vC('The model that onRound returns must be a name, as a string.');
    return model.using(name);
}
function describe({ rounds, dropped }, ending, dryRun) {
    const score = (0,scores/* lowest */.$)(rounds);
    const facts = [
        `${(0,core_text/* plural */.LS)(rounds.flatMap(round => round.changes).length, 'change')} reviewed${rounds.length > 1 ? ` in ${rounds.length} rounds` : ''}`,
        score === null ? 'not scored' : `lowest score ${score}`,
        rounds.at(-1)?.validation.status === 'passed' ? 'validation passed' : 'not validated',
    ];
    const asides = [
        dropped.length > 0 && `${dropped.length} dropped`,
        ending,
        dryRun && 'a dry run, so only the patch is saved',
    ];
    return `${[facts.join(', '), ...asides].filter(Boolean).join('; ')}.`;
}

// EXTERNAL MODULE: ./src/repo/checkout.ts
var repo_checkout = __webpack_require__(2017);
// EXTERNAL MODULE: ./src/repo/snapshot.ts + 3 modules
var repo_snapshot = __webpack_require__(7264);
// EXTERNAL MODULE: ./src/repo/trees.ts + 1 modules
var repo_trees = __webpack_require__(8101);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/redact.ts
var core_redact = __webpack_require__(2258);
;// CONCATENATED MODULE: ./src/shell/environment.ts

/** Writing to these files sets outputs, variables and the PATH for the steps that follow. */
const COMMAND_FILE = /^(GITHUB|GITEA|FORGEJO)_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$/i;
/** The Action's inputs and saved state, and the runner's access to caches, artifacts and identity tokens. */
const FROM_RUNNER = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_)/i;
const GIT_SETTING = /^GIT_CONFIG_(COUNT|PARAMETERS|(KEY|VALUE)_\d+)$/;
/** A shorter secret inside a longer value is more likely a coincidence than a copy. */
const DISTINCTIVE_LENGTH = 12;
/** The user's environment, less what a project's own commands must not see. */
function scrubEnvironment(env, allow, secrets) {
    const variables = Object.entries(env).filter((entry) => entry[1] !== undefined);
    const allowed = new Set(allow.map(name => name.toUpperCase()));
    const isAllowed = (name) => allowed.has(name.toUpperCase());
    // A password in a proxy's or a database's URL is redacted, but commands need the URL. So is what the user let through.
    const plain = variables.filter(([name]) => !(0,core_redact/* isSecretName */.eh)(name) || isAllowed(name));
    const visible = new Set((0,core_redact/* secretsIn */.VY)(Object.fromEntries(plain)));
    const named = new Set(variables.filter(entry => !plain.includes(entry)).map(([, value]) => value.trim()));
    const guarded = [...secrets, ...(0,core_redact/* secretsIn */.VY)(env)].filter(secret => secret.length >= DISTINCTIVE_LENGTH && (named.has(secret) || !visible.has(secret)));
    const holdsSecret = (value) => guarded.some(secret => value.includes(secret));
    // git refuses to start when only some of these variables are there.
    const gitHoldsSecret = variables.some(([name, value]) => GIT_SETTING.test(name) && (holdsSecret(value) || /extraheader/i.test(value)));
    const scrubbed = { env: {}, withheld: [] };
    for (const [name, value] of variables) {
        if (COMMAND_FILE.test(name))
            continue;
        const secret = GIT_SETTING.test(name) ? gitHoldsSecret : (0,core_redact/* isSecretName */.eh)(name) || holdsSecret(value);
        if (isAllowed(name) || !(secret || FROM_RUNNER.test(name)))
            scrubbed.env[name] = value;
        else
            scrubbed.withheld.push(name);
    }
    return scrubbed;
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
;// CONCATENATED MODULE: ./src/shell/output.ts


const HEAD = 8_000;
const NOTABLE = 8_000;
const TAIL = 24_000;
const AROUND_FAILURE = 200;
/* eslint-disable no-control-regex -- these remove terminal codes */
const TERMINAL_CODE = /\x1b\[[0-?]{0,64}[ -/]?[@-~]|\x1b\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\x1b\([A-Z]/g;
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/g;
/* eslint-enable no-control-regex */
const FAILURE = /FAIL|ERROR|[Ee]rror(?:\[\w+\]| \w+\d)?:|Exception\b|Traceback|panic(?::|ked)|not ok |[✕✖✗●]/g;
/** Collects any amount of output in a fixed amount of memory. */
function collectOutput(secrets) {
    const redact = (0,core_redact/* createRedactor */.lY)(secrets);
    const decoder = new external_node_string_decoder_.StringDecoder();
    // Text is redacted before it is cut. This much waits for the next chunk, in case a secret or a code spans the two.
    const held = Math.max(2_100, ...secrets.map(secret => 3 * Buffer.byteLength(secret)));
    const notable = new Set();
    let pending = '';
    let head = '';
    let tail = '';
    let omitted = 0;
    let room = NOTABLE;
    function leaveOut(text) {
        omitted += text.length;
        for (FAILURE.lastIndex = 0; room > 0;) {
            const at = FAILURE.exec(text)?.index;
            if (at === undefined)
                return;
            const before = text
                .slice(Math.max(0, at - AROUND_FAILURE), at)
                .split('\n')
                .at(-1) ?? '';
            const rest = text.slice(at, at + AROUND_FAILURE).split('\n', 1)[0] ?? '';
            FAILURE.lastIndex = at + rest.length;
            if (notable.has(before + rest))
                continue;
            // Copied, because a slice keeps the whole chunk that it was cut from in memory.
            notable.add(Buffer.from(before + rest).toString());
            room -= before.length + rest.length + 1;
        }
    }
    function flush(keep) {
        const text = redact(pending.replace(TERMINAL_CODE, ''));
        const end = Math.max(0, text.length - keep);
        const forHead = Math.min(end, HEAD - head.length);
        pending = text.slice(end);
        head += text.slice(0, forHead);
        tail += text.slice(forHead, end);
        if (tail.length <= TAIL)
            return;
        const excess = tail.length - TAIL;
        const lineEnd = tail.indexOf('\n', excess) + 1;
        const cut = lineEnd > 0 && lineEnd - excess < 1_000 ? lineEnd : excess;
        leaveOut(tail.slice(0, cut));
        tail = tail.slice(cut);
    }
    return {
        add(chunk) {
            pending += decoder.write(chunk);
            if (pending.length > held + TAIL)
                flush(held);
        },
        finish() {
            pending += decoder.end();
            flush(0);
            const between = notable.size > 0 ? `, but for these lines:]\n${[...notable].join('\n')}\n[…` : '';
            const gap = omitted > 0 ? `\n[… ${omitted} characters left out${between}]\n` : '';
            return redact(tidy(head + gap + tail));
        },
    };
}
function tidy(text) {
    return (text
        .replace(/\r+\n?/g, '\n')
        .replace(CONTROL, '')
        .replace(/\p{Surrogate}/gu, '')
        // The two forms in which a line of a log is an order to the runner.
        .replace(/^([^\S\n]*\x85*)::/gm, '$1: :')
        .replaceAll('##[', '## ['));
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./src/core/settings.ts
var settings = __webpack_require__(1922);
;// CONCATENATED MODULE: ./src/shell/process-group.ts




/** How long a command may take to end once it was asked to. */
const GRACE = 2_000;
/** How long to wait for output from what a finished command left running. */
const LINGER = 300;
const WINDOWS = process.platform === 'win32';
// The watchdog waits on a pipe that only we hold, so the group ends even if we are killed outright.
const WATCHDOG = `( (trap '' TERM; read _ <&3; kill -KILL 0) >/dev/null 2>&1 & ); exec 3<&-`;
// Both streams share one pipe, which keeps their order.
const LAUNCH = 'exec 2>&1; if command -v bash >/dev/null; then exec bash -c "$@"; else exec /bin/sh -c "$@"; fi';
/** Runs a script in a process group of its own. Nothing in that group outlives the call. */
async function runInGroup({ script, args, directory, env, timeout, signal, onOutput }) {
    const launcher = WINDOWS ? LAUNCH : `${WATCHDOG}; ${LAUNCH}`;
    const child = (0,external_node_child_process_.spawn)(WINDOWS ? 'bash' : '/bin/sh', ['-c', launcher, 'sh', script, 'sh', ...args], {
        cwd: directory,
        env,
        detached: !WINDOWS,
        stdio: ['ignore', 'pipe', 'ignore', 'pipe'],
    });
    await (0,external_node_events_.once)(child, 'spawn').catch((error) => {
        throw new errors/* Fault */.vC(`A shell could not be started in ${directory}: ${(0,errors/* messageOf */.bD)(error)}`);
    });
    const pid = child.pid;
    const exited = (0,external_node_events_.once)(child, 'exit');
    const drained = new Promise(resolve => child.stdout?.on('data', onOutput).on('close', resolve));
    try {
        const finished = await within(timeout, exited, signal);
        const timedOut = !finished && !signal?.aborted;
        if (!finished)
            killGroup(pid, 'SIGTERM');
        await within(finished ? LINGER : GRACE, Promise.all([exited, drained]));
        killGroup(pid, 'SIGKILL');
        // A process that left the group may hold the pipe for ever.
        await within(LINGER, Promise.all([exited, drained]));
        return { exitCode: finished ? child.exitCode : null, killedBy: finished ? child.signalCode : null, timedOut };
    }
    finally {
        for (const stream of child.stdio)
            stream?.destroy();
    }
}
/** Whether the work ended before the time ran out or the signal fired. */
function within(milliseconds, work, signal) {
    return new Promise(resolve => {
        const settle = (done) => {
            clearTimeout(timer);
            signal?.removeEventListener('abort', giveUp);
            resolve(done);
        };
        // Timers run before I/O. After a stall, what arrived in time must still be seen first.
        const giveUp = () => void setImmediate(settle, false);
        const timer = setTimeout(giveUp, Math.min(milliseconds, settings/* LONGEST_TIMER */.Z));
        signal?.addEventListener('abort', giveUp);
        if (signal?.aborted)
            giveUp();
        work.then(() => settle(true), giveUp);
    });
}
function killGroup(pid, signal) {
    try {
        if (!WINDOWS)
            process.kill(-pid, signal);
        // Only while the shell lives does its id name its tree, and nothing else.
        else if (signal === 'SIGTERM')
            (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f']);
    }
    catch {
        // The group has ended already.
    }
}

;// CONCATENATED MODULE: ./src/shell/shell.ts






// People quote the placeholder out of habit. `${files}` is the shell's own.
const FILES = /"\{files\}"|'\{files\}'|(?<!\$)\{files\}/g;
const NEEDS_NO_QUOTES = /^[\w./@+-]+$/;
/** Each result is also announced as a `command` event. A cancelled command throws the signal's reason. */
function createShell(options) {
    const { directory, prefix, timeout, signal, notify } = options;
    const secrets = [...options.secrets, ...(0,core_redact/* secretsIn */.VY)(options.env)];
    const { env, withheld } = scrubEnvironment(options.env, options.allow, secrets);
    const unmentioned = new Set(withheld);
    async function execute(command, files) {
        const wantsFiles = files !== undefined && command.search(FILES) >= 0;
        const args = wantsFiles ? files.map(fromDirectory).filter(path => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(directory, path))) : [];
        // Given no file, many formatters take every file.
        if (wantsFiles && args.length === 0)
            return { exitCode: 0, timedOut: false, output: 'Not run: no file to pass.' };
        // Any other name travels as an argument, so the shell never reads it as code, whatever quotes surround it.
        const list = args.every(path => NEEDS_NO_QUOTES.test(path)) ? args.join(' ') : '"$@"';
        const script = wantsFiles ? command.replace(FILES, () => list) : command;
        const output = collectOutput(secrets);
        const ending = await runInGroup({ script, args, directory, env, timeout, signal, onOutput: output.add });
        if (ending.killedBy)
            output.add(Buffer.from(`\nEnded by ${ending.killedBy}.\n`));
        return { exitCode: ending.exitCode, timedOut: ending.timedOut, output: output.finish() };
    }
    function fromDirectory(path) {
        return external_node_path_.posix.relative(`/${prefix}`, `/${path}`).replace(/^[-@+]/, './$&');
    }
    function explainMissingVariables({ command, output }) {
        const words = new Set(`${command} ${output}`.split(/\W+/));
        const names = [...unmentioned].filter(name => words.has(name) && unmentioned.delete(name));
        if (names.length === 0)
            return;
        const message = `A command that failed mentions ${names.join(', ')}, which it was not given. If it is needed, name it in validate-env.`;
        notify({ type: 'warning', message });
    }
    return {
        async run(command, files) {
            signal?.throwIfAborted();
            const started = performance.now();
            const ending = await execute(command, files);
            signal?.throwIfAborted();
            const seconds = Math.round(performance.now() - started) / 1000;
            const result = { command: (0,core_redact/* createRedactor */.lY)(secrets)(command), ...ending, seconds };
            notify({ type: 'command', result });
            if (result.exitCode !== 0)
                explainMissingVariables(result);
            return result;
        },
    };
}

// EXTERNAL MODULE: ./src/wiring/asker.ts + 13 modules
var wiring_asker = __webpack_require__(2815);
// EXTERNAL MODULE: ./src/wiring/images.ts
var wiring_images = __webpack_require__(7474);
// EXTERNAL MODULE: ./src/wiring/repository.ts
var wiring_repository = __webpack_require__(6748);
// EXTERNAL MODULE: ./src/wiring/session.ts
var wiring_session = __webpack_require__(2302);
;// CONCATENATED MODULE: ./src/wiring/run.ts













function run({ publish, onRound, ...options }) {
    return (0,wiring_session/* withSession */.fQ)(options, async (session) => {
        const { settings, env, goal } = session;
        if (settings.mode === 'gate')
            throw new errors/* Fault */.vC('mode is gate, which is not a kind of run. Use gate instead.');
        if (settings.mode === 'publish') {
            const { publishProposal } = await __webpack_require__.e(/* import() */ 722).then(__webpack_require__.bind(__webpack_require__, 2722));
            return publishProposal(session, await (0,wiring_repository/* repositoryFor */.c)(session));
        }
        if (!goal)
            throw new errors/* Fault */.vC('There is no goal. Give goal or goal-file, to say what to change.');
        const publishes = settings.mode !== 'propose' && (publish ?? settings.mode === 'run');
        // What is published starts from the last commit, so that nobody's uncommitted work goes with it.
        const from = publishes || settings.mode === 'propose' ? 'head' : 'worktree';
        const exclusive = from === 'head' && env.GITHUB_ACTIONS === 'true';
        const repository = await (0,wiring_repository/* repositoryFor */.c)(session);
        const checkout = await (0,repo_checkout/* openCheckout */.H)(repository, { from, exclusive, notify: session.notify });
        try {
            const parts = await pursue(session, repository, checkout, {
                goal,
                from,
                publishes: publishes && !settings.dryRun,
                onRound,
            });
            Object.assign(session.known, parts);
            if (parts.status === 'changed' && !settings.dryRun)
                await checkout.keep();
            return parts;
        }
        finally {
            await checkout.close();
        }
    });
}
async function pursue(session, repository, checkout, { goal, from, publishes, onRound }) {
    const { settings, env, signal, notify, directory, secrets } = session;
    if (settings.autoMergeThreshold !== undefined && (!settings.selfReflect || settings.validate.length === 0)) {
        const lacking = settings.selfReflect ? 'a `validate` command' : '`self-reflect`';
        notify({ type: 'warning', message: `\`auto-merge-threshold\` has no effect without ${lacking}.` });
    }
    const images = await (0,wiring_images/* readImages */.H)(session);
    const asker = await (0,wiring_asker/* openAsker */.J)(session, repository);
    const trees = (0,repo_trees/* createTrees */.s)(repository, from);
    const publishing = from === 'head' ? await __webpack_require__.e(/* import() */ 722).then(__webpack_require__.bind(__webpack_require__, 2722)) : undefined;
    const publisher = await publishing?.openPublisher(session, repository, { required: publishes });
    const decision = (await publisher?.preflight()) ?? { refusals: [] };
    if ('skipped' in decision) {
        const outcome = { status: 'skipped', reason: decision.skipped.reason, rounds: [], dropped: [] };
        return { ...decision.skipped, proposalPath: (await publisher?.propose(outcome, trees, null))?.path };
    }
    const { snapshot, policy } = await (0,repo_snapshot/* openSnapshot */.r)(repository, { from, settings });
    const { prefix } = repository;
    const shell = createShell({
        directory,
        prefix,
        env,
        allow: settings.validateEnv,
        timeout: settings.validateTimeout,
        secrets,
        signal,
        notify,
    });
    const manifests = await (0,findings/* readManifests */.PX)(snapshot, prefix);
    try {
        const tools = { ...asker, settings, policy, manifests, trees, checkout, shell };
        const outcome = await propose(tools, { goal, images, snapshot, refusals: decision.refusals, onRound, signal });
        return await deliver(session, redactOutcome(outcome, session), trees, publisher, publishes);
    }
    catch (error) {
        if (error instanceof NotWritten)
            await (0,wiring_session/* savePatch */.aZ)(session, trees, error.tree);
        throw error;
    }
}
/** Saves the patch and the proposal first, so that a failure to publish loses nothing. */
async function deliver(session, outcome, trees, publisher, publishes) {
    const parts = (0,report/* outcomeParts */.x)(outcome);
    Object.assign(session.known, parts);
    // An altered file may have been a person's edit, in which case the changes are still wanted.
    const tree = parts.tree ?? (outcome.failedValidation?.status === 'altered' ? outcome.failedValidation.tree : null);
    if (tree)
        await (0,wiring_session/* savePatch */.aZ)(session, trees, tree);
    if (!publisher)
        return parts;
    const { proposal, path } = await publisher.propose(outcome, trees, session.calls?.model.usage() ?? null);
    session.known.proposalPath = path;
    return publishes ? { ...parts, ...(await publisher.publish(proposal)) } : parts;
}
function redactOutcome(outcome, { redact }) {
    const rounds = outcome.rounds.map(round => ({
        ...round,
        changes: round.changes.map(change => ({ ...(0,core_text/* mapStrings */.to)(change, redact), paths: change.paths, edits: change.edits })),
    }));
    return { ...outcome, reason: redact(outcome.reason), rounds, dropped: (0,core_text/* mapStrings */.to)(outcome.dropped, redact) };
}


/***/ })

};
